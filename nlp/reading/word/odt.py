"""OpenDocument text, as LibreOffice shows it with every tracked change accepted."""

import re
import zlib
from dataclasses import dataclass, field
from zipfile import BadZipFile, ZipFile

from lxml import etree

from nlp.document import Document, ParagraphKind
from nlp.lexicon.lists import word_set
from nlp.reading.blocks import Block
from nlp.reading.errors import DamagedFileError, EncryptedFileError, UnsupportedFormatError
from nlp.reading.flow import table_blocks
from nlp.reading.markup import Element, integer, name_of, text_of
from nlp.reading.text import blocks_document
from nlp.reading.word.odt_styles import ListNumbers, Styles, attribute
from nlp.reading.wording import NOTE_MARK, mark_after, superscript

_MEDIA_TYPE = b"application/vnd.oasis.opendocument.text"
_UNPRINTED = word_set("annotation tracked-changes deletion number title desc binary-data forms")
_DRAWINGS = word_set("frame custom-shape rect g")
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_WIDEST_GAP = 80  # spaces
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError, etree.XMLSyntaxError)


def odt_document(package: ZipFile) -> Document:
    names, parser = package.namelist(), etree.XMLParser(resolve_entities=False)
    try:
        if not package.read("mimetype").startswith(_MEDIA_TYPE):
            raise UnsupportedFormatError(
                "This is a spreadsheet, a presentation or the like, not a text document."
            )
        if "META-INF/manifest.xml" in names and b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise EncryptedFileError("This OpenDocument file is encrypted. Save a copy without its password.")
        content = etree.fromstring(package.read("content.xml"), parser)
        styles = [etree.fromstring(package.read("styles.xml"), parser)] if "styles.xml" in names else []
    except _DAMAGE as error:
        raise DamagedFileError("This OpenDocument file is damaged or incomplete. Save it again.") from error
    reader = _OdtReader(content, Styles([*styles, content]))
    return blocks_document([block for body in content.iterfind("{*}body") for block in reader.blocks(body)])


@dataclass(slots=True)
class _Paragraph:
    parts: list[str]
    page: int | None = None
    is_bold: bool = True
    boxes: list[Block] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)


class _OdtReader:
    def __init__(self, content: Element, styles: Styles) -> None:
        self.styles, self.numbers = styles, ListNumbers(styles)
        self.label = ""  # a list item's number, which waits for its first paragraph
        self.page = 1 if content.find(".//{*}soft-page-break") is not None else None

    def blocks(self, container: Element) -> list[Block]:
        blocks: list[Block] = []
        for element in container:
            name = name_of(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element)
            elif name == "table":
                blocks += table_blocks(self._rows(element))
            elif name not in _UNPRINTED:
                self._turn_page(name == "soft-page-break")
                if name == "list":
                    self.numbers.begin(element)
                elif name == "list-item":
                    self.label = self.numbers.of_item(element)
                blocks += self.blocks(element)
        return blocks

    def _rows(self, group: Element) -> list[list[list[Block]]]:
        rows = []
        for element in group:
            self._turn_page(name_of(element) == "soft-page-break")
            is_row = name_of(element) == "table-row"
            rows += [[self.blocks(cell) for cell in element]] if is_row else self._rows(element)
        return rows

    def _turn_page(self, is_due: bool) -> None:
        if self.page and is_due:
            self.page += 1

    def _paragraph(self, element: Element) -> list[Block]:
        style, is_heading = self.styles.of(element), name_of(element) == "h"
        label, self.label = self.label or (self.numbers.of_heading(element) if is_heading else ""), ""
        self._turn_page(style.get("break-before") == "page")
        written = _Paragraph([f"{label} " if label else ""])
        self._write(element, style, written)
        self._turn_page(style.get("break-after") == "page")
        prominent = (
            written.is_bold or self.styles.is_named(element, "heading") or style.get("text-align") == "center"
        )
        kind = ParagraphKind.QUOTE if self.styles.is_quotation(element) else ParagraphKind.BODY
        lines = "".join(written.parts).split("\n") if len(written.parts) > 1 else []
        blocks = [Block(line, kind, written.page, prominent) for line in lines]
        return [*written.boxes, *blocks, *written.notes]

    def _write(self, element: Element, style: dict[str, str], written: _Paragraph) -> None:
        self._write_text(element.text, style, written)
        for child in element:
            name = name_of(child)
            self._turn_page(name == "soft-page-break")
            if name == "note":
                self._note(child, written)
            elif name == "s":
                written.parts.append(" " * min(integer(attribute(child, "c"), 1), _WIDEST_GAP))
            elif name in _CHARACTERS:
                written.parts.append(_CHARACTERS[name])
            elif name in _DRAWINGS:
                written.boxes += self.blocks(child)
            elif name and name not in _UNPRINTED:
                self._write(child, style | self.styles.of(child), written)
            self._write_text(child.tail, style, written)

    def _write_text(self, text: str | None, style: dict[str, str], written: _Paragraph) -> None:
        if not text or style.get("display") == "none":
            return
        is_raised = re.match(r"super|[1-9]", style.get("text-position", ""))
        is_mark = is_raised and NOTE_MARK.fullmatch(text)
        written.parts.append(mark_after(written.parts[-1], text) if is_mark else _WHITE_SPACE.sub(" ", text))
        written.page = written.page or self.page
        written.is_bold = written.is_bold and (text.isspace() or style.get("font-weight") == "bold")

    def _note(self, note: Element, written: _Paragraph) -> None:
        mark = "".join(map(text_of, note.iterfind("{*}note-citation"))).strip()
        blocks = [block for body in note.iterfind("{*}note-body") for block in self.blocks(body)]
        lines = [block.text.strip() for block in blocks if block.text.strip()] or [""]
        lines[0] = f"{superscript(mark)} {lines[0].removeprefix(superscript(mark))}"
        written.parts.append(mark_after(written.parts[-1], mark))
        written.notes += [Block(line, ParagraphKind.FOOTNOTE, self.page) for line in lines]
