"""A paragraph's text, exactly, with tags around its mentions, numbers, citations and hits."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from cases.citator.authorities import TextLink
from nlp.analysis import AnalysedParagraph, Analysis, Entity, Mention
from nlp.cross_appeals import side_in_main_appeal
from nlp.document import Span
from nlp.side_names import SideNames

_NAMES_IN_HINT = 3
_LEADING_NUMBER = re.compile(r"[\s¶§{\[(*P]{0,5}\d+[\]}).]{0,2}")
_AROUND_VERSUS = re.compile(r"\w{0,20}\W{0,2} v\. \w{0,20}")


@dataclass(frozen=True, slots=True)
class _Tag:
    start: int
    end: int
    name: str
    attributes: str = ""  # already escaped


def own_number(paragraph: AnalysedParagraph) -> re.Match[str] | None:
    """The court's number for the paragraph, where its text begins with it."""
    return _LEADING_NUMBER.match(paragraph.text) if paragraph.printed_number else None


class Marker:
    def __init__(self, analysis: Analysis, hits: Sequence[Span] = (), links: Iterable[TextLink] = ()) -> None:
        """The hits are in order. No two hits overlap, and no two links."""
        self._hits = hits
        self._links = defaultdict(list)
        for link in sorted(links, key=lambda link: link.span):
            self._links[link.span.paragraph].append(link)
        self._paragraphs = analysis.paragraphs
        self._entities = {entity.id: entity for entity in analysis.entities}
        self._sides = SideNames(analysis.entities)
        self._mention_tags: dict[tuple[int, ...], tuple[str, str]] = {}
        self._stars = defaultdict(list)
        for star in analysis.star_pages:
            self._stars[star.paragraph].append(star)
        # Filed by the words around "v.", so that the text is searched once and not once for each.
        self._titles = defaultdict(set)
        for authority in analysis.authorities:
            if authority.title and (middle := _AROUND_VERSUS.search(authority.title)):
                self._titles[middle[0]].add((authority.title, middle.start()))

    def html(self, index: int) -> SafeString:
        """A link holds the tags within it, and is widened to hold any that crosses its edge."""
        length = len(self._paragraphs[index].text)
        tags, pieces, done = self._tags_within(index, 0, length), [], 0
        for link in self._links[index]:
            first = bisect_right(tags, max(link.span.start, done), key=lambda tag: tag.end)
            inner = tags[first : bisect_left(tags, link.span.end, key=lambda tag: tag.start)]
            start = max(min([link.span.start, *(tag.start for tag in inner)]), done)
            end = max([link.span.end, done, *(tag.end for tag in inner)])
            opening = format_html(
                '<a class="cited" href="{}" title="{}" draggable="false">', link.url, link.hint
            )
            pieces += [
                self._tagged(index, done, start, tags),
                opening,
                self._tagged(index, start, end, tags),
                "</a>",
            ]
            done = end
        return mark_safe("".join([*pieces, self._tagged(index, done, length, tags)]))

    def excerpt(self, index: int, start: int, end: int) -> SafeString:
        end = min(end, len(self._paragraphs[index].text))
        return mark_safe(self._tagged(index, start, end, self._tags_within(index, start, end)))

    def _tags_within(self, index: int, start: int, end: int) -> list[_Tag]:
        tags = (tag for tag in self._tags(index) if start <= tag.start and tag.end <= end)
        return sorted(_without_overlaps(tags, end), key=lambda tag: (tag.start, tag.end))

    def _tagged(self, index: int, start: int, end: int, tags: list[_Tag]) -> str:
        first, last = (bisect_left(tags, place, key=lambda tag: tag.start) for place in (start, end))
        pieces, done = [], start
        for tag in tags[first:last]:
            before, inside = self._words(index, done, tag.start), self._words(index, tag.start, tag.end)
            pieces.append(f"{before}<{tag.name}{tag.attributes}>{inside}</{tag.name}>")
            done = max(done, tag.end)
        return "".join([*pieces, self._words(index, done, end)])

    def _words(self, index: int, start: int, end: int) -> str:
        """A hit may cross the edge of a mention, so it is marked in pieces that share its number."""
        text, pieces = self._paragraphs[index].text, []
        first = bisect_right(self._hits, (index, start), key=lambda hit: (hit.paragraph, hit.end))
        last = bisect_left(self._hits, (index, end), key=lambda hit: (hit.paragraph, hit.start))
        for number in range(first, last) if start < end else ():
            left, right = max(self._hits[number].start, start), min(self._hits[number].end, end)
            before, inside = escape(text[start:left]), escape(text[left:right])
            pieces.append(f'{before}<span class="hit" data-hit="{number}">{inside}</span>')
            start = right
        return "".join([*pieces, escape(text[start:end])])

    def _tags(self, index: int) -> Iterator[_Tag]:
        """The most important first."""
        paragraph = self._paragraphs[index]
        yield from map(self._mention_tag, paragraph.mentions)
        if number := own_number(paragraph):
            yield _Tag(0, number.end(), "span", ' class="number"')
        for star in self._stars[index]:
            attributes = format_html(' class="star" title="Page {} of the reporter"', star.page)
            yield _Tag(star.start, star.end, "span", attributes)
        for middle in _AROUND_VERSUS.finditer(paragraph.text) if " v. " in paragraph.text else ():
            for title, offset in self._titles.get(middle[0], ()):
                start = middle.start() - offset
                if start >= 0 and paragraph.text.startswith(title, start):
                    yield _Tag(start, start + len(title), "cite")

    def _mention_tag(self, mention: Mention) -> _Tag:
        members = (mention.entity, *mention.others)
        if members not in self._mention_tags:
            self._mention_tags[members] = self._name_and_attributes([self._entities[id] for id in members])
        return _Tag(mention.start, mention.end, *self._mention_tags[members])

    def _name_and_attributes(self, members: Sequence[Entity]) -> tuple[str, str]:
        """A plural such as "the appellants" has several members, and counts for each."""
        ids, side = " ".join(str(member.id) for member in members), members[0].side
        if side is None:
            return "span", format_html(' data-entity="{}"', ids)
        names = [member.name for member in members[:_NAMES_IN_HINT]]
        if len(members) > len(names):
            names.append("others")
        classes, hint = str(side), f"{' and '.join(names)}: {self._sides.side(side).removeprefix('the ')}"
        if main_side := side_in_main_appeal(members[0]):
            classes += f" first-{main_side}"
        if all(member.uncertain for member in members):
            classes, hint = f"{classes} uncertain", f"{hint} (uncertain)"
        return "mark", format_html(' class="{}" data-entity="{}" title="{}"', classes, ids, hint)


def _without_overlaps(tags: Iterator[_Tag], length: int) -> Iterator[_Tag]:
    taken = bytearray(length)
    for tag in tags:
        if not any(taken[tag.start : tag.end]):
            taken[tag.start : tag.end] = b"\1" * (tag.end - tag.start)
            yield tag
