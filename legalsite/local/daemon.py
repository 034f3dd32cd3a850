"""A background process that any command sharing the data folder can find and stop."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from legalsite.local import SetupError
from legalsite.local.home import open_lock, run_folder, try_lock

_START_SECONDS = 120  # Postgres may first have to replay its log
_KILL_SECONDS = 10


@dataclass(slots=True)
class Daemon:
    """The process inherits a lock on the file that holds its id. While that lock is held it is
    alive; once it is free the id is stale, and may be a stranger's."""

    home: Path
    name: str
    stop_signal: signal.Signals = signal.SIGTERM
    stop_seconds: float = 10
    _child: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def log(self) -> Path:
        return run_folder(self.home) / f"{self.name}.log"

    def last_pid(self) -> int | None:
        with open_lock(self.home, self.name) as file:
            file.seek(0)
            return int(file.read() or 0) or None

    def is_running(self) -> bool:
        if self._child:
            self._child.poll()  # collects it if it has ended
        with open_lock(self.home, self.name) as file:
            return not try_lock(file)

    def start(self, command: Sequence[str | Path], **options: Any) -> None:
        with open_lock(self.home, self.name) as file:
            if not try_lock(file):
                return
            # Its own session keeps Ctrl-C from it, so that things stop in the order we choose.
            self._child = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[file.fileno()], start_new_session=True, **options
            )
            file.truncate(0)
            file.write(str(self._child.pid))

    def start_logged(self, command: Sequence[str | Path], **options: Any) -> None:
        with self.log.open("a") as log:
            self.start(command, stdout=log, stderr=log, **options)

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        _wait(lambda: is_ready() or not self.is_running(), _START_SECONDS)
        if not is_ready():
            lines = self.log.read_text(errors="replace").splitlines()[-10:] if self.log.exists() else []
            raise SetupError("\n  ".join([f"The {self.name} process did not start.", *lines]))

    def stop(self) -> None:
        pid = self.last_pid()
        if pid is None or not self.is_running():
            return
        with suppress(ProcessLookupError):
            os.kill(pid, self.stop_signal)
        if not _wait(lambda: not self.is_running(), self.stop_seconds):
            with suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
            _wait(lambda: not self.is_running(), _KILL_SECONDS)


def _wait(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
