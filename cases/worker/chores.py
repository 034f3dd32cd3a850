"""What a worker does between jobs."""

import logging

from cases.alerts import checking, digest
from cases.worker.outages import retry_through_outage
from cases.worker.runner import Lane

logger = logging.getLogger(__name__)

_HUNG_SECONDS = 15 * 60


def do_chores(lane: Lane) -> bool:
    """Returns whether there were any. One that fails is tried again later, and holds up no job."""
    were_any = False
    for chore in (checking.check_next, digest.send_next):
        try:
            with lane.at_work(), lane.time_limit(_HUNG_SECONDS):
                were_any |= retry_through_outage(chore)
        except Exception:
            logger.exception("%s.%s failed.", chore.__module__, chore.__name__)
    return were_any
