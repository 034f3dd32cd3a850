"""Keeps files in Postgres, a chunk at a time."""

from collections.abc import Iterator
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


def store(stream: IO[bytes]) -> StoredFile:
    """Call it inside a transaction, so that a file is never left half stored."""
    stream.seek(0)
    is_pdf = b"%PDF-" in stream.read(_PDF_HEADER_WITHIN)
    file = StoredFile.objects.create(size=size_of(stream), is_pdf=is_pdf)
    for position, data in enumerate(pieces(stream)):
        Chunk.objects.create(file=file, position=position, data=data)
    return file


def fetch(file: StoredFile) -> Iterator[bytes]:
    for pk in file.chunks.order_by("position").values_list("pk", flat=True):
        yield bytes(Chunk.objects.get(pk=pk).data)
