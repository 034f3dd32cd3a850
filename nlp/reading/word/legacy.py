"""Word 97-2003 and WordPerfect, through converters that keep their tables and footnotes."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from nlp.document import Document, ParagraphKind
from nlp.reading.blocks import Block
from nlp.reading.convert import run_program
from nlp.reading.errors import DamagedFileError, EncryptedFileError, UnsupportedFormatError
from nlp.reading.flow import table_blocks
from nlp.reading.markup import markup_blocks, parse_html
from nlp.reading.programs import ANTIWORD, WPD2HTML
from nlp.reading.text import blocks_document
from nlp.reading.wording import is_role, superscript, with_mark

# Its XML output has more structure, but loses the text of footnotes.
ANTIWORD_OPTIONS = ("-m", "UTF-8.txt", "-w", "0")
_ENCRYPTED = "This {} file is encrypted. Save a copy without its password."
_DAMAGED = "This {} file is damaged or incomplete. Download it again, or save it as DOCX or PDF."
_OTHER_STREAMS = ("Workbook", "PowerPoint Document")
# As antiword writes them.
_NOTES_RULE = "\n" + "-" * 23 + "\n"
_NOTE_START = re.compile(r"\[(\d{1,3})\]")
_NOTE_CALL = re.compile(r"(\S)\[(\d{1,3})\]")
_PICTURE = "[pic]"


def doc_document(source: bytes) -> Document:
    if _has_stream(source, "EncryptedPackage"):  # An encrypted DOCX comes in this container too.
        raise EncryptedFileError(_ENCRYPTED.format("Word"))
    if _has_stream(source, "__substg1.0") and _has_stream(source, "__properties_version1.0"):
        raise UnsupportedFormatError(
            "This is an Outlook message. Upload its attachment, or save it as an .eml file."
        )
    if not _has_stream(source, "WordDocument") and any(_has_stream(source, name) for name in _OTHER_STREAMS):
        raise UnsupportedFormatError("This is an Office file, but not a Word document.")
    result = run_program(ANTIWORD, source, before=ANTIWORD_OPTIONS)
    if b"ncrypted" in result.stderr:
        raise EncryptedFileError(_ENCRYPTED.format("Word"))
    if result.returncode:
        raise DamagedFileError(_DAMAGED.format("Word"))
    return antiword_document(result.stdout.decode(errors="replace"))


def antiword_document(output: str) -> Document:
    text = output.replace(_PICTURE, "")
    body, rule, foot = text.rpartition(_NOTES_RULE)
    return blocks_document(
        list(_with_notes(_body_blocks(body if rule else text), _notes(foot if rule else "")))
    )


def wordperfect_document(source: bytes) -> Document:
    result = run_program(WPD2HTML, source)
    if result.returncode:
        complaint = (result.stderr + result.stdout).lower()
        if b"encrypt" in complaint or b"password" in complaint:
            raise EncryptedFileError(_ENCRYPTED.format("WordPerfect"))
        raise DamagedFileError(_DAMAGED.format("WordPerfect"))
    return blocks_document(markup_blocks(parse_html(result.stdout.decode(errors="replace"))))


def _has_stream(source: bytes, name: str) -> bool:
    return name.encode("utf-16-le") in source


def _body_blocks(text: str) -> Iterator[Block]:
    for in_table, lines in groupby(text.splitlines(), key=lambda line: line[:1] == line[-1:] == "|"):
        if in_table:
            columns = zip_longest(*(line[1:-1].split("|") for line in lines), fillvalue="")
            yield from table_blocks(_table_rows(list(columns)))
        else:
            yield from map(Block, lines)


def _table_rows(columns: Sequence[Sequence[str]]) -> list[list[list[Block]]]:
    """antiword wraps each cell and rules no rows: a row starts at a line that no cell wraps onto."""
    rows: list[list[list[str]]] = []
    for at in range(len(columns[0])):
        wraps = [at > 0 and _wraps(column[at - 1], column[at]) for column in columns]
        if not any(wraps):
            rows.append([[] for _ in columns])
        for cell, column, wrapped in zip(rows[-1], columns, wraps, strict=True):
            if wrapped:
                cell[-1] += " " + column[at].strip()
            elif column[at].strip():
                cell.append(column[at].strip())
    return [[[Block(text) for text in cell] for cell in row] for row in rows]


def _wraps(above: str, line: str) -> bool:
    words = line.split()
    if not words or len(above.strip()) <= 3 or is_role(line.strip()) or is_role(above.strip()):
        return False
    return len(above.rstrip()) + 1 + len(words[0]) > len(above)


def _notes(text: str) -> dict[str, list[str]]:
    notes: dict[str, list[str]] = {}
    lines = notes.setdefault("", [])
    for line in text.splitlines():
        if start := _NOTE_START.match(line):
            lines = notes.setdefault(start[1], [])
            line = f"{superscript(start[1])} {line[start.end() :]}"
        lines.append(line)
    return notes


def _with_notes(blocks: Iterator[Block], notes: dict[str, list[str]]) -> Iterator[Block]:
    called: list[str] = []

    def call(match: re.Match[str]) -> str:
        if match[2] not in notes:
            return match[0]
        called.extend(notes.pop(match[2]))
        return with_mark(match[1], match[2])

    for block in blocks:
        yield Block(_NOTE_CALL.sub(call, block.text), block.kind)
        yield from (Block(line, ParagraphKind.FOOTNOTE) for line in called)
        called.clear()
    yield from (Block(line, ParagraphKind.FOOTNOTE) for lines in notes.values() for line in lines)
