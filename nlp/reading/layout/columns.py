"""Puts blocks that stand side by side, as in a caption, into reading order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby, pairwise

from nlp.reading.gutter import (
    GUTTER_SIGN,
    gutter_position,
    gutter_runs,
    last_row,
    reading_order,
    starts_with_versus,
    touching_sign,
)
from nlp.reading.layout.page import Frame, Line, Word, sides_of
from nlp.reading.wording import ENUMERATOR, is_prose, is_role, is_rule, is_versus

_MARGIN_MARK = re.compile(r"[{\[]?[¶*]? ?[\d⁰¹²³⁴-⁹*]{0,4}[}\].]?|[QA][.:]")
_FIFTH_HEADING = re.compile(r"V\. \D+")  # and not the "v." of a caption, with the docket beside it
_COLUMN_GAP = 2.0  # of the type size
_NARROWEST_GUTTER = 0.6


@dataclass(frozen=True, slots=True)
class Run:
    """Lines that are read straight down."""

    lines: tuple[Line, ...]
    frame: Frame
    beside_another: bool = False
    is_caption: bool = False


def runs_of(lines: Sequence[Line], frame: Frame) -> Iterator[Run]:
    """Captions, lists of counsel and signatures: the left column whole, then the right."""
    done = 0
    for run in gutter_runs([[word.text for word in line.words] for line in lines]):
        yield from _spaced_runs(lines[done : run.start], frame)
        yield from _gutter_runs(lines[run.start : run.stop], frame)
        done = run.stop
    yield from _spaced_runs(lines[done:], frame)


def _gutter_edge(rows: Sequence[Line]) -> float:
    signs = [
        line.words[position].left
        for line in rows
        if (position := gutter_position([word.text for word in line.words])) is not None
    ]
    return sorted(signs)[len(signs) // 2]


def _gutter_runs(rows: Sequence[Line], frame: Frame) -> Iterator[Run]:
    edge = _gutter_edge(rows)
    halves = [_halves(line, edge) for line in rows]
    left, right = (tuple(Line.of(half[side]) for half in halves if half[side]) for side in (0, 1))
    yield from _side_by_side(left, right, Frame(frame.left, edge), frame, is_caption=True)


def _halves(line: Line, edge: float) -> tuple[Sequence[Word], Sequence[Word]]:
    words, texts = line.words, [word.text for word in line.words]
    if (at := gutter_position(texts)) is not None:
        return words[:at], words[at + 1 :]
    if (at := touching_sign(texts)) is not None:
        return [*words[:at], replace(words[at], text=texts[at][:-1])], words[at + 1 :]
    at = sum(len(cell.words) for cell in line.cells(1.5) if cell.left < edge)
    return words[:at], words[at:]


def _spaced_runs(lines: Sequence[Line], frame: Frame) -> Iterator[Run]:
    done = number = 0
    while number < len(lines):
        gap = _gap_beside(lines, number)
        columns = gap and _trim(lines, *_grow(lines, number, done, gap))
        if not columns:
            number += 1
            continue
        start, stop, gap = columns
        left, right = sides_of(lines[start:stop], gap.right - 0.01)
        if start > done:
            yield Run(tuple(lines[done:start]), frame)
        is_caption = any(is_versus(line.text) for line in left) and any(is_role(line.text) for line in left)
        yield from _side_by_side(left, right, Frame(frame.left, gap.right), frame, is_caption)
        done = number = stop
    if done < len(lines):
        yield Run(tuple(lines[done:]), frame)


def _gap_beside(lines: Sequence[Line], number: int) -> Frame | None:
    """The space between two things on this row, or between this row and one that it overlaps."""
    line = lines[number]
    if not any(map(str.isalnum, line.text)):
        return None
    cells = line.cells(_COLUMN_GAP)
    if len(cells) > 1 and (_is_label(cells[0].text) or _FIFTH_HEADING.fullmatch(line.text)):
        cells = cells[1:]
    if len(cells) > 1:
        widest = max((Frame(a.right, b.left) for a, b in pairwise(cells)), key=lambda gap: gap.width)
        spaces = sorted(b.left - a.right for a, b in pairwise(line.words))
        justified = len(spaces) > 2 and widest.width < 3.5 * spaces[len(spaces) // 2]
        in_prose = is_prose(line.text, words=8) and widest.width < 4 * line.size
        return None if justified or in_prose else widest
    for other in lines[number + 1 : number + 2]:
        first, second = sorted((line, other), key=lambda row: row.left)
        overlaps = other.baseline - line.baseline < 0.85 * min(line.size, other.size)
        if overlaps and second.left - first.right > line.size and not _is_label(first.text):
            return Frame(first.right, second.left)
    return None


def _is_label(text: str) -> bool:
    return bool(ENUMERATOR.fullmatch(text) or _MARGIN_MARK.fullmatch(text)) and not is_versus(text)


def _grow(lines: Sequence[Line], seed: int, first: int, gap: Frame) -> tuple[int, int, Frame]:
    """Follows the gap up and down for as long as the lines leave some of it clear."""
    start, stop = seed, seed + 1
    while stop < len(lines) and (narrowed := _narrow(gap, lines[stop], lines[stop - 1])):
        gap, stop = narrowed, stop + 1
    while start > first and (narrowed := _narrow(gap, lines[start - 1], lines[start])):
        gap, start = narrowed, start - 1
    return start, stop, gap


def _trim(lines: Sequence[Line], start: int, stop: int, gap: Frame) -> tuple[int, int, Frame] | None:
    """None if nothing stands across the gap, as where it was only a rule that did."""
    rows = [_row(line, gap.right - 0.01) for line in lines[start:stop]]
    end = start + last_row(rows) + 1
    if not any(is_role(left) or is_role(right) or starts_with_versus(left) for left, right in rows):
        return next(((start + row, end, gap) for row, (_, right) in enumerate(rows) if right), None)
    # The last party's name may wrap.
    while (
        end < stop
        and not is_role(rows[end - start - 1][0])
        and _is_directly_under(lines[end], lines[end - 1])
    ):
        end += 1
    return start, end, gap


def _row(line: Line, x: float) -> tuple[str, str]:
    left = [word.text for word in line.words if word.left < x]
    return " ".join(left), " ".join(word.text for word in line.words[len(left) :])


def _is_directly_under(line: Line, above: Line) -> bool:
    return line.baseline - above.baseline < 1.5 * line.size and abs(line.left - above.left) < line.size


def _narrow(gap: Frame, line: Line, neighbour: Line) -> Frame | None:
    if is_rule(line.text) or abs(line.baseline - neighbour.baseline) > 5 * line.size:
        return None
    edges = [(float("-inf"), line.left), *((a.right, b.left) for a, b in pairwise(line.cells(1.0)))]
    clear = [Frame(max(a, gap.left), min(b, gap.right)) for a, b in [*edges, (line.right, float("inf"))]]
    # A role indented under its party may stand in the gap; it still belongs to the left column.
    wide = [space for space in clear if space.width >= _NARROWEST_GUTTER * line.size]
    if line.right < gap.right and line.left < (gap.left + gap.right) / 2 and clear[-1] in wide:
        return clear[-1]
    return max(wide, key=lambda space: space.width, default=None)


def _side_by_side(
    left: Sequence[Line], right: Sequence[Line], left_frame: Frame, frame: Frame, is_caption: bool
) -> Iterator[Run]:
    left = [line for line in left if not GUTTER_SIGN.fullmatch(line.text)]
    right = [Line.of(words) for line in right if (words := tuple(dropwhile(_is_sign, line.words)))]
    right_frame = Frame(min((line.left for line in right), default=left_frame.right), frame.right)
    rows: dict[int, dict[int, Line]] = defaultdict(dict)
    for side, lines in enumerate((left, right)):
        for line in lines:
            height = round(line.baseline)
            while side in rows[height]:
                height += 1
            rows[height][side] = line
    table = [rows[height] for height in sorted(rows)]
    texts = [(row[0].text if 0 in row else "", row[1].text if 1 in row else "") for row in table]
    for side, cells in groupby(reading_order(texts), key=lambda cell: cell[1]):
        column = tuple(table[row][side] for row, _ in cells)
        yield Run(column, right_frame if side else left_frame, beside_another=True, is_caption=is_caption)


def _is_sign(word: Word) -> bool:
    return GUTTER_SIGN.fullmatch(word.text) is not None and word.text != "§"
