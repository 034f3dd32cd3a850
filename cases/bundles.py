"""Files that hold many opinions: ZIP archives, and JSONL bulk files with one opinion a line."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from legalsite.errors import RefusedError, UploadTooLargeError
from legalsite.limits import MAX_BUNDLE_FILES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB, too_large

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # Word's and OpenDocument's files are ZIPs too
_LARGEST_DIRECTORY = MAX_BUNDLE_FILES * 1024
_ENCRYPTED = 0x1
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_JSON_OBJECT = re.compile(rb'\s*\{ *"')
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)
_SYSTEM_FILES = {"__MACOSX", "Thumbs.db", "desktop.ini"}

TOO_MANY_FILES = f"It holds more than the limit of {MAX_BUNDLE_FILES:,} files."


@dataclass(frozen=True, slots=True)
class BundledFile:
    """One file of a bundle, or the reason why it cannot be had."""

    name: str
    content: bytes = b""
    error: str | None = None


def is_bundle(stream: IO[bytes]) -> bool:
    """Decided by content. Raises for a ZIP past the limits, without unpacking any of it."""
    return _is_archive(stream) or _is_json_lines(stream)


def entries(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    return _members(stream) if _is_archive(stream) else _lines(stream, name)


def is_clutter(path: PurePosixPath) -> bool:
    """What operating systems and Word leave in folders."""
    parts = set(path.parts) - {".."}
    return any(part.startswith((".", "~$")) or part in _SYSTEM_FILES for part in parts)


class _CappedReads:
    """`ZipFile` reads the whole directory at once and makes an object of each entry, which for
    millions of entries would take gigabytes. This refuses that read."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._read, self.seek, self.tell = stream.read, stream.seek, stream.tell

    def read(self, size: int = -1) -> bytes:
        if size > _LARGEST_DIRECTORY:
            raise UploadTooLargeError(TOO_MANY_FILES)
        return self._read(size)


def _is_archive(stream: IO[bytes]) -> bool:
    stream.seek(0)
    if stream.read(4) not in _ZIP_SIGNATURES:
        return False
    with suppress(*_DAMAGED):  # the reader will say what is wrong with it
        archive = ZipFile(cast(IO[bytes], _CappedReads(stream)))
        if not _DOCUMENT_PARTS & set(archive.namelist()):
            _check_limits(_files_in(archive))
            return True
    return False


def _check_limits(files: list[ZipInfo]) -> None:
    if not files:
        raise RefusedError("The ZIP has no files in it.")
    if len(files) > MAX_BUNDLE_FILES:
        raise UploadTooLargeError(TOO_MANY_FILES)
    if sum(file.file_size for file in files) > MAX_UNPACKED_BYTES:
        raise UploadTooLargeError(too_large("unpacked ZIP", MAX_UNPACKED_BYTES))


def _files_in(archive: ZipFile) -> list[ZipInfo]:
    named = (file for file in archive.infolist() if not file.filename.endswith("/"))
    return [file for file in named if not is_clutter(PurePosixPath(file.filename))]


def _members(stream: IO[bytes]) -> Iterator[BundledFile]:
    with ZipFile(stream) as archive:
        for file in _files_in(archive):
            yield _member(archive, file)


def _member(archive: ZipFile, file: ZipInfo) -> BundledFile:
    if file.file_size > MAX_FILE_BYTES:
        error = too_large("file", MAX_FILE_BYTES)
    elif file.flag_bits & _ENCRYPTED:
        error = "The ZIP is protected by a password. Unpack it, and upload the files."
    elif file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others inflate without a bound
        error = "The ZIP uses an unusual kind of compression. Unpack it, and upload the files."
    else:
        try:
            with archive.open(file) as member:
                return BundledFile(file.filename, member.read(file.file_size + 1))
        except _DAMAGED:
            error = "This file is damaged inside the ZIP."
    return BundledFile(file.filename, error=error)


def _is_json_lines(stream: IO[bytes]) -> bool:
    """Whether a whole JSON object on the first line is followed by the start of another."""
    stream.seek(0)
    piece = stream.readline(MB).removeprefix(_BYTE_ORDER_MARK)
    if not _JSON_OBJECT.match(piece):
        return False
    ending = piece.rstrip()
    while not piece.endswith(b"\n") and (piece := stream.readline(MB)):
        ending = piece.rstrip() or ending
    return ending.endswith(b"}") and bool(_JSON_OBJECT.match(stream.read(1024)))


def _lines(stream: IO[bytes], name: str) -> Iterator[BundledFile]:
    stream.seek(0)
    for number in count(1):
        line = stream.readline(MAX_FILE_BYTES + 1)
        label = f"{name}, line {number}"
        if not line:
            return
        if len(line) > MAX_FILE_BYTES:
            while line and not line.endswith(b"\n"):
                line = stream.readline(MB)
            yield BundledFile(label, error=too_large("line", MAX_FILE_BYTES))
        elif content := line.removeprefix(_BYTE_ORDER_MARK).strip():
            yield BundledFile(label, content)
