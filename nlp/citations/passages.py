"""An opinion's paragraphs without their star pages, since a page can turn inside a citation or a name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.analysis import AnalysedParagraph, Analysis, Section, StarPage
from nlp.document import Span

_OTHER_REPORTERS_PAGE = re.compile(r"\*\*(?<!at \*\*)\*?\d{1,5}")
_FRONT_MATTER = (Section.CAPTION, Section.COUNSEL)


@dataclass(frozen=True, slots=True)
class Passage:
    number: int
    paragraph: AnalysedParagraph
    text: str
    offsets: Sequence[int]  # where each character of the text stands in the paragraph

    def printed(self, start: int, end: int) -> Span:
        return Span(self.number, self.offsets[start], self.offsets[end - 1] + 1)


def read_passages(analysis: Analysis) -> list[Passage]:
    stars: defaultdict[int, list[StarPage]] = defaultdict(list)
    for star in analysis.star_pages:
        stars[star.paragraph].append(star)
    return [
        Passage(number, paragraph, *_without_stars(paragraph.text, stars[number]))
        for number, paragraph in enumerate(analysis.paragraphs)
        if paragraph.section not in _FRONT_MATTER
    ]


def _without_stars(text: str, stars: list[StarPage]) -> tuple[str, Sequence[int]]:
    if "*" not in text:
        return text, range(len(text))
    marks = [(star.start, star.end) for star in stars]
    marks += [found.span() for found in _OTHER_REPORTERS_PAGE.finditer(text)]
    dropped: set[int] = set()
    for start, end in marks:
        if text[start - 1 : start] == "[" and text[end : end + 1] == "]":
            start, end = start - 1, end + 1
        is_spaced = text[start - 1 : start] == " " == text[end : end + 1]
        dropped.update(range(start, end + is_spaced))
    offsets = [offset for offset in range(len(text)) if offset not in dropped]
    return "".join(text[offset] for offset in offsets), offsets
