"""PDF. Each page is read from its text layer or, where that is missing or gibberish, from its picture."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.document import Document
from nlp.lexicon.language import is_arabic
from nlp.lexicon.lists import word_set
from nlp.reading.errors import DamagedFileError, EmptyFileError, EncryptedFileError, TooLargeError
from nlp.reading.layout import layout_document
from nlp.reading.layout.page import Line, Page, Rule, lines_of
from nlp.reading.limits import MAX_SCANNED_PAGES, check_length, check_pages
from nlp.reading.pdf.arabic import mirrored, right_to_left_words
from nlp.reading.pdf.glyphs import UNREADABLE, glyphs_of
from nlp.reading.pdf.ocr import Scanner
from nlp.reading.pdf.words import lines_from
from nlp.reading.stamps import is_filing_stamp

_DAMAGED = "This PDF is damaged or incomplete. Download or save it again."
_PLAUSIBLE_WORD = re.compile(r"\W{0,3}(?:[^\W\d_]+(?:[-'’.—/][^\W\d_]+)*|[\d\W]+)[\W\d¹²³⁴-⁹⁰]{0,6}")
_VOWEL = re.compile(r"[aeiouy]", re.IGNORECASE)
_COMMON_WORDS = word_set("the of and to in for is that v. court de la")
_FEW_WORDS = 40
_OUTLINED_LETTERS = 200  # drawn shapes on a page without text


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
            if _is_scan(page, pages[-1].lines):
                scans.append(index)
        characters += sum(len(line.text) for line in pages[-1].lines)
        check_length(characters)
        if len(scans) > MAX_SCANNED_PAGES:
            raise TooLargeError(f"This PDF has more scanned pages than the limit of {MAX_SCANNED_PAGES}.")
    scanner = Scanner()
    for index in scans:
        with closing(pdf[index]) as page:
            words = scanner.words_of(page)
        if not words:
            unread.append(index + 1)
        if words or _is_gibberish(pages[index].lines):
            arabic = is_arabic("".join(word.text for word in words))
            # The text layer's stamp is exact, where the recognised one may not be.
            stamps = tuple(line for line in pages[index].lines if is_filing_stamp(line.text))
            pages[index] = Page(index + 1, stamps + lines_of(mirrored(words) if arabic else words))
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


def _is_scan(page: pdfium.PdfPage, lines: Sequence[Line]) -> bool:
    lines = [line for line in lines if not is_filing_stamp(line.text)]
    if _is_gibberish(lines):
        return True
    words = sum(len(line.words) for line in lines)
    if words >= _FEW_WORDS:
        return False
    pictures = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    if covered > 0.3 * page.get_width() * page.get_height() or (pictures and words < 3):
        return True
    return sum(1 for _ in page.get_objects([raw.FPDF_PAGEOBJ_PATH])) > _OUTLINED_LETTERS


def _is_gibberish(lines: Sequence[Line]) -> bool:
    """A font without a map to Unicode gives control codes, stray symbols or shifted letters."""
    words = [word.text for line in lines for word in line.words]
    text = "".join(words)
    if 10 * text.count(UNREADABLE) > len(text):
        return True
    if (
        len(text) < 100
        or is_arabic(text)
        or 25 * sum(word.lower() in _COMMON_WORDS for word in words) > len(words)
    ):
        return False
    plausible = sum(len(word) for word in words if len(word) < 30 and _PLAUSIBLE_WORD.fullmatch(word))
    letters = sum(character.isalpha() for character in text)
    return plausible < 0.6 * len(text) or len(_VOWEL.findall(text)) < 0.24 * letters
