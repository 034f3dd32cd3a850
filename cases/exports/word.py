"""A case as a Word document: its record, parties and brief, and the opinion in the colours of its page."""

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

from cases.exports import brief
from cases.exports.from_library import NOTHING, FromLibrary
from cases.pages import outline, parties, record
from nlp import brief_layout
from nlp.analysis import AnalysedParagraph, Analysis, Entity, Section
from nlp.cross_appeals import side_in_main_appeal
from nlp.document import ParagraphKind

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"

Run = tuple[str, str | None]  # words, and the id of their style

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ARABIC = re.compile(r"[\u0600-\u06ff]")
_LATIN = re.compile(r"[A-Za-z]")
_MARKS = {  # the tint, the underline and its colour, as in site.css
    "Petitioner": ("DFEBFB", WD_UNDERLINE.SINGLE, "1D5FB4"),
    "Defendant": ("FDE6CD", WD_UNDERLINE.DASH, "AD4E00"),
    "Both": ("EEE3F9", WD_UNDERLINE.DOUBLE, "7140A8"),
    "BothPetitioner": ("DFEBFB", WD_UNDERLINE.DOUBLE, "7140A8"),
    "BothDefendant": ("FDE6CD", WD_UNDERLINE.DOUBLE, "7140A8"),
}
_STYLE_OF_KIND = {
    ParagraphKind.CAPTION: "Centred",
    ParagraphKind.HEADING: "Heading2",
    ParagraphKind.QUOTE: "Quotation",
    ParagraphKind.FOOTNOTE: "Note",
}
_COLOPHON = (
    "The colours and the record are the work of software and of your team's corrections, not of the court. "
    "A mention that is underlined but not tinted is uncertain."
)


class _DocumentWriter:
    """Names styles by id, and writes before a last paragraph: python-docx's usual ways search the whole
    document on every call."""

    def __init__(self, document: Document, is_arabic: bool) -> None:
        self._end = document.add_paragraph()
        self._is_arabic = is_arabic

    def line(self, style: str | None, *pieces: str | Run) -> None:
        runs = [(piece, None) if isinstance(piece, str) else piece for piece in pieces]
        is_right_to_left = self._is_arabic and any(_ARABIC.search(text) for text, _ in runs)
        paragraph = self._end.insert_paragraph_before()
        paragraph._p.style = style
        if is_right_to_left:
            paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
        elif self._is_arabic and style in (None, "Note", "Heading1"):  # a label stands over its Arabic lines
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        for text, run_style in runs:
            run = paragraph.add_run(_NOT_IN_XML.sub(" ", text))
            if run_style:
                run.element.style = run_style
            if is_right_to_left and (_ARABIC.search(text) or not _LATIN.search(text)):
                run.font.rtl = True


def render(analysis: Analysis, name: str, library: FromLibrary = NOTHING) -> bytes:
    document = docx.Document()
    _define_styles(document)
    properties = document.core_properties
    properties.title = _NOT_IN_XML.sub(" ", name)[:255]
    properties.author, properties.comments = "Legalsite", ""
    properties.created = properties.modified = timezone.now()
    writer = _DocumentWriter(document, analysis.language == "ar")
    _write_record(writer, analysis, name)
    if library.warning:
        writer.line(None, (library.warning, "Strong"))
    _write_parties(writer, analysis)
    _write_brief(writer, analysis, library)
    _write_opinion(writer, analysis)
    saved = BytesIO()
    document.save(saved)
    return saved.getvalue()


def _write_record(writer: _DocumentWriter, analysis: Analysis, name: str) -> None:
    facts = record.describe(analysis)
    if facts.court:
        writer.line("Centred", facts.court.in_words)
    writer.line("Title", name)
    writer.line("Centred", " · ".join(fact.in_words for fact in facts.references))
    if facts.outcome:
        writer.line("Centred", (facts.outcome.in_words, "Strong"), f" {facts.outcome.note or ''}".rstrip())
    for notice in facts.notices:
        writer.line("Centred", (notice, "Strong"))
    for row in facts.rows:
        writer.line("Note", (f"{row.label}: ", "Strong"), "; ".join(fact.in_words for fact in row.facts))


