"""What other processes have used."""

from contextlib import suppress

import psutil


def processor_seconds(process: psutil.Process) -> float:
    """Its own, and those of all the processes that it has started, whether or not they have ended."""
    total = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total
