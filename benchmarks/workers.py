"""Two worker processes against one, draining the same queue.

Each run has a new library and warm models, and ends when every opinion has its key sentences.
"""

import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.support.figures import print_table, seconds
from benchmarks.support.opinions import as_file, real_opinions
from benchmarks.support.options import parser
from benchmarks.support.processes import processor_seconds
from harness.running import children, import_files, query, wait_for_empty_queue, wait_until_warm
from harness.site import Site, new_home, wait_for


def main(argv: list[str]) -> int:
    options = parser("workers", __doc__)
    options.add_argument("--opinions", type=int, default=150, help="(default: %(default)s)")
    arguments = options.parse_args(argv)
    files = [as_file(opinion) for opinion in real_opinions(arguments.corpus, arguments.opinions)]
    runs = {processes: _drain(files, processes) for processes in (1, 2)}
    print_table(
        ["Processes", "Seconds", "Opinions a minute", "Against one", "Processor time an opinion"],
        [
            [
                processes,
                f"{took:.1f}",
                f"{len(files) / took * 60:.0f}",
                f"{runs[1][0] / took:.2f}x",
                f"{used / len(files) * 1000:.0f} ms",
            ]
            for processes, (took, used) in runs.items()
        ],
    )
    print(f"This machine runs two bare Python loops {_ceiling():.2f}x as fast as one.")
    return 0


def _drain(files: list[bytes], processes: int) -> tuple[float, float]:
    """The seconds that it took, and the processor time of the workers and their readers."""
    with new_home() as home, Site(home) as site:
        site.api("ada")
        import_files(site, "ada", files)
        site.run("dbshell", "--", "--command", "UPDATE cases_job SET free_at = '9999-01-01'", check=True)
        site.start("--workers", str(processes))
        wait_until_warm(site, processes)
        workers = children(site, "worker")
        before = sum(map(processor_seconds, workers))
        query(site, "UPDATE cases_job SET free_at = now()")
        wait_for(lambda: query(site, "SELECT FROM cases_job WHERE holder <> ''"))
        took = seconds(lambda: wait_for_empty_queue(site))
        if failed := query(site, "SELECT error FROM cases_case WHERE status <> 'done'"):
            raise SystemExit(f"{len(failed)} opinions failed: {failed[0][0]}")
        return took, sum(map(processor_seconds, workers)) - before


def _ceiling() -> float:
    """Two cores that share their circuits, or their time, give less than 2x to any program."""
    with ProcessPoolExecutor(2) as pool:
        return sum(pool.map(_count_for, [3, 3])) / _count_for(3)


def _count_for(duration: float) -> int:
    end, turns = time.monotonic() + duration, 0
    while time.monotonic() < end:
        turns += len({str(number) for number in range(1_000)})
    return turns
