"""A job's holder is named for its worker and process, which tells a crash from a restart."""

import os

from cases import jobs
from cases.models import Job


def name(worker: str, pid: int) -> str:
    return f"{worker} {pid}"


def count_crashes(worker: str) -> None:
    """Count a crash against each job whose process has died while this worker lived on."""
    for job in _held(worker):
        if not _is_alive(int(job.holder.split()[1])):
            jobs.count_crash(job)


def hand_back_all(worker: str) -> None:
    for job in _held(worker):
        jobs.hand_back(job)


def _held(worker: str) -> list[Job]:
    return list(Job.objects.filter(holder__startswith=f"{worker} "))


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, PermissionError):
        return False
    return True
