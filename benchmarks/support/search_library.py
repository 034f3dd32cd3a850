"""Fills a library with COPY, with the rows that publishing each case would have made."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from multiprocessing import get_context
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.postgres.indexes import GinIndex
from django.db import connection, models
from tqdm import tqdm

from accounts.models import Team
from cases.index import full_text, party_rows, profiles, ranking_terms, search_rows
from cases.index.places import Text
from cases.models import (
    Case,
    LibraryWord,
    Paragraph,
    Party,
    Profile,
    RankingTerms,
    SearchText,
    Status,
    StoredFile,
    WordPlaces,
)
from cases.publishing import INDEX_VERSION
from nlp.analysis import Analysis

_COPIED = (
    "language model_version title court court_id court_state date docket outcome winner needs_review"
).split()
_FIRST_ADDED = datetime(2020, 1, 1, tzinfo=UTC)


def add_cases(team: Team, analyses: Iterable[Analysis], total: int) -> None:
    analyses = iter(tqdm(analyses, "Adding cases", total=total, mininterval=10))
    with _in_bulk(Case, Party, Profile):
        while batch := list(islice(analyses, 2000)):
            files = StoredFile.objects.bulk_create(StoredFile(size=0, is_pdf=False) for _ in batch)
            cases = [_case(team, file, analysis) for file, analysis in zip(files, batch, strict=True)]
            _copy(cases)
            _copy([row for rows in map(party_rows.party_rows, cases, batch) for row in rows])
        profiles.rebuild(team.pk)


def add_texts(cases: Sequence[Case], texts: Sequence[Sequence[str]]) -> None:
    """With fewer texts than cases, each serves several. The cases are of one team."""
    texts, team_id = texts[: len(cases)], cases[0].team_id
    holders: dict[str, UUID] = {}
    with get_context("fork").Pool(2) as pool, _in_bulk(SearchText, RankingTerms):
        indexed = pool.imap(partial(_indexed, team_id), texts, 10)
        for number, text in enumerate(tqdm(indexed, "Adding texts", total=len(texts), mininterval=10)):
            own = cases[number :: len(texts)]
            _copy([_search_text(case, text) for case in own])
            _copy([WordPlaces(case=case, **text.places) for case in own])
            _copy([RankingTerms(case=case, **text.ranking) for case in own])
            rows = ((case.pk, *one, {"kind": "body"}) for case in own for one in enumerate(texts[number]))
            _copy_values(Paragraph, ["case_id", "position", "text", "details"], rows)
            holders |= dict.fromkeys(" ".join(text.lines).split(), own[0].pk)
        spellings = ((team_id, *held) for held in holders.items())
        _copy_values(LibraryWord, ["team_id", "spelling", "case_id"], spellings)


class _IndexedText(NamedTuple):
    lines: list[str]
    terms: list[int]
    places: dict[str, object]
    ranking: dict[str, object]  # without a name, since the text serves several cases


def _indexed(team_id: int, paragraphs: Sequence[str]) -> _IndexedText:
    text = Text(paragraphs)
    lines = list(map(full_text.line, text.words))
    ranking = ranking_terms.columns(Case(team_id=team_id), Analysis(language="en", model_version=""), text)
    return _IndexedText(lines, full_text.index_terms(lines), text.columns(), ranking)


def _search_text(case: Case, text: _IndexedText) -> SearchText:
    heading = search_rows.heading_line(case)
    terms = list({*text.terms, *full_text.index_terms([heading])})
    return SearchText(case=case, words="\n".join([heading, *text.lines]), terms=terms)


def _case(team: Team, file: StoredFile, analysis: Analysis) -> Case:
    added = _FIRST_ADDED + timedelta(minutes=file.pk)
    return Case(
        team=team,
        original=file,
        filename=f"{file.pk}.pdf",
        sha256=f"{file.pk:064}",
        status=Status.DONE,
        created_at=added,
        updated_at=added,
        index_version=INDEX_VERSION,
        revision=1,
        review_reasons=[],
        **{name: getattr(analysis, name) for name in _COPIED},
        **search_rows.case_columns(analysis),
    )


@contextmanager
def _in_bulk(*loaded: type[models.Model]) -> Iterator[None]:
    """Without triggers, and with the inverted indexes built at the end."""
    indexes = [(model, i) for model in loaded for i in model._meta.indexes if isinstance(i, GinIndex)]
    with connection.cursor() as cursor, connection.schema_editor(atomic=False) as editor:
        cursor.execute("SET session_replication_role = replica; SET synchronous_commit = off")
        cursor.execute("SET maintenance_work_mem = '1GB'")
        for model, dropped in indexes:
            editor.remove_index(model, dropped)
        yield
        for model, dropped in indexes:
            editor.add_index(model, dropped)
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    connection.close()  # and with it those settings


def _copy(rows: Sequence[models.Model]) -> None:
    model = type(rows[0])
    fields = [field for field in model._meta.fields if not isinstance(field, models.AutoField)]
    values = ([field.to_python(getattr(row, field.attname)) for field in fields] for row in rows)
    _copy_values(model, [field.attname for field in fields], values)


def _copy_values(model: type[models.Model], columns: list[str], rows: Iterable[Sequence[Any]]) -> None:
    table, listed = model._meta.db_table, ", ".join(columns)
    with connection.connection.cursor() as cursor:
        cursor.execute(f"SELECT {listed} FROM {table} LIMIT 0")
        types = [column.type_code for column in cursor.description]
        with cursor.copy(f"COPY {table} ({listed}) FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(types)
            for row in rows:
                copy.write_row(row)
