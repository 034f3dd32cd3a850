"""Rebuilds paragraphs from printed pages: a PDF's, a scan's, or those of hard-wrapped text."""

from collections import deque
from collections.abc import Iterator, Sequence

from nlp.document import Document, PageStart, ParagraphKind
from nlp.reading.blocks import Block, clean, is_opening, to_document
from nlp.reading.layout.clerk import lift_clerk_stamp
from nlp.reading.layout.columns import Run, runs_of
from nlp.reading.layout.footnotes import RAISED_MARK, Notes, split_footnotes
from nlp.reading.layout.furniture import without_furniture
from nlp.reading.layout.hyphens import LineJoiner
from nlp.reading.layout.margins import frames_of
from nlp.reading.layout.page import Page
from nlp.reading.layout.paragraphs import is_inset, paragraphs_of, usual_leading
from nlp.reading.layout.reporter import texts_of
from nlp.reading.layout.setting import SetLine
from nlp.reading.stamps import first_filing_stamp
from nlp.reading.wording import DECREE


def layout_document(pages: Sequence[Page]) -> Document:
    filing_stamp = first_filing_stamp(line.text for page in pages for line in page.lines)
    pages = without_furniture(pages)
    first, clerk_stamp = lift_clerk_stamp(pages[0])
    blocks = [Block(clerk_stamp, page=first.number)]
    for text in texts_of([first, *pages[1:]]):
        blocks += _blocks(text)
    return to_document(blocks, filing_stamp)


def _blocks(parts: Sequence[Page]) -> Iterator[Block]:
    frames = {column: iter(frames_of([p for p in parts if p.column == column])) for column in range(3)}
    body: list[SetLine] = []
    feet: list[SetLine] = []
    notes = Notes()
    for page in parts:
        frame = next(frames[page.column])
        lines, notes = split_footnotes(page, frame, notes)
        body += [SetLine(line, run, page) for run in runs_of(lines, frame) for line in run.lines]
        foot = Run(notes.lines, frame)
        feet += [SetLine(line, foot, page) for line in foot.lines]
    joiner = LineJoiner([row.line.text for row in body + feet])
    order = {id(page): number for number, page in enumerate(parts)}
    waiting = deque(paragraphs_of(feet))
    for paragraph, block in _body_blocks(body, joiner):
        # A page's notes follow the paragraph that was open at its foot.
        while waiting and (order[id(waiting[0][0].page)] < order[id(paragraph[0].page)]):
            yield _note(waiting.popleft(), joiner)
        yield block
    yield from (_note(paragraph, joiner) for paragraph in waiting)


def _body_blocks(lines: Sequence[SetLine], joiner: LineJoiner) -> Iterator[tuple[list[SetLine], Block]]:
    leading = usual_leading(lines)
    previous, previous_indent, opened = Block(""), 0.0, False
    for paragraph in paragraphs_of(lines):
        first = paragraph[0]
        pieces = joiner.pieces(row.line.text for row in paragraph)
        text, starts = "".join(pieces), tuple(_page_starts(paragraph, pieces))
        indent = min(row.indent for row in paragraph)
        prominent = all(row.line.bold for row in paragraph) or (len(paragraph) == 1 and first.is_centred)
        in_quotation = (
            previous.kind is ParagraphKind.QUOTE and abs(indent - previous_indent) < first.line.size / 2
        )
        introduced = opened and not DECREE.search(previous.text[-200:])
        kind = ParagraphKind.BODY
        if first.run.is_caption:
            kind = ParagraphKind.CAPTION
        elif not prominent and introduced and (in_quotation or is_inset(paragraph, leading)):
            kind = ParagraphKind.QUOTE
        previous, previous_indent = Block(text, kind, first.page.number, prominent, starts), indent
        opened = opened or (is_opening(text) and indent < first.line.size)
        yield paragraph, previous


def _page_starts(paragraph: Sequence[SetLine], pieces: Sequence[str]) -> Iterator[PageStart]:
    start, last = 0, None
    for row, piece in zip(paragraph, pieces, strict=True):
        if row.page.number and row.page.number != last:
            yield PageStart(row.page.number, row.page.printed_number, 0, start)
        if text := clean(piece):
            start, last = start + len(text) + piece.endswith(" "), row.page.number


def _note(paragraph: Sequence[SetLine], joiner: LineJoiner) -> Block:
    text = joiner.join(row.line.text for row in paragraph)
    if mark := RAISED_MARK.match(text):
        text = f"{mark[0]} {text[mark.end() :]}"
    return Block(text, ParagraphKind.FOOTNOTE, paragraph[0].page.number)
