"""The rows that an opinion's authorities give, not yet saved."""

import datetime
import re
from contextlib import suppress
from uuid import UUID, uuid5

from cases.index.citations import terms, warnings
from cases.index.full_text import term
from cases.models import Case, CitationLink, CitedForm
from cases.names import identifiers
from nlp.analysis import Analysis, Authority, OpinionKind, Reference, ReferenceKind
from nlp.lexicon.court_ranks import court_of_reporter
from nlp.lexicon.folding import fold
from nlp.lexicon.months import MONTH_PATTERN, MONTHS

_FORM_IDS = UUID("0b6f7c1e-8d0a-4f6b-a5c3-2e9d41c7b8a0")
_KEPT_REFERENCES = 20
_DOCKET = re.compile(r"\bNos?\. ?([^,()]{1,30}),")
_DAY = re.compile(rf"\b(?P<month>{MONTH_PATTERN})\.? ?(?P<day>\d\d?), ?(?P<year>\d{{4}})\)", re.I)
_AROUND = 120  # characters on either side of a citation
_ORDER_BEFORE = re.compile(
    r"\b(?:cert|certiorari|reh'?g|rehearing|stay)\b[\w.,’' ]{0,30}(?:nom\.,?|\bin) $", re.I
)
_ORDER_AFTER = re.compile(
    r"""
    \ ? \( [^()]{0,80}?
    (?: \bmem\b | \btable\b | (?<=\()order\b
      | \b (?:den(?:y|i)|grant|dismiss)\w* \ (?:(?:of|the|a|petition|for|writ)\ )* (?:cert|reh|stay|review)
      | \b (?:cert|certiorari|rehearing) \.? \ (?:den|grant) )
    """,
    re.I | re.X,
)
# In a volume of U.S. Reports the orders follow the opinions, and nobody cites a page within one.
_LATE_PAGE = re.compile(r"[3-9]\d\d U\.S\. (?:9\d\d|\d{4})")


def links_of(case: Case, analysis: Analysis) -> list[CitationLink]:
    own = set(identifiers.citation_keys(identifiers.citations_in(analysis.citation)))
    decision = term(f"{case.court_id} {case.date} {fold(case.title or '')}" if case.date else str(case.pk))
    return [
        _link(case, position, authority, analysis, decision)
        for position, authority in enumerate(analysis.authorities)
        if authority.is_case and own.isdisjoint(identifiers.citation_keys(citations_of(authority)))
    ]


def citations_of(authority: Authority) -> list[str]:
    return [authority.citation, *authority.parallel]


def _link(case: Case, position: int, authority: Authority, analysis: Analysis, decision: int) -> CitationLink:
    def is_separate(reference: Reference) -> bool:
        return analysis.paragraphs[reference.paragraph].opinion not in (None, OpinionKind.LEAD)

    kept = sorted(authority.references, key=is_separate)[:_KEPT_REFERENCES]
    said = authority.treatment_sentence
    return CitationLink(
        case=case,
        position=position,
        form=_form(case, authority, analysis),
        decision=decision,
        count=authority.count,
        lead_count=authority.count - sum(map(is_separate, authority.references)),
        references=[[one.paragraph, one.start, one.end] for one in kept],
        treatment=authority.treatment or "",
        sentence=[said.paragraph, said.start, said.end] if said else None,
        in_part=authority.in_part,
        **warnings.columns_of(authority, analysis),
    )


def _form(case: Case, authority: Authority, analysis: Analysis) -> CitedForm:
    before, printed, after = _in_context(authority, analysis)
    citations, docket = citations_of(authority), _DOCKET.search(printed)
    is_unpinned = not any(reference.pin for reference in authority.references)
    is_late = is_unpinned and any(map(_LATE_PAGE.fullmatch, citations))
    is_same_year = case.date and not case.partial_date and case.date.year == authority.year
    court_id = authority.court_id or _court_by_reporter(citations, authority.court)
    facts = {
        "team_id": case.team_id,
        "citations": citations,
        "title": authority.title,
        "year": authority.year,
        "date": _day(printed),
        "court": authority.court,
        "court_id": court_id,
        "docket": docket[1] if docket else None,
        "may_be_order": bool(is_late or _ORDER_BEFORE.search(before) or _ORDER_AFTER.match(after)),
        "cited_on": case.date if is_same_year else None,
    }
    filed_under = terms.of_citations(case.team_id, citations)
    filed_under |= terms.of_name(case.team_id, authority.title, court_id, authority.year)
    return CitedForm(id=uuid5(_FORM_IDS, repr(facts)), terms=sorted(filed_under), **facts)


def _in_context(authority: Authority, analysis: Analysis) -> tuple[str, str, str]:
    """The first full citation, with the words before it and after it."""
    full = next((one for one in authority.references if one.kind == ReferenceKind.FULL), None)
    if not full:
        return "", "", ""
    text = analysis.paragraphs[full.paragraph].text
    before = text[max(full.start - _AROUND, 0) : full.start]
    return before, text[full.start : full.end], text[full.end : full.end + _AROUND]


def _court_by_reporter(citations: list[str], bracket: str | None) -> str | None:
    courts = (court_of_reporter(citation, bracket) for citation in citations)
    return next((court.id for court in courts if court), None)


def _day(printed: str) -> datetime.date | None:
    if found := _DAY.search(printed):
        month = next(
            number for number, name in enumerate(MONTHS, 1) if fold(name[:3]) == fold(found["month"][:3])
        )
        with suppress(ValueError):
            return datetime.date(int(found["year"]), month, int(found["day"]))
    return None
