"""RTF. striprtf gives the text; this restores the footnotes, numbers and tables that it leaves out."""

import re
from dataclasses import replace

from striprtf.striprtf import rtf_to_text

from nlp.document import Document, ParagraphKind
from nlp.reading.blocks import Block
from nlp.reading.errors import DamagedFileError
from nlp.reading.flow import table_blocks
from nlp.reading.text import blocks_document
from nlp.reading.wording import is_prose, mark_after, superscript

# Private-use characters carry the structure through striprtf.
_CELL, _ROW, _IN_TABLE, _PROMINENT, _INSET, _NOTE_START, _NOTE_END = map(chr, range(0xF700, 0xF707))
_MARKERS = {
    **{"cell": _CELL, "row": _ROW, "intbl": _IN_TABLE, "nestcell": "\\par "},
    **{"qc": _PROMINENT, "outlinelevel": _PROMINENT, "ri": _INSET},
}
_TOKEN = re.compile(
    r"\\[\\{}]|[{}]"
    r"|\\(?P<word>cell|row|intbl|nestcell|qc|deleted|v|outlinelevel(?=[0-8])|ri(?=[3-9]\d\d|\d{4})|bin(?=\d))"
    r"(?P<number>\d{0,9})\b ?"
)
_NOTE_GROUP = re.compile(r"\{\s*(?:\\\*\s*)?\\footnote\b ?")
# Word links are cut to their text; typed list numbers are kept.
_LINK_OR_LIST_NUMBER = re.compile(r"HYPERLINK|\\pntext\b")
_NOTE = re.compile(f"{_NOTE_START}([^{_NOTE_START}{_NOTE_END}]*){_NOTE_END}")
_STYLE_MARKERS = str.maketrans("", "", _IN_TABLE + _PROMINENT + _INSET)
_NOTE_BREAK = "\u2029"


def rtf_document(source: bytes) -> Document:
    marked = _marked(_LINK_OR_LIST_NUMBER.sub(" ", source.decode("latin-1")))
    try:
        text: str = rtf_to_text(marked, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise DamagedFileError("This RTF file is damaged.") from error
    text = _NOTE.sub(lambda note: note[0].replace("\n", _NOTE_BREAK), text)
    return blocks_document(_RtfReader().blocks(text))


def _marked(rtf: str) -> str:
    parts, position, depth = [], 0, 0
    note_depth = None
    while token := _TOKEN.search(rtf, position):
        parts.append(rtf[position : token.start()])
        position = token.end() + (int(token["number"]) if token["word"] == "bin" else 0)
        if token[0] == "{" and note_depth is None and (note := _NOTE_GROUP.match(rtf, token.start())):
            parts.append("{" + _NOTE_START)
            position, note_depth, depth = note.end(), depth, depth + 1
        elif token["word"] in ("deleted", "v"):  # Struck and hidden text.
            parts.append("" if token["number"] == "0" else "\\*")
        elif token["word"]:
            parts.append("{}" + _MARKERS.get(token["word"], ""))
        else:
            depth += (token[0] == "{") - (token[0] == "}")
            closes_note = depth == note_depth
            parts.append("{}" + _NOTE_END + "}" if closes_note else token[0])
            note_depth = None if closes_note else note_depth
            if depth == 0:
                return "".join(parts)
    raise DamagedFileError("This RTF file is incomplete. Download or save it again.")


class _RtfReader:
    def __init__(self) -> None:
        self.note_count = 0

    def blocks(self, text: str) -> list[Block]:
        blocks: list[Block] = []
        rows: list[list[list[Block]]] = []
        *row_texts, rest = text.split(_ROW)
        for row in row_texts:
            # The row starts at the first paragraph that says it is in a table.
            first = min(at for marker in (_IN_TABLE, _CELL) if (at := (row + marker).find(marker)) >= 0)
            start = row.rfind("\n", 0, first) + 1
            if row[:start].strip():
                blocks += table_blocks(rows) + self._paragraphs(row[:start])
                rows = []
            rows.append([self._paragraphs(cell) for cell in row[start:].split(_CELL)])
        return blocks + table_blocks(rows) + self._paragraphs(rest.replace(_CELL, "\n"))

    def _paragraphs(self, text: str) -> list[Block]:
        return [block for line in text.split("\n") for block in self._paragraph(line) if block.text.strip()]

    def _paragraph(self, line: str) -> list[Block]:
        pieces = _NOTE.split(line.translate(_STYLE_MARKERS))
        parts, notes = [pieces[0]], []
        for note, after in zip(pieces[1::2], pieces[2::2], strict=True):
            self.note_count += 1
            parts.append(mark_after(parts[-1], str(self.note_count)) + after)
            notes += f"{superscript(str(self.note_count))} {note}".split(_NOTE_BREAK)
        text = "".join(parts)
        is_quote = _INSET in line and _IN_TABLE not in line and is_prose(text)
        block = Block(
            text, ParagraphKind.QUOTE if is_quote else ParagraphKind.BODY, prominent=_PROMINENT in line
        )
        return [block, *(replace(block, text=note, kind=ParagraphKind.FOOTNOTE) for note in notes)]
