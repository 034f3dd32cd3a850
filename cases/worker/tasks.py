from functools import cache
from typing import Any

from celery import bootsteps

from cases.worker.runner import run_next_job
from legalsite.celery import WORK_TASK, app, wake_worker
from nlp import pipeline

_LOOK_SECONDS = 10

_warm_up_once = cache(pipeline.warm_up)


@app.task(name=WORK_TASK)
def work() -> None:
    if run_next_job():
        wake_worker()  # so that one message is enough to drain the whole queue
    else:
        _warm_up_once()  # here, because TensorFlow hangs if it is loaded before the fork


class LookForWork(bootsteps.StartStopStep):
    """Finds the jobs whose message was lost, or whose worker died."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, parent: Any) -> None:
        wake_worker()
        self._timer = parent.timer.call_repeatedly(_LOOK_SECONDS, wake_worker)

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()


app.steps["consumer"].add(LookForWork)
