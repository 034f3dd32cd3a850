"""Takes a job from the queue, sees it through, and decides what a failure costs it."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial

from django.db.models import Q

from cases import jobs
from cases.models import Job, StoredFile
from cases.worker.outages import is_outage, retry_through_outage
from cases.worker.reader import Reader, ReaderCrashedError
from cases.worker.steps import STEPS, finish
from legalsite import limits
from legalsite.errors import RefusedError
from nlp.document import Document
from nlp.reading import ReadError

logger = logging.getLogger(__name__)

TimeLimit = Callable[[float], AbstractContextManager[object]]


class TooSlowError(Exception):
    """The job is too long for this lane."""


class Lane:
    """Does one job at a time. A worker has the two of `passing`."""

    def __init__(self, holder: str = "", time_limit: TimeLimit = nullcontext) -> None:
        self.holder, self.time_limit, self.reader = holder, time_limit, Reader()

    def run_next_job(self, *conditions: Q) -> bool:
        """Returns whether there was one."""
        job = retry_through_outage(lambda: jobs.take(self.holder, *conditions))
        if job is None:
            return False
        with self.at_work(job), suppress(jobs.LeaseLostError), jobs.renewing(job):
            self._attempt(job)
        return True

    def at_work(self, job: Job | None = None) -> AbstractContextManager[object]:
        """Around each job, and each chore."""
        return nullcontext()

    def read(self, source: bytes) -> Document:
        return self.reader.read(source)

    def computing(self, job: Job, characters: int) -> AbstractContextManager[object]:
        """Each new attempt gets longer, in case it was the machine that was slow."""
        return self.time_limit(limits.analysis_seconds(characters) * (job.crashes + 1))

    def _attempt(self, job: Job) -> None:
        try:
            if jobs.is_hopeless(job):
                raise RefusedError(
                    "The worker crashed or hung each time that it tried this file. "
                    "It may be damaged, or need more memory than the server has."
                )
            STEPS[Job.Kind(job.kind)](job, self)
        except TooSlowError:
            retry_through_outage(lambda: jobs.hand_back(job, is_slow=True))
        except ReaderCrashedError:
            retry_through_outage(lambda: jobs.count_crash(job))
        except jobs.LeaseLostError:
            raise
        except Exception as error:
            if is_outage(error):  # a full disk, say. The job is taken again when its lease ends
                logger.exception("The %s could not use the database.", job)
            else:
                retry_through_outage(partial(_fail, job, error))


run_next_job = Lane().run_next_job  # for work outside a worker, with no limit on time


def _fail(job: Job, error: Exception) -> None:
    with jobs.holding(job):  # which also keeps the errors of a case that was deleted out of the log
        if isinstance(error, ReadError | RefusedError):
            reason = str(error)
        else:
            reason = (
                f"The analysis failed with an unexpected {type(error).__name__}. The server's log has more."
            )
            logger.error("The %s failed.", job, exc_info=error)
        if job.kind == Job.Kind.REANALYSE:  # no page shows it
            logger.warning("The %s failed, so the old analysis stays (%s).", job, error)
        elif job.kind == Job.Kind.REINDEX:
            logger.warning("The %s failed. The next start tries again.", job)
        finish(job, reason)
        if job.item_id:
            StoredFile.objects.filter(uploaditem=job.item_id).delete()
