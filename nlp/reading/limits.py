"""What one file may cost. Each limit is checked before the work that it bounds."""

from nlp.reading.errors import TooLargeError

MEGABYTE = 1024 * 1024

MAX_BYTES = 100 * MEGABYTE
MAX_PAGES = 2_000
MAX_SCANNED_PAGES = 300
MAX_PIXELS = 80_000_000  # of one picture; a letter page at 600 dots an inch has 34 million
MAX_UNPACKED_BYTES = 300 * MEGABYTE  # of a DOCX or an ODT, which are ZIPs
MAX_EMAIL_PARTS = 200
MAX_CHARACTERS = 10_000_000  # 2,000 pages of small print
MAX_PARAGRAPHS = 250_000
MAX_PROGRAM_SECONDS = 120  # one conversion, or one scanned page


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"This file is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise TooLargeError(f"This text is longer than the limit of {MAX_CHARACTERS:,} characters.")


def check_paragraphs(paragraphs: int) -> None:
    if paragraphs > MAX_PARAGRAPHS:
        raise TooLargeError(f"This text has more than the limit of {MAX_PARAGRAPHS:,} paragraphs.")


def check_pages(pages: int) -> None:
    if pages > MAX_PAGES:
        raise TooLargeError(f"This file has {pages:,} pages; the limit is {MAX_PAGES:,}.")


def check_scanned_pages(pages: int) -> None:
    if pages > MAX_SCANNED_PAGES:
        raise TooLargeError(f"This file has more scanned pages than the limit of {MAX_SCANNED_PAGES}.")


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise TooLargeError(
            f"This file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB."
        )
