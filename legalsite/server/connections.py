"""What the site needs of a connection, beyond what Waitress does."""

import gc
import logging
import socket
import time
from contextlib import suppress

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask
from waitress.utilities import BadRequest

from legalsite import limits

logger = logging.getLogger(__name__)

_DRAIN_SECONDS = 30


class _Request(HTTPRequestParser):  # type: ignore[misc]  # waitress has no types
    """A body is cut off as soon as it is known to be too long. Django then sees its length, and says why."""

    is_cut_off = False

    def received(self, data: bytes) -> int:
        consumed: int = super().received(data)
        if self.body_rcv is not None:
            self._check_length()
        if self.error:
            logger.warning("Invalid request")
        if self.completed:
            self.expect_continue = False
        return len(data) if self.is_cut_off else consumed

    def _check_length(self) -> None:
        body = self.body_rcv
        length = self.content_length or len(body)
        content_type = self.headers.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
        if limits.refusal_of_body(self.path, content_type, length):
            self.headers.update(CONTENT_LENGTH=str(length), CONNECTION="close")
            self.error, self.completed, self.is_cut_off = None, True, True
        elif self.chunked and len(body.control_line) + len(body.trailer) > self.adj.max_request_header_size:
            self.error, self.completed = BadRequest("The body is not in chunks"), True  # these fill memory


class _Answer(WSGITask):  # type: ignore[misc]
    def write(self, data: bytes) -> None:
        super().write(b"" if self.request.command == "HEAD" else data)  # Django leaves this to the server

    def finish(self) -> None:
        super().finish()
        # A long opinion's objects refer to each other, so they would linger while the next one's are made.
        if self.content_bytes_written > limits.MB:
            gc.collect()


class Connection(HTTPChannel):  # type: ignore[misc]
    parser_class = _Request
    task_class = _Answer
    _has_unread_body = False

    @property
    def is_busy(self) -> bool:
        return bool(self.request or self.requests or self.total_outbufs_len)

    def service(self) -> None:
        self._has_unread_body = self.requests[0].is_cut_off
        super().service()

    def handle_close(self) -> None:
        if self.request:
            self.request.close()  # frees the disk that half an upload took
        if self._has_unread_body and self.connected:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                _Drain(self.socket.dup(), self._map)
        super().handle_close()

    def handle_error(self) -> None:
        logger.exception("A connection failed.")
        self.handle_close()


class _Drain(wasyncore.dispatcher):  # type: ignore[misc]
    """Discards the rest of a refused body. A client that is cut off while sending never reads the refusal."""

    def __init__(self, client: socket.socket, sockets: dict[int, wasyncore.dispatcher]) -> None:
        super().__init__(client, sockets)
        self._deadline = time.monotonic() + _DRAIN_SECONDS

    def handle_read(self) -> None:
        self.recv(limits.MB)

    def writable(self) -> bool:
        return time.monotonic() > self._deadline

    def handle_close(self) -> None:
        self.close()

    handle_write = handle_close