def _write_parties(writer: _DocumentWriter, analysis: Analysis) -> None:
    writer.line("Heading1", "Parties")
    for group in parties.describe(analysis).groups:
        writer.line("Note", (group.heading, "Strong"))
        for entity in (card.entity for card in group.cards):
            role = f", {entity.role}" if entity.role else ""
            writer.line("Note", (entity.name, _style_of(entity)), role, " (uncertain)" * entity.uncertain)
        if group.has_unnamed:
            writer.line("Note", "And others, whom the caption does not name.")
    for reason in analysis.review_reasons:
        writer.line("Note", ("To review: ", "Strong"), reason)
    writer.line("Note", (_COLOPHON, "Emphasis"))


def _write_brief(writer: _DocumentWriter, analysis: Analysis, library: FromLibrary) -> None:
    if not analysis.brief:
        return
    styles = {entity.id: _style_of(entity) for entity in analysis.entities}
    writer.line("Heading1", "Brief")
    if vote := brief_layout.vote_in_words(analysis):
        writer.line(None, ("Vote: ", "Strong"), vote)
    for heading, spans in brief.sections(analysis):
        writer.line(None, (heading, "Strong"))
        for span in spans:
            runs = _runs(analysis.paragraphs[span.paragraph], styles, span.start, span.end)
            cited = brief.cite_sentence(analysis, span, library)
            writer.line("Quotation", *runs, (f" {cited.citation}", "Emphasis"))
    writer.line("Note", (brief.CAUTION, "Emphasis"))


def _write_opinion(writer: _DocumentWriter, analysis: Analysis) -> None:
    styles = {entity.id: _style_of(entity) for entity in analysis.entities}
    labels = {
        entry.paragraph: entry.label
        for entry in outline.outline(analysis)
        if entry.kind in ("dissent", "concurrence")
    }
    writer.line("Heading1", "Opinion")
    for index, paragraph in enumerate(analysis.paragraphs):
        if index in labels:
            writer.line("Heading1", f"{labels[index]} (not the opinion of the court)")
        usual = "Centred" if paragraph.section == Section.CAPTION else None
        writer.line(_STYLE_OF_KIND.get(paragraph.kind, usual), *_runs(paragraph, styles))


def _runs(
    paragraph: AnalysedParagraph, styles: dict[int, str | None], start: int = 0, end: int | None = None
) -> list[Run]:
    runs: list[Run] = []
    done, text = start, paragraph.text[:end]
    for mention in paragraph.mentions:
        if (style := styles[mention.entity]) and start <= mention.start < len(text):
            runs += [(text[done : mention.start], None), (text[mention.start : mention.end], style)]
            done = mention.end
    return [*runs, (text[done:], None)]


def _style_of(entity: Entity) -> str | None:
    sides = filter(None, (entity.side, side_in_main_appeal(entity)))
    return entity.side and "".join(side.capitalize() for side in sides) + "Uncertain" * entity.uncertain


def _define_styles(document: Document) -> None:
    """As styles, so that a reader can change or remove all the colours at once."""
    styles = document.styles
    for name in ("Centred", "Quotation", "Note"):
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
    quotation = styles["Quotation"].paragraph_format
    quotation.left_indent = quotation.right_indent = Inches(0.5)
    for name, (tint, underline, colour) in _MARKS.items():
        for suffix in ("Uncertain", ""):
            style = styles.add_style(name + suffix, WD_STYLE_TYPE.CHARACTER)
            style.font.underline = underline
            style.element.rPr.u.set(qn("w:color"), colour)
        style.element.rPr.append(OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:fill"): tint}))
