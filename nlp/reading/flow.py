"""Formats that already know their paragraphs. What is left to do is the caption and the notes' place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from nlp.document import Document, ParagraphKind
from nlp.reading.blocks import Block, is_opening, to_document
from nlp.reading.gutter import (
    GUTTER_SIGN,
    gutter_position,
    gutter_runs,
    last_row,
    reading_order,
    reads_across,
    starts_with_versus,
    touching_sign,
)
from nlp.reading.stamps import first_filing_stamp, is_filing_stamp
from nlp.reading.wording import ENUMERATOR, is_prose, is_role, is_rule, is_versus

Cell = Sequence[Block]
_COLUMN_GAP = re.compile(r"(?<=\S)(?:[ \xa0]*\t|[ \xa0]{4})\s*")
_NARROWEST_COLUMN = 24  # characters
_FRONT_MATTER = 300  # blocks; a caption is never further in, unless no prose has come yet
_LONGEST_CAPTION_ROW = 300


def flow_document(blocks: Iterable[Block]) -> Document:
    every = list(blocks)
    filled = [block for block in every if block.text.strip() and not is_filing_stamp(block.text)]
    placed = list(_notes_after_prose(filled))
    end = max(_FRONT_MATTER, next((n for n, block in enumerate(placed) if is_opening(block.text)), 0))
    front = _part_tabbed_columns(_part_gutters(placed[:end]))
    return to_document(front + placed[end:], first_filing_stamp(block.text for block in every))


def table_blocks(rows: Sequence[Sequence[Cell]]) -> list[Block]:
    """A caption's table is read down its columns, and any other across its rows."""
    rows = [[_without_signs(cell) for cell in row] for row in rows]
    sides = [(row[0], [block for cell in row[1:] for block in cell]) for row in rows if row]
    lefts = [block for left, _ in sides for block in left]
    rights = [block for _, right in sides for block in right]
    texts = [(_text(left), _text(right)) for left, right in sides]
    if rights and _names_sides(lefts) and not reads_across(texts):
        return _as_caption(lefts + rights) if any(is_versus(b.text) for b in lefts) else lefts + rights
    return [block for row in rows for block in _row_blocks([cell for cell in row if cell])]


def _row_blocks(cells: Sequence[Cell]) -> list[Block]:
    """A number in a cell of its own stays with the paragraph that it numbers."""
    blocks = [block for cell in cells for block in cell]
    if len(cells) > 1 and len(cells[0]) == 1 and ENUMERATOR.fullmatch(blocks[0].text.strip()):
        return [replace(blocks[1], text=f"{blocks[0].text.strip()} {blocks[1].text}"), *blocks[2:]]
    return blocks


def _text(cell: Cell) -> str:
    return " ".join(block.text for block in cell).strip()


def _without_signs(cell: Cell) -> Cell:
    return [block for block in cell if not all(GUTTER_SIGN.fullmatch(word) for word in block.text.split())]


def _names_sides(blocks: Sequence[Block]) -> bool:
    has_sides = any(is_role(block.text.strip()) or is_versus(block.text.strip()) for block in blocks)
    return has_sides and not any(is_opening(block.text) for block in blocks)


def _as_caption(blocks: Iterable[Block]) -> list[Block]:
    return [
        block if block.kind is ParagraphKind.FOOTNOTE else replace(block, kind=ParagraphKind.CAPTION)
        for block in blocks
        if block.text.strip()
    ]


def _notes_after_prose(blocks: Sequence[Block]) -> Iterator[Block]:
    """A note on a party or a heading waits for the end of the next full paragraph."""
    waiting: list[Block] = []
    after_prose = False
    for block in blocks:
        if block.kind is ParagraphKind.FOOTNOTE:
            waiting.append(block)
        else:
            after_prose = is_prose(block.text, words=12)
            yield block
        if after_prose:
            yield from waiting
            waiting.clear()
    yield from waiting


