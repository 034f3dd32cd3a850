"""The queue, kept in Postgres so that losing Redis or a worker loses nothing.

A worker leases a job and keeps renewing the lease. If it dies the lease runs out, and the next
worker to look takes the job. Only the latest to take it may finish it.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import Error, connection, transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Now

from cases.models import Case, Comparison, Job, Status, UploadItem
from legalsite.celery import wake_worker

logger = logging.getLogger(__name__)

MAX_CRASHES = 3
LAST_TRY = MAX_CRASHES - 1  # the crashes that a job has had by then
# When a whole worker vanishes the cause is seldom the file. It can be: a container dies whole for memory.
MAX_ATTEMPTS = 10
LEASE = timedelta(seconds=30)
RENEW_SECONDS = 5.0
PAUSE_AFTER_CRASH = timedelta(seconds=20)  # in which other jobs go ahead
MOST_WAITED_FOR = 5  # opinions, by one user

_QUEUE_FOR_EACH = """
    INSERT INTO cases_job (kind, priority, attempts, case_id) SELECT %s, %s, 0, id FROM ({cases}) cases (id)
    ON CONFLICT DO NOTHING"""


class LeaseLostError(Exception):
    """Another worker has taken the job, or what it was for is gone."""


def queue(
    kind: Job.Kind, priority: Job.Priority, *, case: Case | None = None, item: UploadItem | None = None
) -> None:
    Job.objects.get_or_create(kind=kind, case=case, item=item, defaults={"priority": priority})
    if case and (kind, priority) == (Job.Kind.ANALYSE, Job.Priority.WAITED_FOR):
        # A script that sends opinions one by one is a bulk import all the same.
        own = Job.objects.filter(
            kind=kind, priority=priority, holder="", case__uploaded_by=case.uploaded_by_id
        )
        _set_priority(own.order_by("-id")[MOST_WAITED_FOR:], Job.Priority.BULK)
    transaction.on_commit(wake_worker)


def queue_for_each(kind: Job.Kind, priority: Job.Priority, cases: QuerySet[Case]) -> None:
    """The newest first. A case that is queued already keeps its place."""
    lacking = cases.exclude(job__kind=kind).order_by("-created_at").values("pk")
    sql, parameters = lacking.query.sql_with_params()
    with connection.cursor() as cursor:
        if cursor.execute(
            _QUEUE_FOR_EACH.format(cases=sql), [kind.value, priority.value, *parameters]
        ).rowcount:
            transaction.on_commit(wake_worker)


def queue_reanalyses(cases: QuerySet[Case]) -> None:
    queue_for_each(Job.Kind.REANALYSE, Job.Priority.WHEN_IDLE, cases)


def hurry(case: Case) -> None:
    """Someone now waits for a case that came in a bulk import."""
    _set_priority(case.job_set.filter(kind=Job.Kind.ANALYSE), Job.Priority.WAITED_FOR)


@transaction.atomic
def take(holder: str = "", *conditions: Q) -> Job | None:
    free = Job.objects.select_for_update(skip_locked=True).filter(*conditions, free_at__lte=Now())
    job = free.order_by("priority", "id").first()
    if job:
        job.holder, job.attempts = holder, job.attempts + 1
        Job.objects.filter(pk=job.pk).update(
            holder=holder,
            attempts=job.attempts,
            free_at=Now() + LEASE,
            # If it is lost, it must not wait for the rest of a bulk import.
            priority=min(job.priority, Job.Priority.AFTER_WAITED_FOR),
        )
        _report(job, Status.RUNNING)
    return job


def is_analysing(team_id: int) -> bool:
    """Whether more of the team's cases are about to be published."""
    own = Job.objects.filter(case__team=team_id, kind__in=[Job.Kind.ANALYSE, Job.Kind.REANALYSE])
    return own.exists() or Job.objects.filter(item__upload__team=team_id).exists()


def is_hopeless(job: Job) -> bool:
    return job.crashes >= MAX_CRASHES or job.attempts > MAX_ATTEMPTS


@contextmanager
def renewing(job: Job) -> Iterator[None]:
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(RENEW_SECONDS):
            with suppress(Error):  # the database may be back before the lease ends
                _leased(job).update(free_at=Now() + LEASE)
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


@contextmanager
def holding(job: Job) -> Iterator[None]:
    """A transaction that runs only while the job is still this worker's."""
    with transaction.atomic():
        if not _leased(job).select_for_update().exists():
            raise LeaseLostError
        yield


def finish(job: Job, error: str | None = None) -> None:
    with transaction.atomic(savepoint=False):
        is_held, _ = _leased(job).delete()
        if is_held:
            _report(job, Status.FAILED if error else Status.DONE, error)
    if not is_held:
        raise LeaseLostError


def hand_back(job: Job, *, is_slow: bool = False) -> None:
    """Free the job at once. Nothing is held against it."""
    is_slow |= job.is_slow
    _release(job, attempts=job.attempts - 1, free_at=Now(), priority=job.priority, is_slow=is_slow)
    transaction.on_commit(wake_worker)


def count_crash(job: Job) -> None:
    logger.warning("The %s crashed or hung (%d of %d).", job, job.crashes + 1, MAX_CRASHES)
    _release(job, crashes=job.crashes + 1, free_at=Now() + PAUSE_AFTER_CRASH)


def _release(job: Job, **changes: Any) -> None:
    with suppress(LeaseLostError), holding(job):
        _report(job, Status.QUEUED)
        _leased(job).update(holder="", **changes)


def _leased(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, holder=job.holder, attempts=job.attempts)


@transaction.atomic
def _set_priority(chosen: QuerySet[Job], priority: Job.Priority) -> None:
    """Passes over a locked job: it is being taken, and its worker may be waiting for the caller's lock."""
    unlocked = Job.objects.filter(pk__in=chosen.values("pk")).select_for_update(skip_locked=True)
    Job.objects.filter(pk__in=unlocked.values("pk")).update(priority=priority)


def _report(job: Job, status: Status, error: str | None = None) -> None:
    """Show how far the job has come. Re-analysing and reindexing show nothing, so the case stays `done`."""
    progress = {"status": status, "error": error, "updated_at": Now()}
    case, item = Q(pk=job.case_id), Q(pk=job.item_id)
    match job.kind:
        case Job.Kind.ANALYSE:
            Case.objects.filter(case).update(**progress)
        case Job.Kind.CRITICAL:
            Case.objects.filter(case).update(critical_status=status, critical_error=error, updated_at=Now())
        case Job.Kind.COMPARE:
            Comparison.objects.filter(case).update(**progress)
        case Job.Kind.UNPACK:
            UploadItem.objects.filter(item).update(**progress)
