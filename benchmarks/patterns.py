"""Whether any regular expression, or any stage of the analysis, takes more than linear time.

Each is timed on hard inputs at two lengths. Growth is the time per character on the longer over that on the
shorter: about 1 if it is linear, and 8 if it is quadratic. The exit status is 1 if any is over 3.
"""

import logging
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NoReturn

import django

from benchmarks.support import options
from benchmarks.support.figures import print_table
from harness.hostile.expressions import Expression, find_expressions, project_modules
from harness.hostile.files import Maker, hostile_files
from harness.hostile.pumps import Pump, pumps_of
from nlp.critical import critical_sentences
from nlp.pipeline import analyze, warm_up
from nlp.reading import ReadError, read

_TIMES_LONGER = 8
_MOST_GROWTH = 3
_CHEAP = 5  # µs a character
_PATTERN_LENGTH = 1_500
_PUMPS_GROWN = 10  # of each pattern, the slowest at the shorter length
_PATIENCE = 30  # seconds for one run
_SHOWN = 5

Timed = Callable[[int], float]  # the CPU-seconds taken at a length


@dataclass(frozen=True, slots=True, order=True)
class _Result:
    growth: float
    microseconds: float  # a character, at the longer length
    name: str

    @property
    def grows(self) -> bool:
        """So long a line is cheap only if it is linear. Then it is the engine's memory that seems to grow."""
        return self.growth > _MOST_GROWTH and self.microseconds > _CHEAP


def main(argv: list[str]) -> int:
    parser = options.parser("patterns", __doc__, corpus=False)
    parser.add_argument("--only", default="", metavar="TEXT", help="only those with this in their name")
    parser.add_argument("--characters", type=int, default=24_000, help="the longer input of the stages")
    parser.add_argument("parts", nargs="*", metavar="PART", help="expressions, stages; by default both")
    chosen = parser.parse_args(argv)
    signal.signal(signal.SIGALRM, _give_up)
    results: list[_Result] = []
    if "expressions" in chosen.parts or not chosen.parts:
        results += _report("regular expressions", list(_time_expressions(chosen.only)))
    if "stages" in chosen.parts or not chosen.parts:
        results += _report("hostile files", list(_time_stages(chosen.only, chosen.characters)))
    return int(any(result.grows for result in results))


def _time_expressions(only: str) -> Iterator[_Result]:
    os.environ["DJANGO_SETTINGS_MODULE"] = "legalsite.settings"
    django.setup()
    for expression in find_expressions(project_modules()):
        if only in expression.place:
            timed = {pump: partial(_time_pump, expression, pump) for pump in pumps_of(expression.pattern)}
            slowest = sorted(timed, key=lambda pump: timed[pump](_PATTERN_LENGTH))[-_PUMPS_GROWN:]
            yield max(
                _grow(f"{expression.place}: {pump.lead!r} + {pump.unit!r}", timed[pump], _PATTERN_LENGTH)
                for pump in slowest
            )


def _time_pump(expression: Expression, pump: Pump, length: int) -> float:
    line = pump.line(length)
    apply = partial(
        getattr(expression.pattern, expression.method),
        line if isinstance(expression.pattern.pattern, str) else line.encode(),
    )
    return _seconds((lambda: deque(apply(), 0)) if expression.method == "finditer" else apply)


def _time_stages(only: str, characters: int) -> Iterator[_Result]:
    logging.disable(logging.DEBUG)  # Stanza's trainers, which the search for expressions imports, turn it on
    warm_up()
    for name, make in hostile_files().items():
        if only in name:
            yield _grow(name, partial(_time_file, make), characters // _TIMES_LONGER)


def _time_file(make: Maker, length: int) -> float:
    source = make(length)
    with suppress(ReadError):
        return _seconds(lambda: critical_sentences(analyze(read(source))))
    return 0


def _grow(name: str, timed: Timed, length: int) -> _Result:
    """What seems to grow is timed again, further on: noise passes, and a bounded search reaches its bound."""
    for start in (length, 4 * length, 16 * length):
        shorter, longer = timed(start), timed(start * _TIMES_LONGER)
        growth = longer / _TIMES_LONGER / max(shorter, 1e-5) if longer < _PATIENCE else float("inf")
        if not _MOST_GROWTH / 2 < growth < float("inf"):
            break
    return _Result(growth, 1e6 * longer / (start * _TIMES_LONGER), name)


def _seconds(action: Callable[[], object]) -> float:
    signal.setitimer(signal.ITIMER_REAL, _PATIENCE)
    start = time.process_time()
    try:
        action()
    except TimeoutError:
        return _PATIENCE
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return time.process_time() - start


def _give_up(*_: object) -> NoReturn:
    raise TimeoutError


def _report(kind: str, results: Sequence[_Result]) -> Sequence[_Result]:
    growing = sum(result.grows for result in results)
    print(f"{len(results)} {kind}; {growing} grow faster than their input. The steepest, and the slowest:")
    steepest = sorted(results, reverse=True)[: growing + _SHOWN]
    slowest = sorted(set(results) - set(steepest), key=lambda result: -result.microseconds)[:_SHOWN]
    print_table(
        ["", "Growth", "µs a character"],
        ((r.name[:100], f"{r.growth:.1f}", f"{r.microseconds:.1f}") for r in steepest + slowest),
    )
    return results
