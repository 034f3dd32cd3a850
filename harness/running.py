"""A running site, seen from outside: its database and its processes."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import psycopg

from harness.site import Site, wait_for
from legalsite.local.postgres import Postgres


def query(site: Site, sql: str, *values: object) -> list[tuple[Any, ...]]:
    """On a connection of its own, so that it does not matter if Postgres has been killed since."""
    with psycopg.connect(Postgres(site.home).url, autocommit=True) as connection:
        cursor = connection.execute(sql, values or None)
        return [] if cursor.description is None else cursor.fetchall()


def wait_for_empty_queue(site: Site, seconds: float = 1800) -> None:
    with psycopg.connect(Postgres(site.home).url, autocommit=True) as connection:
        wait_for(lambda: not connection.execute("SELECT FROM cases_job LIMIT 1").rowcount, seconds)


def import_files(site: Site, team: str, files: list[bytes]) -> None:
    with TemporaryDirectory() as folder:
        for number, content in enumerate(files):
            Path(folder, f"{number:05}.txt").write_bytes(content)
        site.run("import", folder, "--team", team, check=True)


def children(site: Site, daemon: str) -> list[psutil.Process]:
    """Those of `web` answer requests, and those of `worker` do the jobs."""
    return list(psutil.Process(site.pid(daemon)).children())


def wait_until_warm(site: Site, processes: int = 1) -> None:
    """Each of the worker's processes has started its reader, and has then come to rest."""

    def is_warm() -> bool:
        ready = [child for child in children(site, "worker") if child.children()]
        return len(ready) == processes and all(child.cpu_percent(1) < 2 for child in ready)

    wait_for(is_warm)
