"""The reading column."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.utils.safestring import SafeString

from cases.citator.authorities import TextLink
from cases.pages.markup import Marker, own_number
from cases.pages.parties import on_strip, paragraph_offsets
from nlp.analysis import AnalysedParagraph, Analysis, OpinionKind, Section
from nlp.document import Span

SEPARATE = {OpinionKind.CONCURRENCE: "Concurrence", OpinionKind.DISSENT: "Dissent"}
_LABELS = SEPARATE | {Section.SYLLABUS: "Publisher’s summary"}


@dataclass(frozen=True, slots=True)
class ShownParagraph:
    index: int
    paragraph: AnalysedParagraph
    html: SafeString
    place: int  # on the strip
    starts_page: bool
    margin_number: str | None  # the court's number for it, where the text does not itself begin with that


@dataclass(frozen=True, slots=True)
class ShownOpinion:
    """The court's opinion with all that precedes it, or one concurrence or dissent."""

    kind: OpinionKind | Section
    label: str | None
    author: str | None
    blocks: list[ShownParagraph] = field(default_factory=list)


def parts(
    analysis: Analysis, hits: Sequence[Span] = (), links: Iterable[TextLink] = ()
) -> list[ShownOpinion]:
    marker, starts, begun = Marker(analysis, hits, links), paragraph_offsets(analysis), beginnings(analysis)
    result: list[ShownOpinion] = []
    last_page = 0
    for index, paragraph in enumerate(analysis.paragraphs):
        if index in begun:
            result.append(begun[index])
        block = ShownParagraph(
            index,
            paragraph,
            marker.html(index),
            on_strip(starts[index], starts),
            starts_page=(paragraph.page or 0) > last_page,
            margin_number=None if own_number(paragraph) else paragraph.printed_number,
        )
        result[-1].blocks.append(block)
        last_page = max(last_page, paragraph.page or 0)
    return result


def beginnings(analysis: Analysis) -> dict[int, ShownOpinion]:
    """An empty part for each paragraph at which one begins."""
    authors = {opinion.paragraph: opinion.author for opinion in analysis.opinions if opinion.kind in SEPARATE}
    opening = analysis.opinions[0].paragraph if analysis.opinions else len(analysis.paragraphs)
    begun: dict[int, ShownOpinion] = {}
    current: OpinionKind | Section = OpinionKind.LEAD
    for index, paragraph in enumerate(analysis.paragraphs):
        is_afterword = index > opening and paragraph.section == Section.SYLLABUS and not paragraph.opinion
        kind = Section.SYLLABUS if is_afterword else paragraph.opinion or current
        if index == 0 or kind != current or index in authors:
            begun[index] = ShownOpinion(kind, _LABELS.get(kind), authors.get(index))
        current = kind
    return begun
