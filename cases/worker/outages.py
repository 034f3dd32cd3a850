"""An outage of the database is no file's fault, so the worker waits it out with its result in hand."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)

_TRIES = 10  # each on a connection that worked when it began
_PAUSE_SECONDS = 1.0
_PAST_A_LIMIT = "54"  # the class of Postgres's errors that the data causes: too long for an index, say

_Result = TypeVar("_Result")


def is_outage(error: Exception) -> bool:
    code = getattr(error.__cause__, "sqlstate", None) or ""
    return isinstance(error, OperationalError | InterfaceError) and not code.startswith(_PAST_A_LIMIT)


def retry_through_outage(step: Callable[[], _Result]) -> _Result:
    """Do a step that uses the database, again if need be. It must be safe to repeat."""
    for _ in range(_TRIES - 1):
        try:
            return step()
        except Exception as error:
            if not is_outage(error):
                raise
        _reconnect()
    return step()


def _reconnect() -> None:
    if not _connects():
        logger.warning("The database does not answer. The worker is waiting for it.")
        while not _connects():
            time.sleep(_PAUSE_SECONDS)


def _connects() -> bool:
    connection.close()
    try:
        connection.ensure_connection()
    except OperationalError:
        return False
    return True
