"""What a single machine needs to run the site: programs, a data folder, Postgres and Redis."""

import signal
import sys

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class SetupError(Exception):
    """Something that only the user can mend. Its text says what to do."""


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to results."""
    print(message, file=sys.stderr, flush=True)


def unwind_on_sigterm() -> None:
    """Leave as on Ctrl-C, so that what the command has started is stopped."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
