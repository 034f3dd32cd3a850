"""Turns a file's bytes into a `Document`. The parsers are imported on first use."""

from nlp.document import Document
from nlp.reading.errors import DamagedFileError, ReadError
from nlp.reading.limits import check_size

__all__ = ["ReadError", "read", "read_text"]


def read(source: bytes) -> Document:
    """Raises `ReadError`, whose text names the cause. Not thread-safe, because PDFium is not."""
    check_size(len(source))
    from nlp.reading.formats import read_bytes

    try:
        return read_bytes(source)
    except RecursionError as error:
        raise DamagedFileError("This file's markup is nested too deeply to be read.") from error


def read_text(text: str) -> Document:
    """Reads pasted text exactly as it would be read from a file."""
    from nlp.reading.text import text_document

    return text_document(text)
