"""The reading column and its outline."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from cases.pages.parties import on_strip, paragraph_offsets
from nlp.analysis import AnalysedParagraph, Analysis, Entity, Mention, OpinionKind, Section, StarPage
from nlp.document import ParagraphKind

_SEPARATE = {OpinionKind.CONCURRENCE: "Concurrence", OpinionKind.DISSENT: "Dissent"}
_SIDE_NAMES = {"petitioner": "petitioner side", "defendant": "defendant side", "both": "both sides"}
_MOST_HEADINGS = 60
_NAMES_IN_HINT = 3
_LEADING_NUMBER = re.compile(r"[\s¶§{\[(*P]{0,5}(\d+)[\]}).]{0,2}(?!\d)")


@dataclass(frozen=True, slots=True)
class Block:
    index: int
    paragraph: AnalysedParagraph
    html: SafeString
    place: int  # on the strip
    starts_page: bool
    margin_number: str | None  # the court's number for it, where the text does not itself begin with that


@dataclass(frozen=True, slots=True)
class Part:
    """The court's opinion with all that precedes it, or one concurrence or dissent."""

    kind: OpinionKind
    label: str | None
    author: str | None
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    paragraph: int
    label: str
    kind: str  # "section", "heading", or a kind of separate opinion


@dataclass(frozen=True, slots=True)
class _Markup:
    start: int
    end: int
    opening: SafeString
    closing: str = "</span>"


def parts(analysis: Analysis) -> list[Part]:
    entities = {entity.id: entity for entity in analysis.entities}
    stars = defaultdict(list)
    for star in analysis.star_pages:
        stars[star.paragraph].append(star)
    starts, beginnings = paragraph_offsets(analysis), _beginnings(analysis)
    result: list[Part] = []
    last_page = 0
    for index, paragraph in enumerate(analysis.paragraphs):
        if index in beginnings:
            result.append(beginnings[index])
        block = Block(
            index,
            paragraph,
            _html(paragraph, entities, stars[index]),
            on_strip(starts[index], starts),
            starts_page=(paragraph.page or 0) > last_page,
            margin_number=None if _own_number(paragraph) else paragraph.printed_number,
        )
        result[-1].blocks.append(block)
        last_page = max(last_page, paragraph.page or 0)
    return result


def outline(analysis: Analysis) -> list[OutlineEntry]:
    beginnings = _beginnings(analysis)
    with_headings = sum(p.kind == ParagraphKind.HEADING for p in analysis.paragraphs) <= _MOST_HEADINGS
    entries = []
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
            entries.append(OutlineEntry(index, paragraph.text, "heading"))
    return entries


def _beginnings(analysis: Analysis) -> dict[int, Part]:
    """An empty part for each paragraph at which one begins."""
    authors = {
        opinion.paragraph: opinion.author for opinion in analysis.opinions if opinion.kind in _SEPARATE
    }
    beginnings, current = {}, OpinionKind.LEAD
    for index, paragraph in enumerate(analysis.paragraphs):
        kind = paragraph.opinion or current
        if index == 0 or kind != current or index in authors:
            beginnings[index] = Part(kind, _SEPARATE.get(kind), authors.get(index))
        current = kind
    return beginnings


def _html(
    paragraph: AnalysedParagraph, entities: Mapping[int, Entity], stars: Sequence[StarPage]
) -> SafeString:
    """The paragraph's text, exactly, with tags around parts of it."""
    pieces, done = [], 0
    for markup in sorted(_markups(paragraph, entities, stars), key=lambda markup: (markup.start, markup.end)):
        if markup.start >= done:  # a star page in the middle of a name stays plain text
            before, inside = paragraph.text[done : markup.start], paragraph.text[markup.start : markup.end]
            pieces += [escape(before), markup.opening, escape(inside), markup.closing]
            done = markup.end
    return mark_safe("".join([*pieces, escape(paragraph.text[done:])]))


def _markups(
    paragraph: AnalysedParagraph, entities: Mapping[int, Entity], stars: Sequence[StarPage]
) -> Iterator[_Markup]:
    if number := _own_number(paragraph):
        yield _Markup(0, number.end(), mark_safe('<span class="number">'))
    for star in stars:
        opening = format_html(
            '<span class="star" data-page="{0}" title="Page {0} of the reporter">', star.page
        )
        yield _Markup(star.start, star.end, opening)
    for mention in paragraph.mentions:
        yield _mention_markup(mention, [entities[member] for member in (mention.entity, *mention.others)])


def _mention_markup(mention: Mention, members: Sequence[Entity]) -> _Markup:
    """A plural such as "the appellants" has several members, and counts for each."""
    ids, side = " ".join(str(member.id) for member in members), members[0].side
    if side is None:
        return _Markup(mention.start, mention.end, format_html('<span data-entity="{}">', ids))
    names = [member.name for member in members[:_NAMES_IN_HINT]] + ["others"] * (
        len(members) > _NAMES_IN_HINT
    )
    classes, hint = str(side), f"{' and '.join(names)}: {_SIDE_NAMES[side]}"
    if all(member.uncertain for member in members):
        classes, hint = f"{classes} uncertain", f"{hint} (uncertain)"
    opening = format_html('<mark class="{}" data-entity="{}" title="{}">', classes, ids, hint)
    return _Markup(mention.start, mention.end, opening, "</mark>")


def _own_number(paragraph: AnalysedParagraph) -> re.Match[str] | None:
    return _LEADING_NUMBER.match(paragraph.text) if paragraph.printed_number else None
