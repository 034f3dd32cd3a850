"""A private Redis on a socket. It saves nothing, because it holds nothing that Postgres lacks."""

import socket
from pathlib import Path

from legalsite.local import programs
from legalsite.local.daemon import Daemon
from legalsite.local.home import checked_socket, run_folder


class Redis:
    def __init__(self, home: Path) -> None:
        self.socket = checked_socket(run_folder(home) / "redis.sock")
        self.url = f"redis+socket://{self.socket}"
        self.daemon = Daemon(home, "redis")

    def program(self) -> programs.SystemProgram:
        return programs.REDIS

    def start(self) -> None:
        options = ["--port", "0", "--save", "", "--loglevel", "warning", "--unixsocket", str(self.socket)]
        self.daemon.start_logged(["redis-server", *options], cwd=self.socket.parent)
        self.daemon.wait_until(self._answers)

    def _answers(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.socket)) == 0
