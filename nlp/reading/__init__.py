"""Turns a file's bytes into a `Document`."""

from nlp.document import Document, Paragraph
from nlp.reading.errors import EmptyFileError, ReadError

__all__ = ["ReadError", "read", "read_text"]


def read(source: bytes) -> Document:
    from charset_normalizer import from_bytes

    match = from_bytes(source, cp_isolation=["utf_8", "utf_16", "cp1252", "cp1256"]).best()
    if match is None:
        raise ReadError("This file is not text.")
    return read_text(str(match))


def read_text(text: str) -> Document:
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if not lines:
        raise EmptyFileError("The file has no text in it.")
    return Document(tuple(Paragraph(line) for line in lines))
