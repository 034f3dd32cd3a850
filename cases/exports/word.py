"""A case as a Word document: its record, parties and brief, and the opinion in the colours of its page."""

from cases.exports import brief
from cases.exports.from_library import NOTHING, FromLibrary
from cases.exports.word_writer import DocumentWriter, Run
from cases.pages import outline, parties, record
from nlp import brief_layout
from nlp.analysis import AnalysedParagraph, Analysis, Entity, Section
from nlp.cross_appeals import side_in_main_appeal
from nlp.document import ParagraphKind

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"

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


def render(analysis: Analysis, name: str, library: FromLibrary = NOTHING) -> bytes:
    writer = DocumentWriter(name, is_arabic=analysis.language == "ar")
    _write_record(writer, analysis, name)
    if library.warning:
        writer.line(None, (library.warning, "Strong"))
    _write_parties(writer, analysis)
    _write_brief(writer, analysis, library)
    _write_opinion(writer, analysis)
    return writer.content()


def _write_record(writer: DocumentWriter, analysis: Analysis, name: str) -> None:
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


def _write_parties(writer: DocumentWriter, analysis: Analysis) -> None:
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


def _write_brief(writer: DocumentWriter, analysis: Analysis, library: FromLibrary) -> None:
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


def _write_opinion(writer: DocumentWriter, analysis: Analysis) -> None:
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
