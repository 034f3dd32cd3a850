"""Tells which pages of a PDF must be read from their pictures."""

import re
from collections.abc import Sequence

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageDraw

from nlp.lexicon.language import is_arabic
from nlp.lexicon.lists import word_set
from nlp.reading.layout.page import Line
from nlp.reading.pdf.glyphs import UNREADABLE
from nlp.reading.stamps import is_filing_stamp

_PLAUSIBLE_WORD = re.compile(r"\W{0,3}(?:[^\W\d_]+(?:[-'’.—/][^\W\d_]+)*|[\d\W]+)[\W\d¹²³⁴-⁹⁰]{0,6}")
_VOWEL = re.compile(r"[aeiouy]", re.IGNORECASE)
_COMMON_WORDS = word_set("the of and to in for is that v. court de la")
_FEW_WORDS = 40
_LONGEST_LEGEND = 250  # words of a certificate or a notice, typed over a scan
_OUTLINED_LETTERS = 200  # drawn shapes on a page without text
_DARK = 160  # of 255


def is_scan(page: pdfium.PdfPage, lines: Sequence[Line]) -> bool:
    lines = [line for line in lines if not is_filing_stamp(line.text)]
    if is_gibberish(lines):
        return True
    words = count_words(lines)
    if words >= _LONGEST_LEGEND:
        return False
    pictures = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    is_covered = covered > 0.3 * page.get_width() * page.get_height()
    if words >= _FEW_WORDS:
        return is_covered and _has_ink_beyond_text(page)
    if is_covered or (pictures and words < 3):
        return True
    return sum(1 for _ in page.get_objects([raw.FPDF_PAGEOBJ_PATH])) > _OUTLINED_LETTERS


def is_scan_better(scanned: Sequence[Line], typed: Sequence[Line]) -> bool:
    """A text layer is exact, so it gives way only to a reading that has much more in it."""
    words = count_words([line for line in typed if not is_filing_stamp(line.text)])
    more = count_words(scanned) - count_words(typed)
    return is_gibberish(typed) or (bool(scanned) and (words < _FEW_WORDS or more > 0.1 * words))


def count_words(lines: Sequence[Line]) -> int:
    return sum(len(line.words) for line in lines)


def _has_ink_beyond_text(page: pdfium.PdfPage) -> bool:
    """The text layer of a searchable scan lies over all of its ink. A typed legend does not."""
    bitmap = page.render(scale=1000 / max(*page.get_size(), 1), grayscale=True)
    picture, places, text = bitmap.to_pil().copy(), bitmap.get_posconv(page), page.get_textpage()
    everywhere, eraser = _ink(picture), ImageDraw.Draw(picture)
    for box in map(text.get_rect, range(text.count_rects())):
        across, down = zip(places.to_bitmap(*box[:2]), places.to_bitmap(*box[2:]), strict=True)
        eraser.rectangle((min(across) - 4, min(down) - 4, max(across) + 4, max(down) + 4), "white")
    return 4 * _ink(picture) > everywhere


def _ink(picture: Image.Image) -> int:
    return sum(picture.histogram()[:_DARK])


def is_gibberish(lines: Sequence[Line]) -> bool:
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
