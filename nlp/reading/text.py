"""Plain text: a paragraph to a line, or hard-wrapped like a printed page."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise

from charset_normalizer import from_bytes

from nlp.document import Document, ParagraphKind
from nlp.lexicon.language import is_arabic
from nlp.lexicon.sentences import ends_sentence
from nlp.reading.blocks import Block, clean, is_opening
from nlp.reading.errors import UnsupportedFormatError
from nlp.reading.flow import flow_document
from nlp.reading.gutter import spread_caption
from nlp.reading.layout import layout_document
from nlp.reading.layout.page import Line, Page, Word
from nlp.reading.limits import check_length, check_paragraphs
from nlp.reading.page_breaks import page_breaks
from nlp.reading.running_heads import running_heads
from nlp.reading.wording import DECREE, is_prose, starts_in_lower_case

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1256"]
_LINE_NUMBER = re.compile(r"^\d{1,2} ")
_LINE_END = re.compile(r"\r\n|[\n\r\v\x85\u2028\u2029]")
_SOFT_HYPHENS = ("\xad", "\x02", "\ufffe")  # the last two are PDFium's
_WORD = re.compile(r"\S+")
_SHORTEST_WRAP, _LONGEST_WRAP = 35, 150  # characters
_CHARACTER_WIDTH = 0.5  # of a line's height, so that the layout's measures hold for text too
_FEWEST_TYPED_LINES = 40
_FEWEST_ARABIC_BREAKS = 5


def decode(source: bytes) -> str:
    # The detector takes valid UTF-8 for Windows-1252 when it has many soft hyphens or dashes.
    if b"\0" not in source:
        with suppress(UnicodeDecodeError):
            return source.decode("utf-8-sig")
    match = from_bytes(source, cp_isolation=_ENCODINGS).best()
    if match is None or 10 * str(match).count("\0") > len(str(match)):
        raise UnsupportedFormatError(
            "This file is not a PDF, a word processor's file, a web page, or text in UTF-8, UTF-16, "
            "Windows-1252 or Windows-1256."
        )
    return str(match)


def blocks_document(blocks: Sequence[Block]) -> Document:
    """Typed or converted files often end every printed line as if it were a paragraph."""
    lines = [block.text for block in blocks]
    if len(lines) > _FEWEST_TYPED_LINES and _is_hard_wrapped(lines):
        return text_document("\n".join(lines))
    return flow_document(blocks)


def text_document(text: str) -> Document:
    check_length(len(text))
    sheets = [_LINE_END.split(sheet) for sheet in text.removesuffix("\f").split("\f")]
    sheets[0] = spread_caption(sheets[0])
    numbers = range(1, len(sheets) + 1) if len(sheets) > 1 else [None]
    if not _is_hard_wrapped([line for sheet in sheets for line in sheet]):
        check_paragraphs(sum(bool(line.strip()) for sheet in sheets for line in sheet))
        pages = zip(numbers, sheets, strict=True)
        blocks = [Block(line, page=number) for number, sheet in pages for line in _unbroken(sheet)]
        return flow_document(_mark_quotations(blocks))
    if len(sheets) > 1:
        return layout_document([_page(sheet, number) for number, sheet in zip(numbers, sheets, strict=True)])
    return layout_document([_page(sheet, None) for sheet in _cut_into_sheets(sheets[0])])


def _unbroken(lines: Sequence[str]) -> Iterator[str]:
    """The paragraphs. Where blank lines part them, a lone break in a sentence of the text is a stray one."""
    groups = [list(group) for filled, group in groupby(lines, lambda line: bool(line.strip())) if filled]
    is_parted_by_blanks = 4 * len(groups) > 3 * sum(map(len, groups))
    has_opened = False
    for group in groups:
        has_opened = has_opened or is_opening(group[0])
        is_broken = len(group) > 1 and all(is_prose(line) and not ends_sentence(line) for line in group[:-1])
        if is_parted_by_blanks and has_opened and is_broken and not group[-1][0].isspace():
            yield " ".join([group[0].rstrip(), *(line.strip() for line in group[1:])])
        else:
            yield from group


def _cut_into_sheets(lines: Sequence[str]) -> list[list[str]]:
    breaks, heads = page_breaks(lines), running_heads(lines)
    dropped: set[int] = set()
    if len(heads) > 2 * len(breaks):  # Any numbers that counted up were the marks of footnotes.
        breaks, dropped = [head[0] for head in heads], {row for head in heads for row in head}
    sheets = (range(*ends) for ends in pairwise([0, *breaks, len(lines)]))
    return [[lines[row] for row in sheet if row not in dropped] for sheet in sheets]


def _mark_quotations(blocks: Sequence[Block]) -> Sequence[Block]:
    """Indented paragraphs after a flush one are quoted, if a colon or a quotation mark says so."""
    marked = list(blocks)
    before = ""
    for number, block in enumerate(blocks):
        if not block.text.startswith(("\t", "   ")):
            introduces = is_prose(block.text) and not DECREE.search(block.text[-200:])
            before = block.text.rstrip() if introduces else ""
        elif before.endswith(":") or (before and block.text.lstrip().startswith(("“", '"'))):
            marked[number] = replace(block, kind=ParagraphKind.QUOTE)
        else:
            before = ""
    return marked


def _is_hard_wrapped(lines: Sequence[str]) -> bool:
    """Whether lines are short and often end in the middle of a sentence."""
    filled = [text for line in lines if (text := " ".join(line.split())) and not text.isdecimal()]
    if 4 * sum(len(line) for line in filled if len(line) > _LONGEST_WRAP) > sum(map(len, filled)):
        return False
    full = [(line, following) for line, following in pairwise(filled) if len(line) >= _SHORTEST_WRAP]
    unfinished = [(line, following) for line, following in full if not ends_sentence(line)]
    if full and is_arabic(" ".join(filled[:200])):
        # With no capitals to go by, the sign is many lines that stop at one width.
        width = sorted(len(line) for line, _ in full)[len(full) * 9 // 10]
        broken = sum(len(line) > 0.75 * width for line, _ in unfinished)
        return broken >= _FEWEST_ARABIC_BREAKS and 4 * broken >= len(full)
    starts = [_LINE_NUMBER.sub("", following) for _, following in unfinished]
    broken = sum(starts_in_lower_case(start) and len(start) > 4 for start in starts)
    return broken > 0 and 5 * broken >= len(full)


def _page(lines: Sequence[str], number: int | None) -> Page:
    rows = (_words(line.expandtabs().rstrip(), row) for row, line in enumerate(lines))
    return Page(number, tuple(Line.of(words) for words in rows if words), typed=True)


def _words(line: str, row: int) -> list[Word]:
    words = [
        Word(text, match.start() * _CHARACTER_WIDTH, match.end() * _CHARACTER_WIDTH, baseline=row, size=1)
        for match in _WORD.finditer(line)
        if (text := clean(match[0]))
    ]
    if words and line.endswith(_SOFT_HYPHENS):
        words[-1] = replace(words[-1], text=words[-1].text + "\xad")
    return words
