"""A worker sends webhooks from a process of their own, so that no receiver can hold up an analysis."""

import logging
import os
import subprocess
import sys
import threading
import time

import django
from django.conf import settings

from legalsite import ROOT

logger = logging.getLogger("cases.worker.sender")


class SenderProcess:
    _process: subprocess.Popen[bytes] | None = None

    def keep_running(self) -> None:
        if settings.WEBHOOK_HOSTS and (self._process is None or self._process.poll() is not None):
            command = [sys.executable, "-m", __name__, str(os.getpid())]
            self._process = subprocess.Popen(command, cwd=ROOT, process_group=0)  # which keeps Ctrl-C from it

    def close(self) -> None:
        """What it was sending is sent again when its lease ends."""
        if self._process:
            self._process.kill()
            self._process.wait()


def _end_with(worker: int) -> None:
    """A worker that is killed cannot stop it."""
    while os.getppid() == worker:
        time.sleep(1)
    os._exit(0)


def _main(worker: int) -> None:
    threading.Thread(target=_end_with, args=[worker], daemon=True).start()
    django.setup()
    from cases.worker.sender import Sender

    try:
        Sender().run()
    except Exception:  # Python's own report could quote an address or a secret
        logger.exception("The sender of webhooks failed. The worker will start it again.")


if __name__ == "__main__":
    _main(int(sys.argv[1]))
