"""The Celery app. Its one message says "look for work"; the work itself is listed in Postgres."""

import logging
import os
import warnings

from celery import Celery
from kombu.exceptions import OperationalError

from legalsite import limits

WORK_TASK = "work"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "legalsite.settings")
app = Celery("legalsite")
app.conf.update(
    # Redis's own clients write a socket's address as unix://.
    broker_url=os.environ.get("REDIS_URL", "redis://localhost").replace("unix://", "redis+socket://"),
    broker_transport_options={"socket_connect_timeout": 2},
    broker_connection_max_retries=None,
    imports=["cases.worker.tasks"],
    task_ignore_result=True,
    task_soft_time_limit=limits.JOB_SECONDS,
    task_time_limit=limits.JOB_SECONDS + 60,
    worker_enable_remote_control=False,
    worker_max_memory_per_child=limits.WORKER_MEMORY_BYTES // 1024,
    worker_prefetch_multiplier=1,
)
# `serve` gives this warning itself, without the advice to use an option that it does not have.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")

logger = logging.getLogger(__name__)


def wake_worker() -> None:
    """Never raises: workers also look for work unasked, so a lost message only delays a job."""
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            app.send_task(WORK_TASK, connection=connection, retry=False, ignore_result=True)
    except OperationalError:
        logger.warning("The broker did not answer, so no worker was woken.")


def broker_answers() -> bool:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except OperationalError:
        return False
    return True
