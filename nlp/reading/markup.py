"""Reads a tree of HTML, or of the XML that case-law archives write, into blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import lxml.html
from lxml import etree

from nlp.document import ParagraphKind
from nlp.lexicon.lists import word_set
from nlp.reading.blocks import Block
from nlp.reading.errors import DamagedFileError
from nlp.reading.flow import table_blocks
from nlp.reading.wording import NOTE_MARK, mark_after, superscript

Element = etree._Element

_INLINE = re.compile(
    r"a|abbr|acronym|b|bdi|bdo|big|cite|code|em|i|ins|label|mark|nobr|q|s|small|span|strike|strong|sub|sup|time"
    r"|tt|u|wbr|bold|italic|underline|bracketnum|citation|extracted-citation|footnotemark|footnote_reference"
    r"|page[-_]number|cross_reference|ref|party|judge|role|date|docdate|neutralcitation|lawyer"
)
_UNPRINTED = re.compile(
    r"head|meta|script|style|noscript|template|svg|iframe|object|select|button|textarea|del"
)
_RAISED = word_set("sup footnotemark footnote_reference")
_HEADINGS = word_set("h1 h2 h3 h4 h5 h6 title")
_ROW_GROUPS = word_set("tbody thead tfoot")
_BOLD = word_set("b strong bold")
_CAPTION_PARTS = word_set("parties docketnumber court decisiondate otherdate")
_NOTE_NAME = re.compile(
    r"(?:^|[\s_-])(?:foot|end)-?notes?(?:$|[\s_]|-(?:text|body|item|list))|^(?:ftn|sdfootnote)\d"
)
_NOTE_LINK = re.compile(r"#.{0,30}(?:f(?:oot)?t?n|note|F\d)", re.IGNORECASE)
_CENTRED = re.compile(r"text-align: ?center")
_WHITE_SPACE = re.compile(r"[ \t\r\n\f]+")
_MARK_START = re.compile(r"\s*\[?(\d{1,3})\]?\.?\s")
_LONGEST_LABEL = 100


def parse_html(html: str) -> Element:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.encode(errors="replace"), parser)
    if root is None:
        return etree.Element("html")
    etree.strip_tags(root, "font")  # Old pages open hundreds and close none.
    return root


def parse_xml(xml: str) -> Element:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(xml.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise DamagedFileError(f"This XML is damaged or incomplete at line {error.lineno}.") from error


def name_of(element: Element) -> str:
    """The tag without its namespace."""
    return element.tag.rpartition("}")[2].lower() if isinstance(element.tag, str) else ""


def text_of(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def integer(attribute: str | None, default: int = 0) -> int:
    return int(attribute) if attribute and attribute.isdecimal() and len(attribute) < 7 else default


def is_footnote(element: Element) -> bool:
    names = (element.get("class", ""), element.get("id", ""), element.get("role", ""))
    marked = any(_NOTE_NAME.search(name.lower()) for name in names) and not _INLINE.fullmatch(
        name_of(element)
    )
    return marked or name_of(element) in ("footnote", "footnote_body", "authorialnote")


def markup_blocks(root: Element) -> list[Block]:
    writer = _Writer()
    writer.visit(root, _BlockStyle())
    return writer.finish()


@dataclass(frozen=True, slots=True)
class _BlockStyle:
    kind: ParagraphKind = ParagraphKind.BODY
    prominent: bool = False
    preformatted: bool = False


@dataclass(slots=True)
class _Writer:
    blocks: list[Block] = field(default_factory=list)
    parts: list[tuple[str, _BlockStyle]] = field(default_factory=list)  # of the paragraph being written
    notes: list[Block] = field(default_factory=list)  # met inside it
    label: str = ""  # a number that waits for its paragraph
    note_count: int = 0

    def finish(self) -> list[Block]:
        self.end_paragraph()
        return self.blocks

    def end_paragraph(self) -> None:
        styles = [style for text, style in self.parts if text.strip()]
        if styles:
            text = "".join(text for text, _ in self.parts).strip()
            if (
                styles[0].kind is ParagraphKind.FOOTNOTE
                and not self.label
                and (mark := _MARK_START.match(text))
            ):
                text = f"{superscript(mark[1])} {text[mark.end() :]}"
            prominent = all(style.prominent for style in styles)
            self.blocks.append(Block(f"{self.label} {text}".lstrip(), styles[0].kind, prominent=prominent))
            self.label = ""
        self.blocks += self.notes
        self.parts, self.notes = [], []

    def write(self, text: str | None, style: _BlockStyle) -> None:
        if text and style.preformatted:
            for line in text.splitlines(keepends=True):
                self.parts.append((line, style))
                if line.endswith("\n"):
                    self.end_paragraph()
        elif text:
            self.parts.append((_WHITE_SPACE.sub(" ", text), style))

    def visit(self, element: Element, outer: _BlockStyle) -> None:
        name = name_of(element)
        if not name or _UNPRINTED.fullmatch(name):
            return
        style = _style_of(element, outer)
        if name == "table":
            self.end_paragraph()
            self._table(element, style)
        elif name in ("footnote", "authorialnote") and not element.get("label") and self.parts:
            self._inline_note(element, style)
        elif _INLINE.fullmatch(name) and (
            mark := _mark_of(element, in_note=style.kind is ParagraphKind.FOOTNOTE)
        ):
            self._mark(mark, style)
        elif _is_number(element) or (name == "li" and element.get("value")):
            self._numbered(element, style)
        elif _INLINE.fullmatch(name):
            self._children(element, style)
        else:
            self.end_paragraph()
            if name == "footnote" and (label := element.get("label")):
                self.label = superscript(label)
            self._children(element, style)
            self.end_paragraph()

    def _children(self, element: Element, style: _BlockStyle) -> None:
        self.write(element.text, style)
        for child in element:
            self.visit(child, style)
            self.write(child.tail, style)

    def _numbered(self, element: Element, style: _BlockStyle) -> None:
        self.end_paragraph()
        if _is_number(element):
            if len(self.label) > _LONGEST_LABEL:
                self.blocks.append(Block(self.label, style.kind))
                self.label = ""
            self.label = f"{self.label} {text_of(element).strip()}".lstrip()
            return
        number = element.get("value", "")
        self.label = superscript(number) if style.kind is ParagraphKind.FOOTNOTE else f"{number}."
        self._children(element, style)
        self.end_paragraph()
        self.label = ""

    def _mark(self, mark: str, style: _BlockStyle) -> None:
        if any(text.strip() for text, _ in reversed(self.parts)):
            self.parts.append((mark_after(self.parts[-1][0], mark), self.parts[-1][1]))
        else:
            self.label, self.parts = superscript(mark), self.parts[:1]

    def _inline_note(self, element: Element, style: _BlockStyle) -> None:
        self.note_count += 1
        mark = element.get("marker") or str(self.note_count)
        self._mark(mark, style)
        note = _Writer(label=superscript(mark))
        note._children(element, style)
        self.notes += note.finish()

    def _table(self, table: Element, style: _BlockStyle) -> None:
        # As a browser does, this shows text that is in no cell above the table.
        for part in _table_parts(table):
            for stray in filter(None, (part.text, *(child.tail for child in part))):
                self.write(f"{stray} ", style)
        self.end_paragraph()
        rows: list[list[list[Block]]] = []
        pending = list(table)[::-1]
        while pending:
            element = pending.pop()
            if name_of(element) == "tr":
                rows.append([self._cell(cell, style) for cell in element])
            elif name_of(element) in _ROW_GROUPS:
                pending += list(element)[::-1]
            else:
                rows.append([self._cell(element, style)])
        self.blocks += table_blocks(rows)

    def _cell(self, element: Element, style: _BlockStyle) -> list[Block]:
        cell = _Writer(note_count=self.note_count)
        cell.visit(element, style)
        self.note_count = cell.note_count
        return cell.finish()


def _table_parts(element: Element) -> Iterator[Element]:
    """The table, its groups of rows and its rows."""
    yield element
    for child in element:
        if name_of(element) != "tr" and name_of(child) in ("tr", *_ROW_GROUPS):
            yield from _table_parts(child)


def _is_number(element: Element) -> bool:
    return "num" in (name_of(element), element.get("class")) and len(element) == 0


def _style_of(element: Element, outer: _BlockStyle) -> _BlockStyle:
    name, kind = name_of(element), outer.kind
    if is_footnote(element):
        kind = ParagraphKind.FOOTNOTE
    elif kind is ParagraphKind.BODY and name == "blockquote":
        kind = ParagraphKind.QUOTE
    elif name in _CAPTION_PARTS or element.get("class") in _CAPTION_PARTS:
        kind = ParagraphKind.CAPTION
    centred = (
        name == "center" or element.get("align") == "center" or _CENTRED.search(element.get("style", ""))
    )
    prominent = outer.prominent or name in _BOLD or name in _HEADINGS or bool(centred)
    return replace(outer, kind=kind, prominent=prominent, preformatted=outer.preformatted or name == "pre")


def _mark_of(element: Element, in_note: bool) -> str | None:
    """The number in a raised or linked call to a footnote."""
    name = name_of(element)
    target = element.get("href", "") if name == "a" else ""
    linked = _NOTE_LINK.match(target) or (in_note and target.startswith("#"))
    if name not in _RAISED and not linked:
        return None
    text = text_of(element).strip().strip("[]().").removeprefix("FN").removeprefix("Footnote ")
    return text if NOTE_MARK.fullmatch(text) else None
