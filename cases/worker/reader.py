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
from contextlib import suppress

from legalsite import ROOT
from legalsite.limits import MB, READING_MEMORY_BYTES, READING_SECONDS
from nlp import reading
from nlp.document import Document
from nlp.reading import ReadError


class Reader:
    """Starts its process when first needed, and keeps it from file to file."""

    def __init__(self, seconds: float = READING_SECONDS, memory_bytes: int = READING_MEMORY_BYTES) -> None:
        self._command = [sys.executable, "-m", __name__, str(seconds), str(memory_bytes)]
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, source: bytes) -> Document:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = self._start()
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        try:
            pickle.dump(source, requests)
            requests.flush()
            answer: Document | str = pickle.load(answers)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            if self.close() == -signal.SIGALRM:
                raise ReadError("Reading the file took longer than the time limit.") from None
            raise ReadError(
                "The reader crashed on this file. It may be damaged, or too large to read."
            ) from None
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

    def _start(self) -> subprocess.Popen[bytes]:
        # A parser has no use for the site's secrets. A numeric library's threads would eat the memory cap.
        secrets = ("DATABASE_URL", "REDIS_URL", "LEGALSITE_SECRET_KEY")
        environment = {name: value for name, value in os.environ.items() if name not in secrets}
        environment["OPENBLAS_NUM_THREADS"] = "1"
        pipe = subprocess.PIPE
        return subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, env=environment, cwd=ROOT, process_group=0
        )


def _serve(seconds: float, memory_bytes: int) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not land among the answers
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)  # ends the process, even in the middle of C code
    with suppress(EOFError, BrokenPipeError):
        while True:
            source = pickle.load(sys.stdin.buffer)
            signal.setitimer(signal.ITIMER_REAL, seconds)
            answer = _answer(source, memory_bytes)
            signal.setitimer(signal.ITIMER_REAL, 0)
            pickle.dump(answer, answers)
            answers.flush()


def _end_with(worker: int) -> None:
    """A long scan must not go on being read for a worker that is gone."""
    while os.getppid() == worker:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


def _answer(source: bytes, memory_bytes: int) -> Document | str:
    try:
        return reading.read(source)
    except ReadError as error:
        return str(error)
    except MemoryError:
        return f"Reading the file needs more than the limit of {memory_bytes // MB:,} MB of memory."
    except Exception as error:
        traceback.print_tb(error.__traceback__)
        return f"Reading the file failed with an unexpected {type(error).__name__}. It may be damaged."


if __name__ == "__main__":
    _serve(float(sys.argv[1]), int(sys.argv[2]))
