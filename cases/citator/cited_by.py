"""The library's cases that cite one, with the passages in which they do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import connection, models
from django.db.models import Min, Q, Sum, When

from cases.index.citations import lookup
from cases.index.citations.warnings import CaseWarning, gravest_warnings
from cases.models import Case, CitationLink, Paragraph
from nlp.analysis import OpinionKind, Treatment
from nlp.document import ParagraphKind, Span
from nlp.lexicon.sentences import sentence_breaks

_DEEPEST_FIRST = {
    Treatment.OVERRULED: "Overrules",
    Treatment.REVERSED: "Reverses",
    Treatment.CRITICISED: "Criticises",
    Treatment.DISTINGUISHED: "Distinguishes",
    Treatment.AFFIRMED: "Affirms",
    Treatment.FOLLOWED: "Follows",
}
# Only the cases that can be among the first are read for their dates.
_IN_ORDER = """
    SELECT citing FROM (
        SELECT * FROM ({grouped}) grouped (citing, depth, lead, total)
        ORDER BY depth, lead DESC, total DESC FETCH FIRST %s ROWS WITH TIES
    ) first, LATERAL (SELECT date, sha256 FROM cases_case WHERE id = citing OFFSET 0) own
    ORDER BY depth, lead DESC, total DESC, date DESC NULLS LAST, sha256 LIMIT %s"""
_MOST_PASSAGES = 3
_LEAST_BEFORE = 60  # characters; a citation most often follows the sentence that it supports
_MOST_BEFORE, _MOST_AFTER = 420, 240


@dataclass(frozen=True, slots=True)
class CitingPassage:
    paragraph: int
    start: int
    end: int
    text: str
    cited_start: int  # the citation, or the sentence of the treatment; these too count in the paragraph
    cited_end: int
    opinion: OpinionKind | None
    is_footnote: bool
    is_cut_before: bool
    is_cut_after: bool

    @property
    def pieces(self) -> tuple[str, str, str]:
        first, last = self.cited_start - self.start, self.cited_end - self.start
        return self.text[:first], self.text[first:last], self.text[last:]

    @property
    def place(self) -> str:
        """A dissent must never pass for the court."""
        if self.opinion not in (None, OpinionKind.LEAD):
            return f"In a {self.opinion}"
        return "In a footnote" if self.is_footnote else "In context"


@dataclass(frozen=True, slots=True)
class CitingCase:
    case: Case
    treatment: Treatment | None
    in_part: bool
    count: int
    is_only_in_separate_opinion: bool
    passages: list[CitingPassage]
    warning: CaseWarning | None  # against the citing case itself

    @property
    def act(self) -> str | None:
        """Beside the citing case's name, "Overruled" would read as said of that case."""
        return self.treatment and f"{_DEEPEST_FIRST[self.treatment]} it"


@dataclass(frozen=True, slots=True)
class CitingIds:
    """The deepest treatment first, then those whose lead opinion cites it most, and then the newest."""

    case: Case

    def __len__(self) -> int:
        return lookup.cited_by_counts([self.case.pk]).get(self.case.pk, 0)

    def __getitem__(self, wanted: slice) -> list[UUID]:
        depths = (When(treatment=kind, then=depth) for depth, kind in enumerate(_DEEPEST_FIRST))
        by_case = lookup.links_to([self.case.pk]).values_list("case")
        grouped = by_case.annotate(
            depth=Min(models.Case(*depths, default=len(_DEEPEST_FIRST))),
            lead=Sum("lead_count"),
            total=Sum("count"),
        )
        sql, parameters = grouped.query.sql_with_params()
        with connection.cursor() as cursor:
            cursor.execute(_IN_ORDER.format(grouped=sql), [*parameters, wanted.stop, wanted.stop])
            return [pk for (pk,) in cursor.fetchall()[wanted.start :]]


def describe(case: Case, ids: Iterable[UUID]) -> list[CitingCase]:
    """For one page of `CitingIds`."""
    links: dict[UUID, list[CitationLink]] = {pk: [] for pk in ids}
    found = lookup.links_to([case.pk]).filter(case__in=links).select_related("case")
    for link in sorted(found.defer("case__analysis", "case__labels"), key=_depth):
        links[link.case_id].append(link)
    spans = {pk: _spans(each) for pk, each in links.items() if each}
    wanted = (Q(case=pk, position__in=[span.paragraph for span in each]) for pk, each in spans.items())
    rows = Paragraph.objects.filter(Q(Q(pk__in=[]), *wanted, _connector=Q.OR))
    paragraphs = {(row.case_id, row.position): row for row in rows}
    warnings = gravest_warnings(list(spans))
    return [
        CitingCase(
            links[pk][0].case,
            Treatment(links[pk][0].treatment) if links[pk][0].treatment else None,
            links[pk][0].in_part,
            sum(link.count for link in links[pk]),
            not any(link.lead_count for link in links[pk]),
            [_passage(row, span) for span in each if (row := paragraphs.get((pk, span.paragraph)))],
            warnings.get(pk),
        )
        for pk, each in spans.items()
    ]


def _depth(link: CitationLink) -> tuple[int, int]:
    depths = {kind.value: depth for depth, kind in enumerate(_DEEPEST_FIRST)}
    return depths.get(link.treatment, len(depths)), link.position


def _spans(links: Sequence[CitationLink]) -> list[Span]:
    """One in each paragraph, with the sentence of the treatment first."""
    places = [
        *(link.sentence for link in links if link.sentence),
        *(one for link in links for one in link.references),
    ]
    spans: dict[int, Span] = {}
    for place in places:
        spans.setdefault(place[0], Span(*place))
    return list(spans.values())[:_MOST_PASSAGES]


def _passage(row: Paragraph, cited: Span) -> CitingPassage:
    text = row.text
    earliest, latest = max(cited.start - _MOST_BEFORE, 0), min(cited.end + _MOST_AFTER, len(text))
    breaks = [
        (earliest + stop.start() + len(stop[0].rstrip()), earliest + stop.end())
        for stop in sentence_breaks(text[earliest:latest])
    ]
    starts = [0] * (earliest == 0) + [start for _, start in breaks if start <= cited.start - _LEAST_BEFORE]
    ends = [end for end, _ in breaks if end >= cited.end] + [latest] * (latest == len(text))
    start = starts[-1] if starts else text.find(" ", earliest, cited.start) + 1 or cited.start
    end = ends[0] if ends else max(text.rfind(" ", cited.end, latest), cited.end)
    opinion = row.details.get("opinion")
    return CitingPassage(
        *(row.position, start, end, text[start:end], cited.start, cited.end),
        opinion=OpinionKind(opinion) if opinion else None,
        is_footnote=row.details.get("kind") == ParagraphKind.FOOTNOTE,
        is_cut_before=not starts,
        is_cut_after=not ends,
    )
