"""The characters of a PDF page's text layer, with where and how each is drawn."""

import ctypes
import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_BOLD_FONT = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
# Tall braces are assembled from pieces that these fonts store under ordinary letters.
_BRACE_FONT = re.compile(rb"MathExtended|BoxDrawing|CMEX", re.IGNORECASE)
_LINE_END_HYPHENS = (0x02, 0xFFFE)
_SYMBOL_FONT = {0xF02A: "*", 0xF0B7: "•", 0xF0A7: "•", 0xF020: " "} | dict.fromkeys(
    range(0xF8E6, 0xF8FF), " "
)
UNREADABLE = "\ufffd"


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    origin: float  # where the pen stood; the box may overhang it


@dataclass(frozen=True, slots=True)
class _GlyphStyle:
    size: float
    bold: bool
    turns: int | None  # quarter turns from upright; None when slanted, as a watermark is
    is_brace: bool


def glyphs_of(page: pdfium.PdfPage) -> list[Glyph]:
    """Text that runs another way than most of the page is a stamp in the margin, and is left out."""
    text_page = page.get_textpage()
    handle = text_page.raw
    box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    styles: dict[bytes, _GlyphStyle] = {}
    found: list[tuple[int | None, Glyph]] = []
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        if code in (0x20, 0x0A, 0x0D) and raw.FPDFText_IsGenerated(handle, index):
            # PDFium's guess at a space sees past an italic letter that leans over the gap.
            if code == 0x20 and found:
                turns, before = found[-1]
                found.append((turns, before._replace(text=" ", left=before.right)))
            continue
        key = bytes(raw.FPDFText_GetTextObject(handle, index))
        style = styles.get(key) or styles.setdefault(key, _style(handle, index))
        if style.is_brace or style.size < 1:
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        left, right, origin, baseline = _upright(box, x.value, y.value, style.turns)
        found.append(
            (
                style.turns,
                Glyph(_character(handle, index, code), left, right, baseline, style.size, style.bold, origin),
            )
        )
    text_page.close()
    usual = Counter(turns for turns, _ in found if turns is not None).most_common(1)
    return [glyph for turns, glyph in found if usual and turns == usual[0][0]]


def _character(handle: object, index: int, code: int) -> str:
    if code in _LINE_END_HYPHENS and raw.FPDFText_IsHyphen(handle, index):
        return "-"
    if code in _SYMBOL_FONT:
        return _SYMBOL_FONT[code]
    if (code < 0x20 and code != 0x09) or 0xD800 <= code <= 0xF8FF or code > 0x10FFFF:
        return UNREADABLE
    return chr(code)


def _style(handle: object, index: int) -> _GlyphStyle:
    matrix, font = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetFontInfo(handle, index, font, len(font), None)
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    return _GlyphStyle(
        size=abs(raw.FPDFText_GetFontSize(handle, index)) * height,
        bold=_BOLD_FONT.search(font.value) is not None,
        turns=round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else None,
        is_brace=_BRACE_FONT.search(font.value) is not None,
    )


def _upright(box: raw.FS_RECTF, x: float, y: float, turns: int | None) -> tuple[float, float, float, float]:
    """Left, right, origin and baseline as the reader holds the page. A PDF's own y grows upward."""
    match turns:
        case 1:
            return box.bottom, box.top, y, x
        case 2:
            return -box.right, -box.left, -x, y
        case 3:
            return -box.top, -box.bottom, -y, -x
        case _:
            return box.left, box.right, x, -y
