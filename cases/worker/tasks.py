"""What runs in each of a worker's processes."""

import os
import time
from functools import cache, lru_cache
from typing import Any

from celery import Task, signals

from cases.worker import deliveries, holders
from cases.worker.chores import do_chores, tidy_up
from cases.worker.deadlines import die_after
from cases.worker.outages import retry_through_outage
from cases.worker.passing import MainLane
from legalsite.celery import WORK_TASK, app, wake_worker
from nlp import pipeline

_TURN_SECONDS = 10  # between turns, Celery replaces a process that has grown too large


@app.task(name=WORK_TASK, bind=True)
def work(task: "Task[[], None]") -> None:
    lane = _prepare(str(task.request.hostname))
    _trim_deliveries(minute=int(time.monotonic() // 60))
    end = time.monotonic() + _TURN_SECONDS
    while lane.run_next_job() | do_chores(lane):
        if time.monotonic() > end:
            wake_worker()
            return
    tidy_up(lane)


@signals.worker_process_init.connect
def _ask_for_work(**_: Any) -> None:
    """Celery gives a new process only four seconds here, so it prepares in its first task."""
    wake_worker()


@cache
def _prepare(worker: str) -> MainLane:
    """Before any job is taken, so that none is held or blamed while the models load."""
    lane = MainLane(holders.name(worker, os.getpid()), time_limit=die_after)
    lane.reader.start()
    pipeline.warm_up()  # not before the fork, which TensorFlow does not survive
    # Last, so that their pause is all for other jobs.
    retry_through_outage(lambda: holders.count_crashes(worker))
    return lane


@lru_cache(maxsize=1)
def _trim_deliveries(minute: int) -> None:
    """Once a minute. The sender cannot do it, since events are also queued while there is no sender."""
    retry_through_outage(deliveries.trim)
