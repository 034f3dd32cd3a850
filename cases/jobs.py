"""The queue, kept in Postgres so that losing Redis or a worker loses nothing.

A worker leases a job and keeps renewing the lease. If it dies the lease runs out, and the next
worker to look takes the job. Each taking counts as an attempt, and only the latest may finish.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import Error, connection, transaction
from django.db.models import QuerySet
from django.db.models.functions import Now

from cases.models import Case, Comparison, Job, Status, UploadItem
from legalsite.celery import wake_worker

MAX_ATTEMPTS = 3
LEASE = timedelta(seconds=40)
RENEW_SECONDS = 5.0


class LeaseLostError(Exception):
    """Another worker has taken the job, or what it was for is gone."""


def queue(
    kind: Job.Kind, priority: Job.Priority, *, case: Case | None = None, item: UploadItem | None = None
) -> None:
    Job.objects.get_or_create(kind=kind, case=case, item=item, defaults={"priority": priority})
    transaction.on_commit(wake_worker)


@transaction.atomic
def take() -> Job | None:
    free = Job.objects.select_for_update(skip_locked=True).filter(free_at__lte=Now())
    job = free.order_by("priority", "id").first()
    if job:
        job.attempts += 1
        Job.objects.filter(pk=job.pk).update(attempts=job.attempts, free_at=Now() + LEASE)
        _report(job, Status.RUNNING)
    return job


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
    with holding(job):
        _report(job, Status.FAILED if error else Status.DONE, error)
        _leased(job).delete()


def _leased(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, attempts=job.attempts)


def _report(job: Job, status: Status, error: str | None = None) -> None:
    if job.kind == Job.Kind.CRITICAL:
        Case.objects.filter(job=job).update(critical_status=status, critical_error=error, updated_at=Now())
        return
    subject = {
        Job.Kind.ANALYSE: Case.objects.filter(job=job),
        Job.Kind.COMPARE: Comparison.objects.filter(case__job=job),
        Job.Kind.UNPACK: UploadItem.objects.filter(job=job),
    }[Job.Kind(job.kind)]
    subject.update(status=status, error=error, updated_at=Now())
