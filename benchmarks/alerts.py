"""What a thousand watched names add to an import, and what watched searches cost.

Two teams import the same opinions through the worker's own code, taking turns so that both meet the same
machine. One of them watches real parties' names: a tenth are from these opinions, and the rest from others.
The figures are processor time, of this process and of its connection to Postgres together.
"""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from io import BytesIO
from itertools import chain
from typing import TYPE_CHECKING, Any

import psutil
from django.db import connection
from django.db.models import Q

from benchmarks.support.figures import print_table
from benchmarks.support.library import empty_library
from benchmarks.support.opinions import as_file, party_names, real_opinions
from benchmarks.support.options import parser

if TYPE_CHECKING:
    from accounts.models import User

_CHECKED_TOGETHER = 20  # cases
_TOPICS = (
    *("summary judgment", "probable cause", "qualified immunity", "ineffective assistance", "due process"),
    *("statute limitations", "abuse discretion", "breach contract", "harmless error", "adverse possession"),
)


class _Meter:
    """Adds up the processor time and the queries of each kind of work."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = Counter()  # type: ignore[assignment]
        self.queries: Counter[str] = Counter()
        with connection.cursor() as cursor:
            self._postgres = psutil.Process(cursor.execute("SELECT pg_backend_pid()").fetchone()[0])

    def measure(self, kind: str, work: Callable[[], object]) -> bool:
        def count(execute: Callable[..., Any], *arguments: Any) -> Any:
            self.queries[kind] += 1
            return execute(*arguments)

        before = self._used()
        with connection.execute_wrapper(count):
            was_any = bool(work())
        self.seconds[kind] += self._used() - before
        return was_any

    def _used(self) -> float:
        return time.process_time() + float(sum(self._postgres.cpu_times()[:2]))


def main(argv: list[str]) -> int:
    options = parser("alerts", __doc__)
    options.add_argument("--opinions", type=int, default=100, help="(default: %(default)s)")
    options.add_argument("--names", type=int, default=1000, help="(default: %(default)s)")
    arguments = options.parse_args(argv)
    opinions = real_opinions(arguments.corpus, arguments.opinions)
    others = real_opinions(arguments.corpus, arguments.names, "train")
    present = party_names(opinions[::2])[: arguments.names // 10]
    names = list(dict.fromkeys([*present, *party_names(others)]))[: arguments.names]
    with empty_library():
        _compare([as_file(opinion) for opinion in opinions], names)
    return 0


def _compare(files: list[bytes], names: list[str]) -> None:
    from accounts.services import add_user
    from cases.alerts import inbox
    from cases.models import Alert, Job
    from cases.scope import team_cases
    from cases.services import intake, watches
    from cases.worker.chores import do_chores
    from cases.worker.runner import Lane
    from nlp import pipeline

    users = {kind: add_user(kind, kind, None) for kind in ("plain", "watching")}
    watches.add(users["watching"], names=names)
    for user in users.values():
        for file in files:
            intake.add_case(intake.Sender(user.team, user, Job.Priority.BULK), BytesIO(file), "opinion.txt")
    pipeline.warm_up()
    lane, meter, checks = Lane(), _Meter(), 0

    def next_job(kind: str) -> bool:
        return meter.measure(kind, lambda: lane.run_next_job(Q(case__in=team_cases(users[kind].team))))

    # Each goes first in turn, since the second finds the caches warm.
    for order in chain.from_iterable([(list(users), list(users)[::-1])] * len(files)):
        for kind in order:
            next_job(kind)
        checks += meter.measure("checks", lambda: do_chores(lane))
    lane.reader.close()

    def row(name: str, *kinds: str) -> list[str]:
        used, queries = (sum(figures[kind] for kind in kinds) for figures in (meter.seconds, meter.queries))
        share = used / meter.seconds["plain"]
        return [name, f"{used / len(files) * 1000:.0f} ms", f"{share:.1%}", f"{queries / len(files):.1f}"]

    print_table(
        ["For each opinion", "Processor time", "Against no watch", "Queries"],
        [
            row("No watch", "plain"),
            row(f"{len(names):,} names", "watching", "checks"),
            row("Of which checks", "checks"),
        ],
    )
    kinds = Counter(alert.matches[0]["kind"] for alert in Alert.objects.all())
    entries = inbox.count_unread(users["watching"])
    print(f"{checks} checks raised {kinds.total()} alerts, shown as {entries}. By best match: {dict(kinds)}.")
    _time_searches(users["watching"], names, meter)


def _time_searches(user: "User", names: list[str], meter: _Meter) -> None:
    """Each is a query of its own in every check, so the cost of one says what many would cost."""
    from cases.alerts import by_filters
    from cases.scope import team_cases
    from cases.services import watches

    cases = set(team_cases(user.team).values_list("pk", flat=True)[:_CHECKED_TOGETHER])
    searches = {
        "A party's name": [{"party": name} for name in names[-len(_TOPICS) :]],
        "Terms and connectors": [{"q": " /s ".join(topic.split())} for topic in _TOPICS],
        "A question": [{"about": topic} for topic in _TOPICS],
    }
    for kind, own in searches.items():
        for filters in own:
            meter.measure(kind, partial(by_filters.find, watches.add(user, filters=filters)[0], cases))
    print_table(
        [f"One watched search, checked on {len(cases)} cases", "Processor time"],
        [(kind, f"{meter.seconds[kind] / len(own) * 1000:.0f} ms") for kind, own in searches.items()],
    )
