"""Pages set in two columns, as law reports and their printouts are."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from nlp.reading.layout.page import Line, Page, sides_of
from nlp.reading.wording import is_prose

_FRENCH = re.compile(r"\b(?:le|les|des|du|une|que|est|dans|pour)\b")
_ENGLISH = re.compile(r"\b(?:the|of|that|and|is)\b")
_FEWEST_LINES = 5


def texts_of(pages: Sequence[Page]) -> list[list[Page]]:
    """The columns in reading order. An English and a French version side by side are two texts."""
    split = [_columns(page, _is_text) for page in pages]
    if 2 * sum(len(parts) > 1 for parts in split) >= len(pages):
        # Once the layout is known, a short page or a page of citations need not prove it again.
        split = [_columns(page, lambda side: len(side) > 1) for page in pages]
    parts = [part for parts in split for part in parts]
    french = [part.column != 0 and _is_french(part) for part in parts]
    if 3 * sum(french) <= len(parts):
        return [parts]
    return [
        [part for part, found in zip(parts, french, strict=True) if found == wanted]
        for wanted in (False, True)
    ]


def _columns(page: Page, is_column: Callable[[Sequence[Line]], bool]) -> list[Page]:
    if not page.lines:
        return []
    left, right = min(line.left for line in page.lines), max(line.right for line in page.lines)
    tried = [left + (right - left) * step / 100 for step in (50, 49, 51, 48, 52, 47, 53, 46, 54, 45, 55)]
    gutter = max(tried, key=lambda x: sum(_is_clear(line, x) for line in page.lines))
    parts: list[tuple[int, list[Line]]] = []
    for clear, group in groupby(page.lines, key=lambda line: _is_clear(line, gutter)):
        lines = list(group)
        sides = sides_of(lines, gutter) if clear and len(lines) > 1 else ()
        if sides and all(map(is_column, sides)):
            parts += enumerate(map(list, sides), 1)
        elif parts and parts[-1][0] == 0:
            parts[-1][1].extend(lines)
        else:
            parts.append((0, lines))
    return [replace(page, lines=tuple(lines), column=column) for column, lines in parts]


def _is_text(side: Sequence[Line]) -> bool:
    return sum(is_prose(line.text, words=5) for line in side) >= _FEWEST_LINES


def _is_clear(line: Line, x: float) -> bool:
    reach = 0.3 * line.size
    return not any(word.left - reach < x < word.right + reach for word in line.words)


def _is_french(page: Page) -> bool:
    text = " ".join(line.text for line in page.lines)
    return len(_FRENCH.findall(text)) > len(_ENGLISH.findall(text))
