"""The last step of every reader: blocks of text become the document's paragraphs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from nlp.document import Document, PageStart, Paragraph, ParagraphKind
from nlp.lexicon.sentences import NOTE_SYMBOLS, SUPERSCRIPT_DIGITS
from nlp.reading.errors import EmptyFileError
from nlp.reading.limits import check_length, check_paragraphs
from nlp.reading.wording import is_prose, is_role, is_rule, is_versus

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\uf8e6-\uf8fe\ufeff\ufffe\uffff]"
)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_OUTLINE_MARK = re.compile(r"[IVX]{1,5}\.?|[A-H]\.?|\d{1,2}\.")
_HEADING_NUMBER = re.compile(r"(?:[IVX]{1,5}|[ivx]{1,4}|[A-Za-z]|\d)\.")
_SECTION_NAME = re.compile(
    r"(?:the |factual |procedural |(?:facts|factual) and procedural )?"
    r"(?:introduction|background|facts|history|discussion|analysis|standard of review|conclusion|disposition)"
    r"[.:]?",
    re.IGNORECASE,
)
_NOTES_HEADING = re.compile(r"(?:foot|end)?notes:?", re.IGNORECASE)
_NOTE_START = re.compile(rf"\[?(?:FN|fn|Footnote )?[\d{SUPERSCRIPT_DIGITS}{NOTE_SYMBOLS}]")
_STARTS_SEPARATE_OPINION = re.compile(r"\b(?:concurring|dissenting)\b[^.]{0,60}[.:]?$")
_LONGEST_HEADING = 160
_OPENING_WORDS = 25


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph as its format gives it. `prominent` is bold, centred or large throughout."""

    text: str
    kind: ParagraphKind = ParagraphKind.BODY
    page: int | None = None
    prominent: bool = False
    page_starts: tuple[PageStart, ...] = ()  # of each page that it is on, as if it were paragraph 0


def clean(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).translate(_LIGATURES).split())


def is_opening(text: str) -> bool:
    """Whether this is a full paragraph of prose; what precedes the first one is front matter."""
    return is_prose(text, words=_OPENING_WORDS)


def to_document(blocks: Iterable[Block], stamp: str | None = None) -> Document:
    cleaned = [replace(block, text=clean(block.text)) for block in blocks]
    kept = [block for block in cleaned if block.text and not is_rule(block.text)]
    if not any(character.isalnum() for block in kept for character in block.text):
        raise EmptyFileError("There is no text in this file.")
    check_length(sum(len(block.text) for block in kept))
    check_paragraphs(len(kept))
    marked = _mark_headings(_mark_endnotes(kept))
    paragraphs = tuple(Paragraph(block.text, block.kind, block.page) for block in marked)
    return Document(paragraphs, stamp and clean(stamp), page_starts=_page_starts(marked))


def _page_starts(blocks: Sequence[Block]) -> tuple[PageStart, ...]:
    starts = (replace(start, paragraph=n) for n, block in enumerate(blocks) for start in block.page_starts)
    return tuple(next(on_page) for _, on_page in groupby(starts, key=lambda start: start.page))


def _mark_endnotes(blocks: Sequence[Block]) -> list[Block]:
    marked, in_notes = list(blocks), False
    for number, block in enumerate(blocks[:-1]):
        following = blocks[number + 1]
        if _NOTES_HEADING.fullmatch(block.text) and _NOTE_START.match(following.text):
            marked[number], in_notes = replace(block, kind=ParagraphKind.HEADING), True
        if len(following.text) < 200 and not _NOTE_START.match(following.text):
            in_notes = in_notes and not _STARTS_SEPARATE_OPINION.search(following.text)
        if in_notes:
            marked[number + 1] = replace(following, kind=ParagraphKind.FOOTNOTE)
    return marked


def _mark_headings(blocks: Sequence[Block]) -> list[Block]:
    """A heading heads something, which keeps signatures and the lines of a caption out."""
    opening = next((number for number, block in enumerate(blocks) if is_opening(block.text)), len(blocks))
    marked, heads_text = list(blocks), False
    for number in reversed(range(len(blocks))):
        block = blocks[number]
        if block.kind is ParagraphKind.FOOTNOTE:
            continue
        if block.kind is ParagraphKind.BODY and heads_text and _is_heading(block, number < opening):
            marked[number] = replace(block, kind=ParagraphKind.HEADING)
        elif block.kind is not ParagraphKind.HEADING:
            heads_text = (
                len(block.text) > _LONGEST_HEADING
                or is_prose(block.text, words=12)
                or _introduces(block.text)
            )
    return marked


def _introduces(text: str) -> bool:
    return text.endswith(":") and text.split()[-1].islower() and len(text.split()) > 3


def _is_heading(block: Block, in_front_matter: bool) -> bool:
    text = block.text
    if len(text) > _LONGEST_HEADING or is_role(text) or is_versus(text):
        return False
    first, _, title = text.partition(" ")
    numbered = bool(title and _HEADING_NUMBER.fullmatch(first))
    if text.isdecimal():
        return block.prominent and not in_front_matter
    if _OUTLINE_MARK.fullmatch(text) or _SECTION_NAME.fullmatch(title if numbered else text):
        return True
    if in_front_matter or not any(character.isalpha() for character in text):
        return False
    if text.endswith((".", ",", ";", ":", "?", "”", '"')):
        return numbered and block.prominent
    return block.prominent or text.isupper() or (numbered and not title[0].islower() and len(text) < 100)
