"""A worker's main process: Celery, whose children do the jobs."""

import logging
import os
import signal
import sys
from contextlib import closing, suppress
from types import FrameType
from typing import Any, cast
from uuid import uuid4

import django
from billiard import active_children
from celery import bootsteps, signals
from celery.app.trace import setup_worker_optimizations
from celery.exceptions import WorkerTerminate
from django.db import Error, connection

from cases.worker.sender_process import SenderProcess
from legalsite.celery import app, wake_worker
from legalsite.local import STOP_SIGNALS, say

LOOK_SECONDS = 10

_sender = SenderProcess()


def run(processes: int) -> int:
    """Work until a signal says to stop. The jobs in hand are then given back unfinished."""
    django.setup()
    from cases.worker.holders import hand_back_all

    name = f"worker@{uuid4().hex}"
    app.steps["consumer"].add(_LookForWork)
    quiet = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
    setup_worker_optimizations(app, name)  # which also tells each task its worker's name
    worker = app.WorkController(hostname=name, concurrency=processes, pool_cls="prefork", **quiet)
    signals.worker_process_init.connect(lambda **_: _close_inherited_sockets(worker), weak=False)
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    with closing(_sender):
        _sender.keep_running()
        worker.start()
    try:
        connection.close()
        hand_back_all(name)
    except Error:
        say("The database does not answer. The worker's jobs are free again when their leases end.")
    return worker.exitcode or 0


def _close_inherited_sockets(worker: Any) -> None:
    """In a new child. If Redis died, the parent would close its socket, but epoll would go on reporting
    that socket for as long as the child had a copy, and the parent would spin."""
    if broker := worker.consumer.connection:
        for inherited in broker.transport.cycle._chan_to_sock.values():
            inherited.close()


def _stop(number: int, frame: FrameType | None) -> None:
    for other in STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    logging.disable(logging.ERROR)  # Celery would report each child as lost
    for child in active_children():  # one that is busy in C code would not heed a gentler signal
        with suppress(ProcessLookupError):
            os.kill(cast(int, child.pid), signal.SIGKILL)
    raise WorkerTerminate


class _LookForWork(bootsteps.StartStopStep):
    """Finds the jobs whose message was lost, or whose worker died, and revives the sender of webhooks."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, parent: Any) -> None:
        wake_worker(parent.pool.limit)
        self._timer = parent.timer.call_repeatedly(LOOK_SECONDS, self._look, (parent.pool.limit,))

    def _look(self, processes: int) -> None:
        wake_worker(processes)
        _sender.keep_running()

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()


if __name__ == "__main__":
    sys.exit(run(int(sys.argv[1])))
