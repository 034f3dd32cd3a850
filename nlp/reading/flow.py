"""Formats that already know their paragraphs. What is left to do is the caption and the notes' place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from nlp.document import Document, ParagraphKind
from nlp.reading.blocks import Block, is_opening, to_document
from nlp.reading.gutter import GUTTER_SIGN, gutter_position, gutter_runs, reads_across
from nlp.reading.stamps import first_filing_stamp, is_filing_stamp
from nlp.reading.wording import ENUMERATOR, is_prose, is_role, is_rule, is_versus

Cell = Sequence[Block]
_COLUMN_GAP = re.compile(r"(?<=\S)(?:[ \xa0]*\t|[ \xa0]{4})\s*")
_FRONT_MATTER = 300  # blocks; a caption is never further in
_LONGEST_CAPTION_ROW = 300


def flow_document(blocks: Iterable[Block]) -> Document:
    every = list(blocks)
    filled = [block for block in every if block.text.strip() and not is_filing_stamp(block.text)]
    placed = list(_notes_after_prose(filled))
    front = _part_tabbed_columns(_part_gutters(placed[:_FRONT_MATTER]))
    return to_document(front + placed[_FRONT_MATTER:], first_filing_stamp(block.text for block in every))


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
        parted += [*blocks[done : run.start], *_columns(blocks[run.start : run.stop], halves)]
        done = run.stop
    return [*parted, *blocks[done:]]


def _halves(words: Sequence[str]) -> tuple[str, str]:
    """A row with further signs is several rows run together, and no column can be told from it."""
    position = gutter_position(words)
    if position is None:
        return " ".join(words), ""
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
        halves = [_tabbed_halves(block.text) for block in rows]
        if is_row and any(right for _, right in halves):
            end_of_rows = _last_row(halves) + 1
            parted += _columns(rows[:end_of_rows], halves[:end_of_rows]) + rows[end_of_rows:]
        else:
            parted += rows
    return [*parted, *blocks[end:]]


def _last_row(halves: Sequence[tuple[str, str]]) -> int:
    """The columns end with the right one, or with the caption's last party if that is lower."""
    return max(
        row + is_versus(left)
        for row, (left, right) in enumerate(halves)
        if right or is_role(left) or is_versus(left)
    )


def _ends_front_matter(blocks: Sequence[Block], number: int) -> bool:
    """One paragraph of prose may be a notice above the caption; two together are the opinion."""
    return all(is_opening(block.text) for block in blocks[number : number + 2])


def _may_be_row(block: Block) -> bool:
    text = block.text.strip()
    return block.kind is ParagraphKind.BODY and not is_rule(text) and not is_prose(text, words=11)


def _tabbed_halves(text: str) -> tuple[str, str]:
    cells = _COLUMN_GAP.split(text.strip()) if len(text) < _LONGEST_CAPTION_ROW else [text]
    numbered = len(cells) > 1 and ENUMERATOR.fullmatch(cells[0]) and not is_versus(cells[0])
    split = 2 if numbered else 1
    return " ".join(cells[:split]), " ".join(cells[split:])


def _columns(blocks: Sequence[Block], halves: Sequence[tuple[str, str]]) -> list[Block]:
    lefts = [replace(block, text=left) for block, (left, _) in zip(blocks, halves, strict=True)]
    rights = [replace(block, text=right) for block, (_, right) in zip(blocks, halves, strict=True)]
    has_gutter = any(gutter_position(block.text.split()) is not None for block in blocks)
    are_columns = has_gutter or _names_sides(lefts) or sum(all(row) for row in halves) > 2
    if reads_across(halves) or not are_columns:
        return [cell for row in zip(lefts, rights, strict=True) for cell in row if cell.text]
    parted = [cell for cell in lefts + rights if cell.text]
    return _as_caption(parted) if has_gutter else parted
