"""A matter as one Word document: its quotations in order, and then its other cases."""

from collections.abc import Iterator

from django.http import HttpResponse
from django.utils import dateformat, timezone

from cases import publishing
from cases.exports import downloads, word
from cases.exports.citations import CitationParts, citation_parts
from cases.exports.from_library import from_library
from cases.exports.word_writer import DocumentWriter, Run
from cases.index.citations.warnings import CaseWarning, gravest_warnings
from cases.matters import passages
from cases.models import Matter, SavedCase, SavedPassage

_IN_TRASH = "This case is in the trash, so the library no longer checks how later cases treat it."
_COLOPHON = (
    "The quotations are the courts’ words, and the notes are your team’s. Software made the citations. "
    "A warning rests on your library only, so a case without one may not be good law."
)


def download(matter: Matter) -> HttpResponse:
    return downloads.attachment(matter, "docx", render(matter), word.CONTENT_TYPE)


def render(matter: Matter) -> bytes:
    writer = DocumentWriter(matter.name)
    writer.line("Title", matter.name)
    writer.line("Centred", f"{matter.team} · {dateformat.format(timezone.now(), 'j F Y')}")
    if matter.note:
        writer.line(None, matter.note)
    _write_passages(writer, matter)
    _write_cases(writer, matter)
    writer.line("Note", (_COLOPHON, "Emphasis"))
    return writer.content()


def _write_passages(writer: DocumentWriter, matter: Matter) -> None:
    for number, one in enumerate(passages.cited(matter.passages.prefetch_related("case")), 1):
        if number == 1:
            writer.line("Heading1", "Passages")
        parts, label = one.parts, (f"{number}. ", "Strong")
        if parts.is_block:
            for index, words in enumerate(str(parts.quotation).split("\n\n")):
                writer.line("Quotation", *[label] * (index == 0), words)
            writer.line(None, *_citation(parts))
        else:
            writer.line(None, label, f"{parts.quotation} ", *_citation(parts))
        _write_remarks(writer, one.saved, one.warning, parts.caution)


def _write_cases(writer: DocumentWriter, matter: Matter) -> None:
    """Those that are quoted too, since a case has a note of its own."""
    saved_cases = matter.saved_cases.select_related("case").order_by("saved_at", "pk")
    warnings = gravest_warnings(list(saved_cases.values_list("case", flat=True)))
    for index, saved in enumerate(saved_cases.iterator(chunk_size=20)):
        if index == 0:
            writer.line("Heading1", "Cases")
        if analysis := publishing.current(saved.case):
            parts = citation_parts(analysis, library=from_library(saved.case))
            writer.line(None, *_citation(parts))
            _write_remarks(writer, saved, warnings.get(saved.case_id), parts.caution)
        else:
            writer.line(None, str(saved.case))
            _write_remarks(writer, saved, None, "This case has not been analysed.")


def _write_remarks(
    writer: DocumentWriter, saved: SavedCase | SavedPassage, warning: CaseWarning | None, caution: str | None
) -> None:
    if saved.case.deleted_at:
        writer.line("Remark", (_IN_TRASH, "Strong"))
    if warning:
        writer.line("Remark", (warning.in_words, "Strong"))
    if saved.note:
        writer.line("Remark", ("Note: ", "Strong"), saved.note)
    if caution:
        writer.line("Remark", (f"To check: {caution}", "Emphasis"))


def _citation(parts: CitationParts) -> Iterator[Run]:
    for italic, plain in parts.pieces:
        yield from ((words, style) for words, style in ((italic, "Emphasis"), (plain, None)) if words)
