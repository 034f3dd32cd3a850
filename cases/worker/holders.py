"""A job's holder is named for its worker and process, which tells a crash from a restart."""

import os

from cases import jobs
from cases.models import Job


def name(worker: str, pid: int) -> str:
    return f"{worker} {pid}"


def count_crashes(worker: str) -> None:
    """Count a crash against each job whose process has died while this worker lived on."""
    blamed = set()
    for job in _held(worker):
        pid = int(job.holder.split()[1])
        if pid in blamed:  # it was only waiting for the one in the side lane
            jobs.hand_back(job)
        elif not _is_alive(pid):
            jobs.count_crash(job)
            blamed.add(pid)


def hand_back_all(worker: str) -> None:
    for job in _held(worker):
        jobs.hand_back(job)


def _held(worker: str) -> list[Job]:
    """A side lane's job comes before its main lane's."""
    held = Job.objects.filter(holder__startswith=f"{worker} ")
    return sorted(held, key=lambda job: job.holder, reverse=True)


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, PermissionError):
        return False
    return True
