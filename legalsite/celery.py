"""The Celery app. Its one message says "look for work"; the work itself is listed in Postgres."""

import logging
import os
from typing import Any

from celery import Celery
from kombu import Connection
from kombu.exceptions import OperationalError
from redis import RedisError

from legalsite import limits

WORK_TASK = "work"
_ENOUGH_MESSAGES = 64  # a process that wakes works until the queue is empty, so more would only pile up

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "legalsite.settings")
os.environ["CELERY_SKIP_CHECKS"] = "1"  # Django's checks would import every page into the worker
app = Celery("legalsite")
app.conf.update(
    # Redis's own clients write a socket's address as unix://.
    broker_url=os.environ.get("REDIS_URL", "redis://localhost").replace("unix://", "redis+socket://"),
    broker_transport_options={"socket_connect_timeout": 2},
    broker_connection_max_retries=None,
    imports=["cases.worker.tasks"],
    task_ignore_result=True,
    task_time_limit=limits.JOB_SECONDS,
    worker_disable_prefetch=True,  # or a busy worker would sit on the message that an idle one needs
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_max_memory_per_child=limits.WORKER_MEMORY_BYTES // 1024,
    CELERY_DB_REUSE_MAX=1_000,  # tasks for one connection to the database
)

logger = logging.getLogger(__name__)


def wake_worker(processes: int = 1) -> None:
    """Never raises: workers also look for work unasked, so a lost message only delays a job."""
    try:
        with _connect() as connection:
            channel: Any = connection.default_channel
            waiting = channel.queue_declare(app.conf.task_default_queue).message_count
            for _ in range(min(processes, _ENOUGH_MESSAGES - waiting)):
                app.send_task(WORK_TASK, connection=connection, retry=False, ignore_result=True)
    except (OperationalError, RedisError):
        logger.warning("The broker did not answer, so no worker was woken.")


def broker_answers() -> bool:
    try:
        with _connect():
            return True
    except (OperationalError, RedisError):
        return False


def _connect() -> Connection:
    """Gives up quickly, because a request may be waiting."""
    connection = app.connection_for_write(transport_options={"socket_timeout": 2, "max_retries": 0})
    connection.ensure_connection(max_retries=0)
    return connection