def _part_gutters(blocks: Sequence[Block]) -> list[Block]:
    rows = [
        block.text.split() if len(block.text) < _LONGEST_CAPTION_ROW else ["prose"] * 99 for block in blocks
    ]
    parted, done = [], 0
    for run in gutter_runs(rows):
        halves = [_halves(rows[number]) for number in run]
        parted += [
            *blocks[done : run.start],
            *_columns(blocks[run.start : run.stop], halves, is_caption=True),
        ]
        done = run.stop
    return [*parted, *blocks[done:]]


def _halves(words: Sequence[str]) -> tuple[str, str]:
    """A row with further signs is several rows run together, and no column can be told from it."""
    position = gutter_position(words)
    if position is None:
        at = touching_sign(words)
        return (
            (" ".join(words), "")
            if at is None
            else (" ".join(words[: at + 1])[:-1], " ".join(words[at + 1 :]))
        )
    left, right = list(words[:position]), list(words[position + 1 :])
    while (further := gutter_position(right)) is not None and right[further][0] == words[position][0]:
        left, right = left + right[:further], right[further + 1 :]
    return " ".join(left), " ".join(right)


def _part_tabbed_columns(blocks: Sequence[Block]) -> list[Block]:
    """Parts the rows of front matter whose columns are set with tabs or spaces alone."""
    end = next((n for n, block in enumerate(blocks) if _ends_front_matter(blocks, n)), len(blocks))
    parted: list[Block] = []
    for is_row, group in groupby(blocks[:end], key=_may_be_row):
        rows = list(group)
        halves = _tabbed_rows([block.text for block in rows]) if is_row else []
        stop = last_row(halves) + 1 if any(right for _, right in halves) else 0
        parted += _columns(rows[:stop], halves[:stop]) + rows[stop:]
    return [*parted, *blocks[end:]]


def _ends_front_matter(blocks: Sequence[Block], number: int) -> bool:
    """One paragraph of prose may be a notice above the caption; two together are the opinion."""
    return all(is_opening(block.text) for block in blocks[number : number + 2])


def _may_be_row(block: Block) -> bool:
    text = block.text.strip()
    return (
        block.kind is ParagraphKind.BODY
        and any(map(str.isalnum, text))
        and not is_rule(text)
        and not is_prose(text, words=11)
    )


def _tabbed_rows(lines: Sequence[str]) -> list[tuple[str, str]]:
    """A line that is indented as far as the right column belongs to it, unless it is a role."""
    halves = [_tabbed_halves(line) for line in lines]
    starts = [
        len(line.expandtabs().rstrip()) - len(right)
        for line, (_, right) in zip(lines, halves, strict=True)
        if right
    ]
    column = max(_NARROWEST_COLUMN, min(starts, default=_LONGEST_CAPTION_ROW) - 8)
    return [
        ("", left)
        if not right and line.expandtabs()[:column].isspace() and not (is_role(left) or is_versus(left))
        else (left, right)
        for line, (left, right) in zip(lines, halves, strict=True)
    ]


def _tabbed_halves(text: str) -> tuple[str, str]:
    cells = _COLUMN_GAP.split(text.strip()) if len(text) < _LONGEST_CAPTION_ROW else [text]
    numbered = len(cells) > 1 and ENUMERATOR.fullmatch(cells[0]) and not is_versus(cells[0])
    split = 2 if numbered else 1
    return " ".join(cells[:split]), " ".join(cells[split:])


def _columns(
    blocks: Sequence[Block], halves: Sequence[tuple[str, str]], is_caption: bool = False
) -> list[Block]:
    names_sides = any(is_role(left) or starts_with_versus(left) for left, _ in halves)
    in_columns = is_caption or names_sides or sum(all(row) for row in halves) > 2
    parted = [replace(blocks[row], text=halves[row][side]) for row, side in reading_order(halves, in_columns)]
    return _as_caption(parted) if is_caption else parted
