"""What the library's opinions say against a case: how a link stores that, and how it is read."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from cases.index.citations import lookup
from cases.models import Case, CitationLink
from nlp.analysis import Analysis, Authority, CourtSentence, ReportedHistory, Treatment

SCOPE = "in your library only"

# The gravest first, with whether it is only reported.
_WARNED_OF = (
    *((Treatment.OVERRULED, False), (Treatment.REVERSED, False)),
    *((Treatment.OVERRULED, True), (Treatment.REVERSED, True)),
    (Treatment.CRITICISED, False),
)
_MOST_LINKS = 100  # a much-cited case is reported as overruled by hundreds, nearly all in the same words


@dataclass(frozen=True, slots=True, kw_only=True)
class Remark:
    """What one opinion says against a case that it cites. The place counts in that opinion."""

    treatment: Treatment
    in_part: bool
    is_reported: bool  # the opinion tells of another decision's act
    by: str | None  # that decision's citation
    is_corrected: bool
    sentence: str
    paragraph: int
    start: int
    end: int

    @property
    def gravity(self) -> int:
        return 2 * _WARNED_OF.index((self.treatment, self.is_reported)) + self.in_part

    @property
    def label(self) -> str:
        if self.is_reported:
            return f"Reported as {self.treatment}{' in part or on other grounds' * self.in_part}"
        return f"{self.treatment.capitalize()}{' in part' * self.in_part}"


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseWarning(Remark):
    case: Case  # the opinion that says so
    position: int  # among its authorities

    @property
    def source(self) -> str:
        return "according to" if self.is_reported else "by"

    @property
    def in_words(self) -> str:
        year = f" ({self.case.date.year})" if self.case.date else ""
        return f"{self.label} {self.source} {self.case}{year}, {SCOPE}: “{self.sentence}”"


def columns_of(authority: Authority, analysis: Analysis) -> dict[str, Any]:
    """Those of the authority's `CitationLink`."""
    remarks = sorted(_remarks(authority, analysis), key=lambda remark: remark.gravity)
    return {"remarks": list(map(asdict, remarks)), "gravity": remarks[0].gravity if remarks else None}


def warnings_on(case: Case) -> list[CaseWarning]:
    """The gravest first. Copies of one opinion warn once, and so do reports of one decision."""
    found: dict[object, CaseWarning] = {}
    for link in _links([case.pk])[:_MOST_LINKS]:
        for warning in _warnings(link):
            said = (warning.treatment, warning.by) if warning.is_reported else link.decision
            found.setdefault(said, warning)
    return sorted(found.values(), key=lambda warning: warning.gravity)


def gravest_warnings(cases: Collection[UUID]) -> dict[UUID, CaseWarning]:
    """In one query. A case with no warning is left out."""
    links = _links(cases, "target").distinct("target") if cases else ()  # type: ignore[misc]
    return {link.target: next(_warnings(link)) for link in links}  # type: ignore[attr-defined]


def _links(cases: Collection[UUID], *order: str) -> QuerySet[CitationLink]:
    """Of two that are as grave, the earlier is the one that did it."""
    links = lookup.links_to(cases).filter(gravity__isnull=False).select_related("case")
    earliest = F("case__date").asc(nulls_last=True)
    return links.defer("case__analysis", "case__labels").order_by(*order, "gravity", earliest, "case__sha256")


def _warnings(link: CitationLink) -> Iterator[CaseWarning]:
    for stored in link.remarks:
        remark = stored | {"treatment": Treatment(stored["treatment"])}
        yield CaseWarning(case=link.case, position=link.position, **remark)


def _remarks(authority: Authority, analysis: Analysis) -> Iterator[Remark]:
    def words_at(place: CourtSentence | ReportedHistory) -> dict[str, Any]:
        sentence = analysis.paragraphs[place.paragraph].text[place.start : place.end]
        return {"sentence": sentence, "paragraph": place.paragraph, "start": place.start, "end": place.end}

    if authority.treatment and authority.treatment_sentence and (authority.treatment, False) in _WARNED_OF:
        yield Remark(
            treatment=authority.treatment,
            in_part=authority.in_part,
            is_reported=False,
            by=None,
            is_corrected=authority.is_corrected,
            **words_at(authority.treatment_sentence),
        )
    for report in authority.history:
        if (report.treatment, True) in _WARNED_OF:
            yield Remark(
                treatment=report.treatment,
                in_part=report.in_part,
                is_reported=True,
                by=report.by,
                is_corrected=False,
                **words_at(report),
            )
