"""Timing, percentiles and tables."""

import math
import time
from collections.abc import Callable, Iterable, Sequence


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank, so it is always a value that was measured."""
    ordered = sorted(values)
    return ordered[max(math.ceil(len(ordered) * percent / 100), 1) - 1]


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs. The first column holds names, and the others figures."""
    lines = [list(headings), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    for name, *figures in lines:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
