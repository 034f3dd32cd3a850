"""Scans and photographs that were saved as pictures. A TIFF may have many pages."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from PIL import Image, ImageOps

from nlp.document import Document
from nlp.reading.errors import DamagedFileError, EmptyFileError, TooLargeError
from nlp.reading.layout import layout_document
from nlp.reading.layout.page import Page
from nlp.reading.limits import MAX_PIXELS, check_scanned_pages
from nlp.reading.ocr import Scanner, scale_for

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "WEBP")
_PAGE_WIDTH = 612  # points; the resolution that a picture claims is as often a screen's as a scanner's
_MOST_ENLARGED = 2
_DAMAGE = (OSError, EOFError, SyntaxError, TypeError, ValueError, LookupError, struct.error, UserWarning)
_TOO_LARGE = f"This picture is larger than the limit of {MAX_PIXELS // 1_000_000} megapixels."


def picture_document(source: bytes) -> Document:
    scanner = Scanner()
    pages = [Page(number, scanner.lines_in(*picture)) for number, picture in enumerate(_pictures(source), 1)]
    unread = tuple(number for number, page in enumerate(pages, 1) if not page.lines)
    if len(unread) == len(pages):
        raise EmptyFileError("This picture has no legible text.")
    return replace(layout_document(pages), unread_pages=unread)


def _pictures(source: bytes) -> Iterator[tuple[Image.Image, float]]:
    """Each page in grey, with its dots a point."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(source), formats=_FORMATS)
        # The further frames of other formats are previews, or an animation.
        for page in range(_count_pages(image) if image.format == "TIFF" else 1):
            image.seek(page)
            if image.width * image.height > MAX_PIXELS:
                raise TooLargeError(_TOO_LARGE)
            yield _as_page(image)
    except Image.DecompressionBombError as error:
        raise TooLargeError(_TOO_LARGE) from error
    except _DAMAGE as error:
        raise DamagedFileError("This picture is damaged or incomplete. Scan or save it again.") from error


def _count_pages(tiff: Image.Image) -> int:
    pages = 1
    with warnings.catch_warnings(), suppress(EOFError):
        warnings.filterwarnings("error", "Corrupt EXIF")  # Pillow's only sign that later pages were cut off
        while True:
            tiff.seek(pages)
            pages += 1
            check_scanned_pages(pages)
    return pages


def _as_page(image: Image.Image) -> tuple[Image.Image, float]:
    across, down = (float(dots) for dots in image.info.get("dpi", (1, 1)))
    is_fax = across > 1.5 * down > 0  # whose dots are twice as tall as they are wide
    grey = _in_grey(ImageOps.exif_transpose(image))
    width, height = grey.width, grey.height * (2 if is_fax else 1)
    scale = min(width, height) / _PAGE_WIDTH
    zoom = min(scale_for(width / scale, height / scale) / scale, _MOST_ENLARGED)
    return grey.resize((max(round(width * zoom), 1), max(round(height * zoom), 1))), scale * zoom


def _in_grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip to white
        image = image.convert("I").point(lambda value: value / 256)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("L")
