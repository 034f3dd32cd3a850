"""One of the web server's processes."""

import os
import resource
import time

from gunicorn.workers.base import Worker
from waitress import create_server, wasyncore

from legalsite.limits import MAX_UNPACKED_BYTES
from legalsite.server.connections import Connection

_OPEN_FILES = 10_000  # a connection needs up to three. macOS allows little more
_TURN_SECONDS = 0.25


class WaitressProcess(Worker):  # type: ignore[misc]  # gunicorn has no types
    def run(self) -> None:
        _allow_open_files()
        self._sockets: dict[int, wasyncore.dispatcher] = {}
        server = create_server(
            self.wsgi,
            self._sockets,
            sockets=[listener.sock for listener in self.sockets],
            threads=self.cfg.threads,
            connection_limit=self.cfg.worker_connections,
            max_request_header_size=64 * 1024,
            recv_bytes=256 * 1024,
            outbuf_high_watermark=MAX_UNPACKED_BYTES,  # past this, a slow download would hold its thread
            clear_untrusted_proxy_headers=False,  # the settings decide whether to believe X-Forwarded-Proto
        )
        server.channel_class = Connection
        while self.alive and self.ppid == os.getppid():
            self._take_turn()
        wasyncore.dispatcher.close(server)  # its own `close` would also cut the threads off from this loop
        deadline = time.monotonic() + self.cfg.graceful_timeout
        while time.monotonic() < deadline and any(one.is_busy for one in server.active_channels.values()):
            self._take_turn()

    def _take_turn(self) -> None:
        self.notify()
        wasyncore.loop(_TURN_SECONDS, use_poll=True, map=self._sockets, count=1)


def _allow_open_files() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
