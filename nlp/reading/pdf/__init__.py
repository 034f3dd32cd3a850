"""PDF. Each page is read from its text layer or, where that is missing or gibberish, from its picture."""

from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.document import Document
from nlp.lexicon.language import is_arabic
from nlp.reading.errors import DamagedFileError, EmptyFileError, EncryptedFileError
from nlp.reading.layout import layout_document
from nlp.reading.layout.page import Page, Rule, lines_of
from nlp.reading.limits import check_length, check_pages, check_scanned_pages
from nlp.reading.ocr import Scanner, scale_for
from nlp.reading.pdf.arabic import right_to_left_words
from nlp.reading.pdf.glyphs import glyphs_of
from nlp.reading.pdf.scans import is_scan, is_scan_better
from nlp.reading.pdf.words import lines_from
from nlp.reading.stamps import is_filing_stamp

_DAMAGED = "This PDF is damaged or incomplete. Download or save it again."


def pdf_document(source: bytes) -> Document:
    # PDFium would repair a cut file, and quietly give the pages that arrived.
    _, end, after_end = source.rpartition(b"%%EOF")
    if not end or b" obj" in after_end:
        raise DamagedFileError(_DAMAGED)
    try:
        with closing(pdfium.PdfDocument(source[source.index(b"%PDF-") :])) as pdf:
            check_pages(len(pdf))
            pages, unread = _read_pages(pdf)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise EncryptedFileError("This PDF is encrypted. Save a copy without its password.") from error
        raise DamagedFileError(_DAMAGED) from error
    if not any(page.lines for page in pages):
        raise EmptyFileError(
            "This PDF has no legible text: its pages are blank, or pictures of something else."
        )
    return replace(layout_document(pages), unread_pages=tuple(unread))


def _read_pages(pdf: pdfium.PdfDocument) -> tuple[list[Page], list[int]]:
    """The pages, and the numbers of the scanned ones that gave no text."""
    pages, scans, unread, characters = [], [], [], 0
    for index in range(len(pdf)):
        with closing(pdf[index]) as page:
            pages.append(_text_layer(page, index + 1))
            if is_scan(page, pages[-1].lines):
                scans.append(index)
        characters += sum(len(line.text) for line in pages[-1].lines)
        check_length(characters)
        check_scanned_pages(len(scans))
    scanner = Scanner()
    for index in scans:
        with closing(pdf[index]) as page:
            scale = scale_for(*page.get_size())
            lines = scanner.lines_in(page.render(scale=scale, grayscale=True).to_pil(), scale)
        if not lines:
            unread.append(index + 1)
        if is_scan_better(lines, pages[index].lines):
            # The text layer's stamp is exact, where the recognised one may not be.
            stamps = tuple(line for line in pages[index].lines if is_filing_stamp(line.text))
            pages[index] = Page(index + 1, stamps + lines)
    return pages, unread


def _text_layer(page: pdfium.PdfPage, number: int) -> Page:
    glyphs = glyphs_of(page)
    rules = _rules(page)
    if is_arabic("".join(glyph.text for glyph in glyphs)):
        rules = tuple(Rule(-rule.right, -rule.left, rule.y) for rule in rules)
        return Page(number, lines_of(right_to_left_words(glyphs)), rules)
    return Page(number, lines_from(glyphs), rules)


def _rules(page: pdfium.PdfPage) -> tuple[Rule, ...]:
    boxes = (path.get_bounds() for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    return tuple(
        Rule(left, right, -top) for left, bottom, right, top in boxes if top - bottom < 4 < right - left
    )
