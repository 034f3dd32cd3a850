"""Files that hold other files or many opinions: archives, bulk files and emails, also one inside another."""

import bz2
import gzip
import io
import lzma
import tarfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any, cast
from zipfile import BadZipFile

from cases.bundles import records, tables, zips
from cases.bundles.clutter import is_clutter
from cases.bundles.members import BundledFile, Member, Meter, in_memory
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES, too_large
from nlp.reading import ReadError, mail

__all__ = ["BundledFile", "entries", "is_bundle"]

_Opener = Callable[[IO[bytes], str], Iterator[Member | BundledFile]]

_COMPRESSIONS: dict[tuple[bytes, ...], Callable[[IO[bytes]], Any]] = {
    (b"\x1f\x8b\x08",): gzip.open,
    tuple(b"BZh%d1AY" % level for level in range(1, 10)): bz2.open,
    (b"\xfd7zXZ\0",): lzma.open,
}
_TAR_SIGNATURE = slice(257, 262)
_DEEPEST = 4  # as in an email with a ZIP of compressed bulk files
_DAMAGE = (BadZipFile, tarfile.TarError, lzma.LZMAError, zlib.error, EOFError, OSError, ValueError)


def is_bundle(stream: IO[bytes]) -> bool:
    """Decided by content. Raises for a ZIP past the limits, without unpacking any of it."""
    return _opener(stream) is not None


def entries(stream: IO[bytes], name: str, most_bytes: int | None = None) -> Iterator[BundledFile]:
    """Each opinion in a file, which may be the file itself. Raises once `most_bytes` are unpacked."""
    return _entries(Member(name, stream), Meter(most_bytes), depth=0)


def _entries(file: Member, meter: Meter, depth: int) -> Iterator[BundledFile]:
    try:
        stream = meter.counted(file.stream) if depth else file.stream
        if depth and _needs_random_access(stream):
            stream = in_memory(stream)
        opener = _opener(stream, depth)
        if opener is None:
            yield _whole(file, stream)
            return
        inner = None
        for inner in opener(stream, file.name):
            yield from _entries(inner, meter, depth + 1) if isinstance(inner, Member) else [inner]
        if inner is None:
            raise RefusedError("There are no opinions in this file.")
    except RefusedError as error:
        if meter.is_past_limit:
            raise
        yield BundledFile(file.name, error=str(error))
    except _DAMAGE:
        yield BundledFile(file.name, error="This file is damaged or incomplete. Download it again.")


def _whole(file: Member, stream: IO[bytes]) -> BundledFile:
    if (file.size or 0) > MAX_FILE_BYTES:
        raise RefusedError(too_large("file", MAX_FILE_BYTES))
    return BundledFile(file.name, in_memory(stream).getvalue())


def _needs_random_access(stream: IO[bytes]) -> bool:
    """To go back in a compressed stream is to unpack it again from its start."""
    return _head(stream).startswith(zips.SIGNATURES)


def _head(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    head = stream.read(mail.HEADERS_BYTES)
    stream.seek(0)
    return head


def _opener(stream: IO[bytes], depth: int = 0) -> _Opener | None:
    """It leaves the stream at its start."""
    head = _head(stream)
    opener: _Opener | None
    if depth > _DEEPEST:
        raise RefusedError("This file is packed inside too many others. Unpack it, and upload the files.")
    if head.startswith(zips.SIGNATURES):
        opener = zips.members if zips.is_archive(stream) else None
    elif decompress := next((how for signs, how in _COMPRESSIONS.items() if head.startswith(signs)), None):
        opener = partial(_decompressed, decompress)
    elif head[_TAR_SIGNATURE] == b"ustar" and b"\0" in head[:100]:
        opener = _tar_members
    elif mail.is_email(head):
        found = _enclosures(stream)
        holds_many = len(found) > 1 or any(
            not each.is_message and _opener(io.BytesIO(each.content), depth + 1) for each in found
        )
        opener = _email_members if holds_many else None
    else:
        opener = records.opener(stream, head) or (tables.rows if tables.is_table(head) else None)
    stream.seek(0)
    return opener


def _decompressed(decompress: Callable[[IO[bytes]], Any], stream: IO[bytes], name: str) -> Iterator[Member]:
    yield Member(name, cast(IO[bytes], decompress(stream)))


def _tar_members(stream: IO[bytes], name: str) -> Iterator[Member | BundledFile]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for file in archive:
            if not file.isfile() or is_clutter(file.name):
                continue
            if file.size > MAX_FILE_BYTES:
                yield BundledFile(file.name, error=too_large("file", MAX_FILE_BYTES))
            else:
                yield Member(file.name, io.BytesIO(cast(IO[bytes], archive.extractfile(file)).read()))


def _enclosures(stream: IO[bytes]) -> list[mail.Enclosure]:
    try:
        return mail.enclosures(in_memory(stream).getvalue())
    except ReadError as error:
        raise RefusedError(str(error)) from error
    except RecursionError as error:
        raise RefusedError("This email is nested too deeply to be read.") from error


def _email_members(stream: IO[bytes], name: str) -> Iterator[Member]:
    return (Member(f"{name}, {found.name}", io.BytesIO(found.content)) for found in _enclosures(stream))
