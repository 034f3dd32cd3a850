"""The number that the court printed on each page, by which a slip opinion is cited."""

import re
from collections.abc import Sequence

from nlp.reading.layout.page import Line

PAGE_NUMBER = re.compile(
    r"[-–—~(\[ ]{0,5}(?:(?:page|الصفحة|صفحة):? )?"
    r"(?P<number>\d{1,4})(?: ?(?:of|/|من) ?\d{1,4})?"
    r"[-–—~)\]. ]{0,5}",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<!\d)\d{1,4}(?!\d)")


def printed_numbers(margins: Sequence[Sequence[Line]]) -> list[int | None]:
    """`margins` holds each page's running head and foot. The count may restart, as it does for a dissent."""
    found = [{int(number) for line in lines for number in _NUMBER.findall(line.text)} for lines in margins]
    numbers = [
        _only({n for n in own if n - 1 in before or n + 1 in after}) or _only(_set_apart(lines))
        for lines, before, own, after in zip(
            margins, [set(), *found], found, [*found[1:], set()], strict=False
        )
    ]
    # An opinion's first page seldom bears its number.
    for index in reversed(range(len(numbers) - 1)):
        numbers[index] = numbers[index] or (numbers[index + 1] or 1) - 1 or None
    return numbers


def _set_apart(lines: Sequence[Line]) -> set[int]:
    cells = (cell.text for line in lines for cell in line.cells(gap=2.5))
    return {int(match["number"]) for match in map(PAGE_NUMBER.fullmatch, cells) if match}


def _only(numbers: set[int]) -> int | None:
    return min(numbers) if len(numbers) == 1 else None
