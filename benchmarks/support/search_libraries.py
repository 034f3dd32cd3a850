"""The benchmark's three libraries. Each is a database, which starts as a copy of the one before."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from django.db import connection

from accounts.models import User
from accounts.services import add_user
from benchmarks.support.search_library import add_cases, add_texts
from benchmarks.support.search_records import Records
from benchmarks.support.search_repeats import repeat_cases
from benchmarks.support.search_sums import sum_up
from benchmarks.support.search_texts import invented_texts, real_texts
from cases.models import Case
from cases.publishing import INDEX_VERSION
from legalsite.commands.manage import migrate

_DIFFERENT_TEXTS = 5000  # invented; about as many as the corpus has


class Libraries:
    """One that an earlier run kept is used again, unless `publish` has since come to write other rows."""

    def __init__(self, opinions: int, corpus: Path | None) -> None:
        self.sizes = opinions, opinions * 10, opinions * 100
        self._corpus = corpus
        kind = "real" if corpus else "invented"
        self._names = [
            connection.settings_dict["NAME"],
            *(f"{kind}_{opinions}_of_{size}_v{INDEX_VERSION}" for size in self.sizes),
        ]

    def open(self, size: int) -> User:
        """Turns Django to the one of that size among `sizes`, and returns its one member."""
        steps: Sequence[Callable[[], None]] = (self._add_opinions, self._grow_tenfold, self._grow_hundredfold)
        for step in range(self.sizes.index(size) + 1):
            self._make(self._names[step], self._names[step + 1], steps[step])
        _turn_to(self._names[step + 1])
        migrate()
        _read_into_memory()
        return User.objects.get()

    def _make(self, source: str, name: str, fill: Callable[[], None]) -> None:
        """Under another name, so that a run that is interrupted keeps no half of a library."""
        _turn_to("postgres")
        if _run("SELECT FROM pg_database WHERE datname = %s", name):
            return
        _run("DROP DATABASE IF EXISTS unfinished")
        _run(f"CREATE DATABASE unfinished TEMPLATE {source}")
        _turn_to("unfinished")
        migrate()
        fill()
        sum_up(User.objects.get().team)
        _turn_to("postgres")
        _run(f"ALTER DATABASE unfinished RENAME TO {name}")
        _run("CHECKPOINT")

    def _add_opinions(self) -> None:
        count = self.sizes[0]
        add_cases(add_user("reader", "Benchmark", None).team, Records(), count)
        texts = (
            real_texts(self._corpus) if self._corpus else list(invented_texts(min(count, _DIFFERENT_TEXTS)))
        )
        add_texts(list(Case.objects.order_by("pk")), texts)

    def _grow_tenfold(self) -> None:
        add_cases(User.objects.get().team, islice(Records(), self.sizes[0], None), self.sizes[0])
        repeat_cases(self.sizes[1], with_non_parties=True)

    def _grow_hundredfold(self) -> None:
        """Only a conflict check searches for those who are no parties, so their rows are not repeated."""
        repeat_cases(self.sizes[2], with_non_parties=False)


def _read_into_memory() -> None:
    """Into the system's cache, where a library would be that is in use, or has just been made."""
    _run("CREATE EXTENSION IF NOT EXISTS pg_prewarm")
    _run("SELECT pg_prewarm(oid, 'read') FROM pg_class WHERE relkind IN ('r', 'i', 't')")


def _turn_to(database: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = database


def _run(sql: str, *parameters: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters or None)
        return int(cursor.rowcount)
