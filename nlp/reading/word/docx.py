"""DOCX, as Word shows it with every tracked change accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.package import OpcPackage
from docx.opc.part import Part
from lxml import etree

from nlp.document import Document, ParagraphKind
from nlp.lexicon.lists import word_set
from nlp.reading.blocks import Block
from nlp.reading.errors import DamagedFileError
from nlp.reading.flow import table_blocks
from nlp.reading.markup import Element, integer, name_of
from nlp.reading.text import blocks_document
from nlp.reading.word.numbering import Numbering, W, setting
from nlp.reading.wording import NOTE_MARK, mark_after, superscript

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "nobreakhyphen": "-"}
_UNPRINTED = word_set("del movefrom ppr rpr sdtpr fallback instrtext")
_OFF = (None, "0", "false", "off")
_QUOTE_INDENT = 360  # twentieths of a point, on both sides
_DEEPEST_STYLE = 10
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, etree.XMLSyntaxError),
    *(AttributeError, LookupError, TypeError, ValueError),  # python-docx trusts the package's index
)


def docx_document(source: bytes) -> Document:
    try:
        main = OpcPackage.open(io.BytesIO(source)).main_document_part
        reader = _DocxReader(main)
    except _DAMAGE as error:
        raise DamagedFileError(
            "This Word file is damaged or incomplete. Download or save it again."
        ) from error
    return blocks_document(reader.blocks(reader.body))


def _parse(part: Part) -> Element:
    # Strict Open XML differs only in its namespace.
    xml = part.blob.replace(b"http://purl.oclc.org/ooxml/wordprocessingml/main", W[1:-1].encode())
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


class _DocxReader:
    def __init__(self, main: Part) -> None:
        parts = {link.reltype: link.target_part for link in main.rels.values() if not link.is_external}

        def related(kind: str) -> Element:
            return _parse(parts[kind]) if kind in parts else etree.Element("absent")

        self.body = _parse(main)
        self.styles = {style.get(W + "styleId"): style for style in related(RELATIONSHIP_TYPE.STYLES)}
        self.numbering = Numbering(related(RELATIONSHIP_TYPE.NUMBERING))
        self.notes = {
            (name_of(note), note.get(W + "id")): note
            for kind in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
            for note in related(kind)
        }
        self.note_count = 0
        # Word records where pages broke when it last saved; other writers do not.
        self.page = 1 if self.body.find(f".//{W}lastRenderedPageBreak") is not None else None

    def blocks(self, container: Element) -> list[Block]:
        blocks: list[Block] = []
        for element in container:
            if element.tag == W + "p":
                blocks += self._paragraph(element)
            elif element.tag == W + "tbl":
                rows = [[self.blocks(cell) for cell in _within(row, "tc")] for row in _within(element, "tr")]
                blocks += table_blocks(rows)
            elif name_of(element) not in _UNPRINTED:
                blocks += self.blocks(element)
        return blocks

    def _properties(self, paragraph: Element) -> list[Element]:
        """The paragraph, then its style and those that it is based on."""
        chain, name = [paragraph], setting(paragraph, "pPr", "pStyle")
        while name in self.styles and name and len(chain) < _DEEPEST_STYLE:
            chain.append(self.styles[name])
            name = setting(chain[-1], "basedOn")
        return chain

    def _paragraph(self, paragraph: Element) -> list[Block]:
        chain = self._properties(paragraph)
        parts, bold, page = [self._label(chain)], True, None
        boxes: list[Block] = []
        notes: list[Block] = []
        for run in _within(paragraph, "r"):
            if setting(run, "rPr", "vanish") in _OFF:
                text = self._run(run, boxes)
                if mark := self._mark(run, text, notes):
                    parts.append(mark_after(parts[-1], mark))
                elif text:
                    parts.append(text)
                    page = page or self.page
                    bold = bold and (text.isspace() or _inherited([run, *chain[1:]], "rPr", "b") not in _OFF)
        if len(parts) == 1:
            return boxes + notes
        names = " ".join(setting(style, "name") or "" for style in chain[1:]).lower()
        prominent = bold or "heading" in names or _inherited(chain, "pPr", "jc") == "center"
        kind = ParagraphKind.QUOTE if "quot" in names or _is_inset(chain) else ParagraphKind.BODY
        return [*boxes, *(Block(line, kind, page, prominent) for line in "".join(parts).split("\n")), *notes]

    def _label(self, chain: list[Element]) -> str:
        list_id = _inherited(chain, "pPr", "numPr", "numId")
        label = list_id and self.numbering.next_label(
            list_id, integer(_inherited(chain, "pPr", "numPr", "ilvl"))
        )
        return f"{label} " if label else ""

    def _run(self, run: Element, boxes: list[Block]) -> str:
        text = ""
        for element in run:
            name = name_of(element)
            if name == "lastrenderedpagebreak" and self.page:
                self.page += 1
            elif name in ("drawing", "pict", "alternatecontent"):
                boxes += [block for box in _within(element, "txbxContent") for block in self.blocks(box)]
            text += (element.text or "") if name == "t" else _CHARACTERS.get(name, "")
        return text

    def _mark(self, run: Element, text: str, notes: list[Block]) -> str:
        """The footnote mark that the run is, if any. The note's own paragraphs are added to `notes`."""
        for kind in ("footnote", "endnote"):
            call = run.find(f"{W}{kind}Reference")
            if call is not None and (note := self.notes.pop((kind, call.get(W + "id")), None)) is not None:
                self.note_count += not text.strip()
                mark = text.strip() or str(self.note_count)
                lines = [block.text.strip() for block in self.blocks(note) if block.text.strip()] or [""]
                lines[0] = f"{superscript(mark)} {lines[0].removeprefix(text.strip())}"
                notes += [Block(line, ParagraphKind.FOOTNOTE, self.page) for line in lines]
                return mark
        raised = setting(run, "rPr", "vertAlign") == "superscript"
        return text if raised and NOTE_MARK.fullmatch(text) else ""


def _within(parent: Element, name: str) -> Iterator[Element]:
    """The nearest descendants of this name, through links, content controls and insertions."""
    for element in parent:
        if element.tag == W + name:
            yield element
        elif name_of(element) not in _UNPRINTED:
            yield from _within(element, name)


def _inherited(chain: list[Element], *path: str) -> str | None:
    return next((value for element in chain if (value := setting(element, *path)) is not None), None)


def _is_inset(chain: list[Element]) -> bool:
    indents = (element.find(f"{W}pPr/{W}ind") for element in chain)
    indent = next((found for found in indents if found is not None), None)
    return indent is not None and all(
        integer(indent.get(W + side) or indent.get(W + other)) >= _QUOTE_INDENT
        for side, other in (("left", "start"), ("right", "end"))
    )
