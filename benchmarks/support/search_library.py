"""Fills a library with COPY, with the rows that publishing each case would have made."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import chain, islice
from typing import NamedTuple
from uuid import UUID

from tqdm import tqdm

from accounts.models import Team
from benchmarks.support.bulk import copy, copy_values, in_bulk
from cases import analyses
from cases.index import appearance_rows, full_text, party_rows, ranking_terms, search_rows
from cases.index.citations import citables, forms
from cases.index.places import Text
from cases.models import (
    Appearance,
    Case,
    Citable,
    CitationLink,
    CitedForm,
    LibraryWord,
    NonParty,
    Paragraph,
    Party,
    RankingTerms,
    SearchText,
    Status,
    StoredFile,
    WordPlaces,
)
from cases.publishing import INDEX_VERSION
from nlp.analysis import Analysis

FIRST_ADDED = datetime(2020, 1, 1, tzinfo=UTC)
_COPIED = """language model_version title court court_id court_state docket citation outcome winner
    needs_review""".split()
_BATCH = 2000


def add_cases(team: Team, records: Iterable[Analysis], total: int) -> None:
    """What sums the rows up is left to `search_sums`."""
    records = iter(tqdm(islice(records, total), "Adding cases", total=total, mininterval=10))
    with in_bulk(Case, Party, NonParty, Appearance, Citable, CitationLink):
        while batch := list(islice(records, _BATCH)):
            files = StoredFile.objects.bulk_create(StoredFile(size=0, is_pdf=False) for _ in batch)
            cases = [_case(team, file, analysis) for file, analysis in zip(files, batch, strict=True)]
            copy(cases)
            copy(list(chain(*map(party_rows.party_rows, cases, batch))))
            copy(list(chain(*map(party_rows.non_party_rows, cases, batch))))
            copy(list(chain(*map(appearance_rows.appearance_rows, cases, batch))))
            copy(list(map(_citable, cases, batch)))
            links = list(chain(*map(forms.links_of, cases, batch)))
            CitedForm.objects.bulk_create(
                {one.form.pk: one.form for one in links}.values(), ignore_conflicts=True
            )
            copy(links)


def add_texts(cases: Sequence[Case], texts: Sequence[Sequence[str]]) -> None:
    """With fewer texts than cases, each serves several. The cases are of one team."""
    texts, team_id = texts[: len(cases)], cases[0].team_id
    holders: dict[str, UUID] = {}
    with in_bulk(SearchText, RankingTerms, LibraryWord):
        for number, paragraphs in enumerate(tqdm(texts, "Adding texts", mininterval=10)):
            own, text = cases[number :: len(texts)], _indexed(team_id, paragraphs)
            copy([_search_text(case, text) for case in own])
            copy([WordPlaces(case=case, **text.places) for case in own])
            copy([_ranking_terms(case, text) for case in own])
            rows = ((case.pk, *one, {"kind": "body"}) for case in own for one in enumerate(paragraphs))
            copy_values(Paragraph._meta.db_table, ["case_id", "position", "text", "details"], rows)
            holders |= dict.fromkeys(" ".join(text.lines).split(), own[0].pk)
        spellings = ((team_id, *held) for held in holders.items())
        copy_values(LibraryWord._meta.db_table, ["team_id", "spelling", "case_id"], spellings)


class _IndexedText(NamedTuple):
    lines: list[str]
    terms: list[int]
    places: dict[str, object]
    ranking_terms: list[int]  # without a name, since the text serves several cases


def _indexed(team_id: int, paragraphs: Sequence[str]) -> _IndexedText:
    text = Text(paragraphs)
    lines = list(map(full_text.line, text.words))
    ranking = _ranking(Case(team_id=team_id), Analysis(language="en", model_version=""), text)
    return _IndexedText(lines, full_text.index_terms(lines), text.columns(), ranking.terms)


def _search_text(case: Case, text: _IndexedText) -> SearchText:
    heading = search_rows.heading_line(case)
    terms = list({*text.terms, *full_text.index_terms([heading])})
    return SearchText(case=case, words="\n".join([heading, *text.lines]), terms=terms)


def _ranking_terms(case: Case, text: _IndexedText) -> RankingTerms:
    untitled = Case(id=case.pk, team_id=case.team_id, docket=case.docket)  # or a stem might have two levels
    row = _ranking(untitled, analyses.ANALYSIS.validate_python(case.analysis), Text([]))
    row.terms += text.ranking_terms
    return row


def _ranking(case: Case, analysis: Analysis, text: Text) -> RankingTerms:
    return RankingTerms(case=case, **ranking_terms.columns(case, analysis, text))


def _citable(case: Case, analysis: Analysis) -> Citable:
    row = citables.citable_of(case, analysis)
    row.terms = row.watched = citables.terms_of(row)
    return row


def _case(team: Team, file: StoredFile, analysis: Analysis) -> Case:
    added = FIRST_ADDED + timedelta(minutes=file.pk)
    return Case(
        team=team,
        original=file,
        filename=f"{file.pk}.pdf",
        sha256=f"{file.pk:064}",
        status=Status.DONE,
        created_at=added,
        updated_at=added,
        analysis=analyses.ANALYSIS.dump_python(analysis, mode="json"),
        index_version=INDEX_VERSION,
        revision=1,
        review_reasons=[],
        date=date.fromisoformat(analysis.date) if analysis.date else None,
        **{name: getattr(analysis, name) for name in _COPIED},
        **search_rows.case_columns(analysis),
    )
