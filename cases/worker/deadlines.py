"""Ends a process that has hung."""

import faulthandler
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_SOONEST = 0.001  # seconds; faulthandler refuses to wait for less than nothing

_deadlines: list[float] = []  # of every thread, since faulthandler has one timer for them all
_lock = threading.Lock()


@contextmanager
def die_after(seconds: float) -> Iterator[None]:
    """Ends the process even in the middle of C code, and logs the place where it hung."""
    deadline = time.monotonic() + seconds
    with _lock:
        _deadlines.append(deadline)
        _set_timer()
    try:
        yield
    finally:
        with _lock:
            _deadlines.remove(deadline)
            _set_timer()


def _set_timer() -> None:
    faulthandler.cancel_dump_traceback_later()
    if _deadlines:
        faulthandler.dump_traceback_later(
            max(min(_deadlines) - time.monotonic(), _SOONEST), exit=True, file=2
        )
