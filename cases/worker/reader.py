"""Reads files in a process of its own, under caps on time and memory.

A parser that hangs, swells or crashes then costs one file, and not the worker with its loaded models.
"""

import os
import pickle
import resource
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from select import select
from typing import TextIO

from legalsite import ROOT
from legalsite.limits import MB, PARSING_SECONDS, READING_MEMORY_BYTES, READING_SECONDS
from nlp import reading
from nlp.document import Document
from nlp.reading import ReadError

_LOOK_SECONDS = 0.2


class ReaderCrashedError(Exception):
    """Perhaps the file's doing, and perhaps not."""


class Reader:
    """Starts its process when first needed, and keeps it from file to file."""

    def __init__(
        self,
        seconds: float = READING_SECONDS,
        parsing_seconds: float = PARSING_SECONDS,
        memory_bytes: int = READING_MEMORY_BYTES,
    ) -> None:
        self._command = [sys.executable, "-m", __name__, *map(str, (seconds, parsing_seconds, memory_bytes))]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = self._spawn()
        return self._process

    def read(self, source: bytes, meanwhile: Callable[[float], None] = lambda seconds: None) -> Document:
        """`meanwhile` is told how long it has taken so far, and may raise an error to end it."""
        process = self.start()
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(source, process.stdin)
            process.stdin.flush()
            began = time.monotonic()
            while not select([process.stdout], [], [], _LOOK_SECONDS)[0]:
                meanwhile(time.monotonic() - began)
            answer: Document | str = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            if self.close() in (-signal.SIGALRM, -signal.SIGPROF):
                raise ReadError("Reading the file took longer than the time limit.") from None
            raise ReaderCrashedError from None
        except BaseException:
            self.close()  # or its late answer would be taken for the next file's
            raise
        if isinstance(answer, str):
            raise ReadError(answer)
        return answer

    def close(self) -> int | None:
        """End the process and any program that it started. Returns its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(BrokenPipeError), process, suppress(ProcessLookupError, PermissionError):
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
        return process.returncode

    def _spawn(self) -> subprocess.Popen[bytes]:
        # A parser has no use for the site's secrets. A numeric library's threads would eat the memory cap.
        secrets = ("DATABASE_URL", "REDIS_URL", "LEGALSITE_SECRET_KEY")
        environment = {name: value for name, value in os.environ.items() if name not in secrets}
        environment["OPENBLAS_NUM_THREADS"] = "1"
        pipe = subprocess.PIPE
        return subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, env=environment, cwd=ROOT, process_group=0
        )


def _serve(seconds: float, parsing_seconds: float, memory_bytes: int) -> None:
    answers, log = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(2), "w", buffering=1)
    for stream in (1, 2):  # whatever a parser prints may quote the file, so it goes nowhere
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))
    for number in (signal.SIGALRM, signal.SIGPROF):
        signal.signal(number, signal.SIG_DFL)  # ends the process, even in the middle of C code
    restart_clock = partial(signal.setitimer, signal.ITIMER_PROF, parsing_seconds)
    # Each scanned page goes to a program. While those keep starting, the parser has not hung.
    sys.addaudithook(lambda event, _: event == "subprocess.Popen" and restart_clock())
    with suppress(EOFError, BrokenPipeError):
        while True:
            source = pickle.load(sys.stdin.buffer)
            signal.setitimer(signal.ITIMER_REAL, seconds)
            restart_clock()
            answer = _answer(source, memory_bytes, log)
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_PROF, 0)
            pickle.dump(answer, answers)
            answers.flush()


def _end_with(worker: int) -> None:
    """A long scan must not go on being read for a worker that is gone."""
    while os.getppid() == worker:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


def _answer(source: bytes, memory_bytes: int, log: TextIO) -> Document | str:
    try:
        return reading.read(source)
    except ReadError as error:
        return str(error)
    except MemoryError:
        return f"Reading the file needs more than the limit of {memory_bytes // MB:,} MB of memory."
    except Exception as error:
        traceback.print_tb(error.__traceback__, file=log)
        return f"Reading the file failed with an unexpected {type(error).__name__}. It may be damaged."


if __name__ == "__main__":
    _serve(float(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3]))
