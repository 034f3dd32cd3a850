"""ZIP archives."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cases.bundles.clutter import without_clutter
from cases.bundles.members import BundledFile, Member
from legalsite.errors import RefusedError, UploadTooLargeError
from legalsite.limits import MAX_BUNDLE_FILES, MAX_UNPACKED_BYTES, TOO_MANY_FILES, too_large

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # Word's and OpenDocument's files are ZIPs too
_LARGEST_DIRECTORY = MAX_BUNDLE_FILES * 1024
_ENCRYPTED = 0x1
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


class _CappedReads:
    """`ZipFile` reads the whole directory at once and makes an object of each entry, which for
    millions of entries would take gigabytes. This refuses that read."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._read, self.seek, self.tell = stream.read, stream.seek, stream.tell

    def read(self, size: int = -1) -> bytes:
        if size > _LARGEST_DIRECTORY:
            raise UploadTooLargeError(TOO_MANY_FILES)
        return self._read(size)


def is_archive(stream: IO[bytes]) -> bool:
    """Raises for one past the limits."""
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
    wanted = without_clutter(archive.namelist())
    return [
        file for file in archive.infolist() if file.filename in wanted and not file.filename.endswith("/")
    ]


def members(stream: IO[bytes], name: str) -> Iterator[Member | BundledFile]:
    with ZipFile(stream) as archive:
        for file in _files_in(archive):
            yield _member(archive, file)


def _member(archive: ZipFile, file: ZipInfo) -> Member | BundledFile:
    if file.flag_bits & _ENCRYPTED:
        error = "The ZIP is protected by a password. Unpack it, and upload the files."
    elif file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others inflate without a bound
        error = "The ZIP uses an unusual kind of compression. Unpack it, and upload the files."
    else:
        try:
            return Member(file.filename, archive.open(file), file.file_size)
        except _DAMAGED:
            error = "This file is damaged inside the ZIP."
    return BundledFile(file.filename, error=error)
