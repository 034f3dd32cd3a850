"""Where pages ended in a text that has no form feeds."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from nlp.reading.layout.page_numbers import PAGE_NUMBER
from nlp.reading.stamps import is_filing_stamp

_SHORTEST_PAGE = 8  # lines
_DEEPEST_MARGIN = 3  # lines between a page's number and its edge


def page_breaks(lines: Sequence[str]) -> list[int]:
    """The rows that start a page, as filing stamps or numbers that count up show them."""
    stamps = [row for row, line in enumerate(lines) if is_filing_stamp(line)]
    if len(stamps) > 1:
        return [row for row in stamps if row >= _SHORTEST_PAGE]
    blanks = [row for row, line in enumerate(lines) if not line.strip()]
    numbers = _counted_rows(lines)
    breaks = [_nearest_blank(blanks, row) for row in numbers]
    if 15 * len(blanks) < len(lines) and len(numbers) > 1 and set(breaks) <= set(blanks):
        return blanks  # So few that they can only be the ends of pages.
    # The marks of footnotes count up too, but bare, and not at even steps through the whole text.
    steps = sorted(b - a for a, b in pairwise(numbers))
    even = bool(steps) and steps[-1] < 3 * steps[len(steps) // 2] and 3 * sum(steps) > len(lines)
    return breaks if even or any(not lines[row].strip().isdecimal() for row in numbers) else []


def _nearest_blank(blanks: Sequence[int], row: int) -> int:
    at = bisect_left(blanks, row)
    near = [blank for blank in blanks[max(0, at - 1) : at + 1] if abs(blank - row) <= _DEEPEST_MARGIN]
    return min(near, key=lambda blank: abs(blank - row), default=row)


def _counted_rows(lines: Sequence[str]) -> list[int]:
    """The longest series of lines that hold only a number, each one more than the last and a page apart."""
    series: dict[int, tuple[int, int]] = {}  # for each number, the length of its series and its row
    earlier: dict[int, int] = {}
    for row, line in enumerate(lines):
        match = PAGE_NUMBER.fullmatch(line.strip())
        if match is None or match[0][0] in "([" or match[0].endswith("."):
            continue
        number = int(match["number"])
        length, previous = series.get(number - 1, (0, -_SHORTEST_PAGE))
        if row - previous >= _SHORTEST_PAGE and length + 1 > series.get(number, (0, 0))[0]:
            series[number] = (length + 1, row)
            earlier[row] = previous
    _, row = max(series.values(), default=(0, -1))
    rows = []
    while row >= 0:
        rows.append(row)
        row = earlier[row]
    return rows[::-1]
