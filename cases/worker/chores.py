"""What a worker does between jobs."""

import logging
from collections.abc import Callable

from cases.alerts import checking, digest
from cases.index import search_rows
from cases.worker.outages import retry_through_outage
from cases.worker.runner import Lane

logger = logging.getLogger(__name__)

_HUNG_SECONDS = 15 * 60


def do_chores(lane: Lane) -> bool:
    """Returns whether there were any. One that fails is tried again later, and holds up no job."""
    return _do(lane, checking.check_next) | _do(lane, digest.send_next)


def tidy_up(lane: Lane) -> None:
    """When there is no job left."""
    _do(lane, search_rows.file_waiting_terms)


def _do(lane: Lane, chore: Callable[[], object]) -> bool:
    try:
        with lane.at_work(), lane.time_limit(_HUNG_SECONDS):
            return bool(retry_through_outage(chore))
    except Exception:
        logger.exception("%s.%s failed.", chore.__module__, chore.__name__)
        return False
