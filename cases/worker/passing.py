"""Lets short jobs pass a long one: a scan, a ZIP, a very long opinion.

Once a job has taken a second, a side lane opens in a second thread. It shares the process's models, so it
needs no more memory than its own job does. It hands back any job that proves to be long too.
"""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext

from django.db import connection
from django.db.models import Q

from cases import jobs
from cases.models import Job
from cases.worker.runner import Lane, TimeLimit, TooSlowError
from nlp.document import Document

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.0  # most jobs are done sooner, and then passing them would gain nothing
SLOW_READING_SECONDS = 3.0  # a file that takes longer is a scan, or has hung its parser
MOST_CHARACTERS = 250_000  # of a short opinion. That is 40,000 words, and takes a few seconds
_LOOK_SECONDS = 0.1
# A thread waits this long for its turn after each query and each step of a network. Python's own is 5 ms.
_TURN_SECONDS = 0.0002

_SHORT = Q(is_slow=False, crashes__lt=jobs.LAST_TRY) & ~Q(kind=Job.Kind.UNPACK)
_URGENT = Q(priority__lte=Job.Priority.AFTER_WAITED_FOR)


class MainLane(Lane):
    def __init__(self, holder: str = "", time_limit: TimeLimit = nullcontext) -> None:
        super().__init__(holder, time_limit)
        self.reading = threading.Lock()

    def read(self, source: bytes) -> Document:
        with self.reading:
            return super().read(source)

    def at_work(self, job: Job | None = None) -> AbstractContextManager[object]:
        """A crash counts against both jobs. So a last try runs alone, and none fails for another's fault."""
        return nullcontext() if job and job.crashes >= jobs.LAST_TRY else _SideLane(self).opened()


class _SideLane(Lane):
    def __init__(self, main: MainLane) -> None:
        super().__init__(f"{main.holder} side", main.time_limit)
        self._main = main

    @contextmanager
    def opened(self) -> Iterator[None]:
        """At the end, it finishes the job that it has in hand."""
        closed = threading.Event()
        thread = threading.Thread(target=self._work, args=[closed], daemon=True)
        thread.start()
        try:
            yield
        finally:
            closed.set()
            thread.join()

    def read(self, source: bytes) -> Document:
        """With the main lane's reader if that is free, since a new one is slow to start."""
        if not self._main.reading.acquire(blocking=False):
            return self.reader.read(source, _refuse_slow_reading)
        try:
            return self._main.reader.read(source, _refuse_slow_reading)
        finally:
            self._main.reading.release()

    def computing(self, job: Job, characters: int) -> AbstractContextManager[object]:
        if characters > MOST_CHARACTERS:
            raise TooSlowError
        return super().computing(job, characters)

    @contextmanager
    def at_work(self, job: Job | None = None) -> Iterator[None]:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_TURN_SECONDS)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)

    def _work(self, closed: threading.Event) -> None:
        if closed.wait(PATIENCE_SECONDS):
            return
        with closing(self.reader), closing(connection):
            try:
                while not closed.wait(0 if self._run_next_short_job() else _LOOK_SECONDS):
                    pass
            except Exception:
                logger.exception("The side lane failed. Short jobs will wait for the long one.")

    def _run_next_short_job(self) -> bool:
        """Any may pass while the main lane only waits for its reader. Otherwise they would slow it, so only
        those pass that someone is waiting for."""
        wanted = _SHORT if self._main.reading.locked() else _SHORT & _URGENT
        return self.run_next_job(wanted, ~Q(holder=self._main.holder))


def _refuse_slow_reading(seconds: float) -> None:
    if seconds >= SLOW_READING_SECONDS:
        raise TooSlowError
