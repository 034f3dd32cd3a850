"""Fills a library with COPY, with the rows that publishing each case would have made."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import islice
from multiprocessing import get_context
from typing import Any

from django.contrib.postgres.indexes import GinIndex
from django.db import connection, models
from tqdm import tqdm

from accounts.models import Team
from cases.index import full_text, party_rows, profiles, search_rows
from cases.index.words import words
from cases.models import Case, Paragraph, Party, Profile, SearchText, Status, StoredFile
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
    """With fewer texts than cases, each serves several."""
    texts = texts[: len(cases)]
    with get_context("fork").Pool(2) as pool, _in_bulk(SearchText):
        indexed = tqdm(pool.imap(_indexed, texts, 10), "Adding texts", total=len(texts), mininterval=10)
        for number, (paragraphs, (lines, terms)) in enumerate(zip(texts, indexed, strict=True)):
            rows, texts_to_search = [], []
            for case in cases[number :: len(texts)]:
                heading = search_rows.heading_line(case)
                own_terms = list({*terms, *full_text.index_terms([heading])})
                texts_to_search.append((case.pk, "\n".join([heading, *lines]), own_terms))
                rows += [(case.pk, *numbered, {"kind": "body"}) for numbered in enumerate(paragraphs)]
            _copy_values(SearchText, ["case_id", "words", "terms"], texts_to_search)
            _copy_values(Paragraph, ["case_id", "position", "text", "details"], rows)


def _indexed(paragraphs: Sequence[str]) -> tuple[list[str], list[int]]:
    lines = [full_text.line(words(paragraph)) for paragraph in paragraphs]
    return lines, full_text.index_terms(lines)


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
