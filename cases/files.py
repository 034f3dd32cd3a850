"""Keeps files in Postgres, a chunk at a time."""

import codecs
import hashlib
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain
from typing import IO

from cases.models import Chunk, StoredFile
from legalsite.limits import MB

CHUNK_BYTES = MB
_PDF_HEADER_WITHIN = 1024


def size_of(stream: IO[bytes]) -> int:
    return stream.seek(0, 2)


def pieces(stream: IO[bytes]) -> Iterator[bytes]:
    stream.seek(0)
    return iter(lambda: stream.read(CHUNK_BYTES), b"")


def store(stream: IO[bytes], text_digest: str | None = None) -> StoredFile:
    """Call it inside a transaction, so that a file is never left half stored."""
    stream.seek(0)
    is_pdf = _is_pdf(stream.read(_PDF_HEADER_WITHIN))
    file = StoredFile.objects.create(size=size_of(stream), is_pdf=is_pdf, text_digest=text_digest)
    for position, data in enumerate(pieces(stream)):
        Chunk.objects.create(file=file, position=position, data=data)
    return file


def fetch(file: StoredFile) -> Iterator[bytes]:
    for pk in file.chunks.order_by("position").values_list("pk", flat=True):
        yield bytes(Chunk.objects.get(pk=pk).data)


def add_text_digest(file: StoredFile) -> None:
    if not (file.text_digest or file.is_pdf):
        StoredFile.objects.filter(pk=file.pk).update(text_digest=text_digest(fetch(file)))


def text_digest(content: Iterable[bytes]) -> str | None:
    """The same for a text however its lines end, and with or without a byte order mark. None for other files.

    Digests are stored, so a change here needs a migration.
    """
    chunks, digest, line_ends = iter(content), hashlib.sha256(), 0
    first = next(chunks, b"")
    if _is_pdf(first):
        return None
    is_wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")("surrogateescape")
    lines = IncrementalNewlineDecoder(decoder, translate=True)
    try:
        for chunk in chain([first], chunks, [b""]):
            text = lines.decode(chunk, final=not chunk)
            if "\0" in text:
                return None
            if body := text.rstrip("\n"):  # line ends count only once something follows them
                digest.update(("\n" * line_ends + body).encode(errors="surrogateescape"))
                line_ends = 0
            line_ends += len(text) - len(body)
    except UnicodeError:
        return None
    return digest.hexdigest()


def _is_pdf(start: bytes) -> bool:
    return b"%PDF-" in start[:_PDF_HEADER_WITHIN]
