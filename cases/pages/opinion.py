"""The reading column and its outline."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.safestring import SafeString

from cases.pages.markup import Marker, own_number
from cases.pages.parties import on_strip, paragraph_offsets
from nlp.analysis import AnalysedParagraph, Analysis, OpinionKind, Section
from nlp.document import ParagraphKind, Span

_SEPARATE = {OpinionKind.CONCURRENCE: "Concurrence", OpinionKind.DISSENT: "Dissent"}
_MOST_HEADINGS = 60
_BARE_NUMERAL = re.compile(r"\W?\w{1,4}\W?")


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

    kind: OpinionKind
    label: str | None
    author: str | None
    blocks: list[ShownParagraph] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    paragraph: int
    label: str
    kind: str  # "section", "heading", or a kind of separate opinion


def parts(analysis: Analysis, hits: Sequence[Span] = ()) -> list[ShownOpinion]:
    marker, starts, beginnings = Marker(analysis, hits), paragraph_offsets(analysis), _beginnings(analysis)
    result: list[ShownOpinion] = []
    last_page = 0
    for index, paragraph in enumerate(analysis.paragraphs):
        if index in beginnings:
            result.append(beginnings[index])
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


def outline(analysis: Analysis) -> list[OutlineEntry]:
    beginnings = _beginnings(analysis)
    with_headings = sum(p.kind == ParagraphKind.HEADING for p in analysis.paragraphs) <= _MOST_HEADINGS
    entries: list[OutlineEntry] = []
    seen: set[Section] = set()
    for index, paragraph in enumerate(analysis.paragraphs):
        part = beginnings.get(index)
        if part and part.label:
            entries.append(OutlineEntry(index, ", ".join(filter(None, (part.label, part.author))), part.kind))
            continue
        if paragraph.section and paragraph.section not in seen and paragraph.opinion not in _SEPARATE:
            seen.add(paragraph.section)
            entries.append(OutlineEntry(index, paragraph.section.capitalize(), "section"))
        if with_headings and paragraph.kind == ParagraphKind.HEADING and paragraph.section != Section.CAPTION:
            _add_heading(entries, index, paragraph.text)
    return entries


def _add_heading(entries: list[OutlineEntry], index: int, text: str) -> None:
    """Courts often print "II" on one line and its title on the next."""
    last = entries[-1] if entries else None
    if last and (last.kind, last.paragraph) == ("heading", index - 1) and _BARE_NUMERAL.fullmatch(last.label):
        entries[-1] = OutlineEntry(last.paragraph, f"{last.label} {text}", "heading")
    else:
        entries.append(OutlineEntry(index, text, "heading"))


def _beginnings(analysis: Analysis) -> dict[int, ShownOpinion]:
    """An empty part for each paragraph at which one begins."""
    authors = {
        opinion.paragraph: opinion.author for opinion in analysis.opinions if opinion.kind in _SEPARATE
    }
    beginnings, current = {}, OpinionKind.LEAD
    for index, paragraph in enumerate(analysis.paragraphs):
        kind = paragraph.opinion or current
        if index == 0 or kind != current or index in authors:
            beginnings[index] = ShownOpinion(kind, _SEPARATE.get(kind), authors.get(index))
        current = kind
    return beginnings
