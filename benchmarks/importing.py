"""What an import costs for each opinion beyond its analysis, in a small library and in a large one.

The opinions go through the worker's own code, from storing the file to the alerts of a watch on 100 names.
Every figure is processor time, of this process, its reader and all of Postgres. The analysis is reading, the
parties, the record and the key sentences, timed in the same pass.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple
from unittest.mock import patch

import psutil
from django.db import connection

from benchmarks.support.figures import print_table
from benchmarks.support.library import empty_library
from benchmarks.support.opinions import as_file, party_names, real_opinions
from benchmarks.support.options import parser
from benchmarks.support.processes import processor_seconds
from nlp import critical, pipeline

if TYPE_CHECKING:
    from accounts.models import User

_SMALL, _WATCHED = 100, 100
_WARMING = 10  # opinions that are imported before the clock starts


class Cost(NamedTuple):
    """Seconds for each opinion."""

    analysis: float
    worker: float  # beyond the analysis
    postgres: float


def main(argv: list[str]) -> int:
    options = parser("importing", __doc__)
    options.add_argument("--opinions", type=int, default=150, help="into each library (default: %(default)s)")
    options.add_argument("--cases", type=int, default=10_000, help="of the large one (default: %(default)s)")
    arguments = options.parse_args(argv)
    corpus, sizes = arguments.corpus, (_SMALL, arguments.cases)
    with empty_library():
        from benchmarks.support.search_libraries import Libraries

        libraries = {size: Libraries(size, corpus) for size in sizes}
        runs = zip(sizes, like_files(corpus, arguments.opinions), strict=True)
        report({size: measure(libraries[size].open(size), files, corpus) for size, files in runs})
    return 0


def like_files(corpus: Path, count: int) -> tuple[list[bytes], list[bytes]]:
    """Two lists of like lengths. The same opinions would find the caches warm the second time."""
    files = [as_file(opinion) for opinion in real_opinions(corpus, 2 * (_WARMING + count))]
    warming, timed = files[: 2 * _WARMING], files[2 * _WARMING :]
    for_first = set(sorted(timed, key=len)[::2])
    return (
        warming[::2] + [file for file in timed if file in for_first],
        warming[1::2] + [file for file in timed if file not in for_first],
    )


def measure(user: "User", files: list[bytes], corpus: Path) -> Cost:
    from cases.models import Job
    from cases.services import intake, watches
    from cases.worker.chores import do_chores, tidy_up
    from cases.worker.runner import Lane

    def bring_in(batch: list[bytes]) -> None:
        for file in batch:
            intake.add_case(intake.Sender(user.team, user, Job.Priority.BULK), BytesIO(file), "opinion.txt")
        while lane.run_next_job() | do_chores(lane):
            pass
        tidy_up(lane)
        with connection.cursor() as cursor:  # so that no writing is left for afterwards
            cursor.execute("CHECKPOINT")

    def used() -> tuple[float, ...]:
        return time.process_time(), processor_seconds(reader), processor_seconds(postgres)

    watches.add(user, names=party_names(real_opinions(corpus, _WATCHED, "train"))[:_WATCHED])
    lane = Lane()  # with no side lane, which on a busy machine would open for every job
    with connection.cursor() as cursor:
        postgres = psutil.Process(cursor.execute("SELECT pg_backend_pid()").fetchone()[0]).parent()
    assert postgres
    reader = psutil.Process(lane.reader.start().pid)
    pipeline.warm_up()
    bring_in(files[:_WARMING])
    before, spent, count = used(), list[float](), len(files) - _WARMING
    with _timing(pipeline, "analyze", spent), _timing(critical, "critical_sentences", spent):
        bring_in(files[_WARMING:])
    own, reading, database = (now - then for now, then in zip(used(), before, strict=True))
    lane.reader.close()
    return Cost((sum(spent) + reading) / count, (own - sum(spent)) / count, database / count)


@contextmanager
def _timing(module: ModuleType, name: str, spent: list[float]) -> Iterator[None]:
    stage: Callable[[Any], Any] = getattr(module, name)

    def timed(text: Any) -> Any:
        start = time.process_time()
        result = stage(text)
        spent.append(time.process_time() - start)
        return result

    with patch.object(module, name, timed):
        yield


def report(costs: dict[int, Cost]) -> None:
    rows: dict[str, Callable[[Cost], str]] = {
        "The analysis": lambda cost: f"{cost.analysis * 1000:.0f} ms",
        "The rest, in the worker": lambda cost: f"{cost.worker * 1000:.0f} ms",
        "The rest, in Postgres": lambda cost: f"{cost.postgres * 1000:.0f} ms",
        "The whole, against the analysis": lambda cost: f"{sum(cost) / cost.analysis:.2f}x",
    }
    print_table(
        ["For each opinion", *(f"At {size:,} cases" for size in costs)],
        ([name, *map(figure, costs.values())] for name, figure in rows.items()),
    )
