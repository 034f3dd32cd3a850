"""What comes out of a bundle, and the limits on how much may."""

import io
from dataclasses import dataclass
from typing import IO, Any, cast

from legalsite.errors import UploadTooLargeError
from legalsite.limits import MAX_FILE_BYTES, MB, too_large


@dataclass(frozen=True, slots=True)
class BundledFile:
    """One opinion's file, or the reason why it cannot be had."""

    name: str
    content: bytes = b""
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Member:
    """A file that has not been looked into yet. It may be a bundle itself."""

    name: str
    stream: IO[bytes]
    size: int | None = None  # as its archive claims


def in_memory(stream: IO[bytes]) -> io.BytesIO:
    stream.seek(0)
    copy = io.BytesIO()
    while piece := stream.read(MB):
        copy.write(piece)
        if copy.tell() > MAX_FILE_BYTES:
            raise UploadTooLargeError(too_large("file", MAX_FILE_BYTES))
    return copy


class Meter:
    """Counts what is unpacked at every level of one bundle, since a compressed file states no size."""

    def __init__(self, most_bytes: int | None) -> None:
        self._most_bytes, self._bytes = most_bytes, 0

    @property
    def is_past_limit(self) -> bool:
        return self._most_bytes is not None and self._bytes > self._most_bytes

    def counted(self, stream: IO[bytes]) -> IO[bytes]:
        return cast(IO[bytes], io.BufferedReader(_CountedStream(stream, self)))

    def add(self, size: int) -> None:
        self._bytes += size
        if self._most_bytes is not None and self.is_past_limit:
            raise UploadTooLargeError(
                f"{too_large('unpacked file', self._most_bytes)} The rest was not read."
            )


class _CountedStream(io.RawIOBase):
    """What is read again after going back is counted once."""

    def __init__(self, stream: IO[bytes], meter: Meter) -> None:
        self._stream, self._meter, self._furthest = stream, meter, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        piece = self._stream.read(len(buffer))
        buffer[: len(piece)] = piece
        beyond = max(self._stream.tell() - self._furthest, 0)
        self._furthest += beyond
        self._meter.add(beyond)
        return len(piece)
