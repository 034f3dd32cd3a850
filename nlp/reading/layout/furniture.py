"""Removes what is printed around the opinion: line and page numbers, filing stamps, running heads."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from unicodedata import normalize

from nlp.lexicon.sentences import ends_sentence
from nlp.reading.layout.page import Line, Page, lines_of, usual_size
from nlp.reading.layout.page_numbers import PAGE_NUMBER, printed_numbers
from nlp.reading.stamps import is_filing_stamp
from nlp.reading.wording import is_prose, is_rule, starts_in_lower_case

_ROMAN_PAGE_NUMBER = re.compile(r"[-– ]{0,2}[ivx]{1,5}[-– ]{0,2}")
_NUMBER = re.compile(r"\d{1,5}")
_EDGE_LINES = 6
_FEWEST_LINE_NUMBERS = 8
_SMALL, _LARGE = 0.93, 1.12  # of the body's type size

_Key = tuple[bool, str]


def without_furniture(pages: Sequence[Page]) -> list[Page]:
    pages = [_without_line_numbers(_without_stamps(page)) for page in pages]
    edges = _Edges(pages)
    stripped, margins = [], []
    for index, page in enumerate(pages):
        head = edges.depth(index, page.lines, top=True)
        foot = len(page.lines) - edges.depth(index, page.lines[head:][::-1], top=False)
        stripped.append(page.lines[head:foot])
        margins.append(page.lines[:head] + page.lines[foot:])
    return [
        replace(page, lines=lines, printed_number=number)
        for page, lines, number in zip(pages, stripped, printed_numbers(margins), strict=True)
    ]


def _without_stamps(page: Page) -> Page:
    return replace(page, lines=tuple(line for line in page.lines if not is_filing_stamp(line.text)))


def _without_line_numbers(page: Page) -> Page:
    """Pleading paper counts 1, 2, 3 down the margin, clear of the text."""
    # Small numbers beside the text are easily taken for superscripts, so those count too.
    numbered = [line for line in page.lines if line.words[0].text.isdigit() and len(line.words[0].text) <= 2]
    if len(numbered) < _FEWEST_LINE_NUMBERS:
        return page
    margin = min(line.words[0].right for line in numbered)
    numbers = [line.words[0] for line in numbered if line.left < margin + line.size / 2]
    values = [normalize("NFKC", word.text) for word in numbers]
    steps = sum(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(values))
    if steps < max(_FEWEST_LINE_NUMBERS - 3, len(numbers) / 2):
        return page
    beside = [line for line in page.lines if numbers[0].baseline <= line.baseline <= numbers[-1].baseline]
    if page.typed:
        # Short footnotes count up too, but not from 1 and down most of the page.
        if values[0] != "1" or 2 * len(beside) < len(page.lines) or len(beside) > 3 * len(numbers):
            return page
        dropped = set(numbers)
    else:
        # A scan's numbers are not all recognised as numbers, so the whole margin goes.
        edge = max(word.right for word in numbers) + numbers[0].size / 4
        dropped = {
            line.words[0]
            for line in page.lines
            if line.words[0].right < edge and len(line.words[0].text) <= 3
        }
        if 5 * sum(line.left < margin and line.words[0] not in dropped for line in beside) > len(numbers):
            return page
    return replace(page, lines=lines_of(w for line in page.lines for w in line.words if w not in dropped))


class _Edges:
    """What the tops and the bottoms of a document's pages have in common."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self.body_size = usual_size(line for page in pages for line in page.lines)
        self.seen: dict[_Key, list[tuple[int, float]]] = defaultdict(list)
        for index, page in enumerate(pages):
            for top, lines in ((True, page.lines[:_EDGE_LINES]), (False, page.lines[-_EDGE_LINES:])):
                for line in lines:
                    for key in _keys(line, index, top):
                        self.seen[key].append((index, line.baseline))

    def depth(self, index: int, lines: Sequence[Line], top: bool) -> int:
        """How many of these lines, counted from the page's edge, are furniture."""
        depth, numbered = 0, False
        for count, line in enumerate(lines[:_EDGE_LINES], 1):
            small = line.size < _SMALL * self.body_size
            outermost = count == depth + 1 and not numbered
            if outermost and (
                self._is_page_number(line, index, top) or self._is_numbered_head(line, index, top)
            ):
                depth, numbered = count, True
            elif line.size > _LARGE * self.body_size or (index == 0 and top and not small):
                break  # A first page's head may be all that names the court or the docket.
            elif self._repeats(line, index, top) and not is_rule(line.text):
                depth = count
            elif not _may_be_debris(line, small and top):
                break
        return depth

    def _is_page_number(self, line: Line, index: int, top: bool) -> bool:
        match = PAGE_NUMBER.fullmatch(line.text)
        if match is None:
            return not top and _ROMAN_PAGE_NUMBER.fullmatch(line.text) is not None
        if line.text[0] in "([" or line.text.endswith("."):  # Might number a paragraph.
            return self._repeats(line, index, top)
        may_be_mark = line.text.isdecimal() and (top or self.pages[index].typed)
        is_due = int(match["number"]) in (index, index + 1)
        return is_due or not may_be_mark or self._repeats(line, index, top)

    def _is_numbered_head(self, line: Line, index: int, top: bool) -> bool:
        cells = line.cells(gap=2.5)
        if len(cells) == 1 or not top or is_prose(line.text):
            return False
        numbers = [cell.text for cell in (cells[0], cells[-1]) if cell.text.isdecimal()]
        return str(index + 1) in numbers or (bool(numbers) and self._repeats(line, index, top))

    def _repeats(self, line: Line, index: int, top: bool) -> bool:
        """Running heads come back on the next page or the one after, at the same height."""
        typed, is_full_page = self.pages[index].typed, len(self.pages[index].lines) > 2 * _EDGE_LINES
        unlike_text = (top and line.size < _SMALL * self.body_size) or not _may_be_text(line)
        for key in _keys(line, index, top):
            places = self.seen[key]
            near = places[bisect_left(places, (index - 2,)) : bisect_left(places, (index + 3,))]
            level = [other for other, y in near if typed or abs(y - line.baseline) < line.size / 2]
            if set(level) - {index} and (unlike_text or (len(places) > 3 and is_full_page)):
                return True
        return False


def _keys(line: Line, index: int, top: bool) -> Iterator[_Key]:
    """The line as it stands, and with each number in turn read as the page's."""
    text = line.text.casefold().replace(" ", "")
    if len(text) > 150:
        return
    yield top, text
    spaced = line.text.casefold()
    for match in _NUMBER.finditer(spaced):
        counted = f"{spaced[: match.start()]}#{int(match[0]) - index}#{spaced[match.end() :]}"
        yield top, counted.replace(" ", "")


def _may_be_text(line: Line) -> bool:
    """Two pages can end with the same "Id." or "Affirmed." by chance."""
    in_sentence = starts_in_lower_case(line.text) and "/" not in line.words[0].text  # and no web address
    return in_sentence or is_prose(line.text) or (ends_sentence(line.text) and len(line.words) < 5)


def _may_be_debris(line: Line, small_at_top: bool) -> bool:
    """Whether a line goes with the furniture, should there be more of that beyond it."""
    return (not is_prose(line.text, words=3) and not ends_sentence(line.text)) or small_at_top
