"""Writes a Word document line by line, in the styles that every export shares."""

import re
from io import BytesIO

import docx
from django.utils import timezone
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_UNDERLINE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor
from docx.text.paragraph import Paragraph

Run = tuple[str, str | None]  # words, and the id of their style

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ARABIC = re.compile(r"[\u0600-\u06ff]")
_LATIN = re.compile(r"[A-Za-z]")
_FIRST_LETTER_IS_ARABIC = re.compile(r"[^A-Za-z\u0600-\u06ff]*[\u0600-\u06ff]")
_MARKS = {  # the tint, the underline and its colour, as in site.css
    "Petitioner": ("DFEBFB", WD_UNDERLINE.SINGLE, "1D5FB4"),
    "Defendant": ("FDE6CD", WD_UNDERLINE.DASH, "AD4E00"),
    "Both": ("EEE3F9", WD_UNDERLINE.DOUBLE, "7140A8"),
    "BothPetitioner": ("DFEBFB", WD_UNDERLINE.DOUBLE, "7140A8"),
    "BothDefendant": ("FDE6CD", WD_UNDERLINE.DOUBLE, "7140A8"),
}


class DocumentWriter:
    """Names styles by id, and writes before a last paragraph: python-docx's usual ways search the whole
    document on every call."""

    def __init__(self, title: str, *, is_arabic: bool = False) -> None:
        self._document = docx.Document()
        _define_styles(self._document)
        properties = self._document.core_properties
        properties.title = _NOT_IN_XML.sub(" ", title)[:255]
        properties.author, properties.comments = "Legalsite", ""
        properties.created = properties.modified = timezone.now()
        self._end = self._document.add_paragraph()
        self._is_arabic = is_arabic

    def line(self, style: str | None, *pieces: str | Run) -> None:
        """A line runs right to left if it starts in Arabic or, in an Arabic document, has any."""
        runs = [(piece, None) if isinstance(piece, str) else piece for piece in pieces]
        is_arabic = _ARABIC.search if self._is_arabic else _FIRST_LETTER_IS_ARABIC.match
        is_right_to_left = bool(is_arabic("".join(text for text, _ in runs)))
        paragraph = self._paragraph(style, is_right_to_left)
        for text, run_style in runs:
            run = paragraph.add_run(_NOT_IN_XML.sub(" ", text))
            if run_style:
                run.element.style = run_style
            if is_right_to_left and (_ARABIC.search(text) or not _LATIN.search(text)):
                run.font.rtl = True

    def content(self) -> bytes:
        saved = BytesIO()
        self._document.save(saved)
        return saved.getvalue()

    def _paragraph(self, style: str | None, is_right_to_left: bool) -> Paragraph:
        paragraph = self._end.insert_paragraph_before()
        paragraph._p.style = style
        if is_right_to_left:
            paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
        elif self._is_arabic and style in (None, "Note", "Heading1"):  # a label stands over its Arabic lines
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        return paragraph


def _define_styles(document: Document) -> None:
    """As styles, so that a reader can change or remove all the colours at once."""
    styles = document.styles
    for name in ("Centred", "Quotation", "Note", "Remark"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    sizes = {"Normal": 11, "Title": 20, "Heading 1": 13, "Heading 2": 11, "Quotation": 10.5, "Note": 9.5}
    for name, size in sizes.items():
        styles[name].element._remove_rPr()  # the template's own theme fonts would win over ours
        font = styles[name].font
        font.name, font.size, font.color.rgb = "Georgia", Pt(size), RGBColor(0, 0, 0)
        font.bold = name.startswith("Heading")
        styles[name].element.rPr.append(
            OxmlElement("w:szCs", {qn("w:val"): str(int(2 * size))})
        )  # for Arabic
    for name in ("Centred", "Title", "Heading 2"):
        styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    for name in ("Centred", "Note", "Heading 1", "Heading 2"):
        styles[name].paragraph_format.space_after = Pt(5)
    styles["Remark"].font.size, styles["Remark"].paragraph_format.left_indent = Pt(9.5), Inches(0.25)
    quotation = styles["Quotation"].paragraph_format
    quotation.left_indent = quotation.right_indent = Inches(0.5)
    for name, (tint, underline, colour) in _MARKS.items():
        for suffix in ("Uncertain", ""):
            style = styles.add_style(name + suffix, WD_STYLE_TYPE.CHARACTER)
            style.font.underline = underline
            style.element.rPr.u.set(qn("w:color"), colour)
        style.element.rPr.append(OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:fill"): tint}))
