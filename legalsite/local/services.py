"""Gives a command a database and a broker: those that the environment names, or private ones."""

import fcntl
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from legalsite.local import SetupError
from legalsite.local.home import locked, open_lock, secret_key, try_lock
from legalsite.local.postgres import Postgres
from legalsite.local.programs import require
from legalsite.local.redis import Redis

Service = Postgres | Redis

_SITE_URL = re.compile(r"https?://[^/\s]+/?")


@contextmanager
def site_environment(home: Path) -> Iterator[list[Service]]:
    """Complete the environment that the settings read. Yields the private services in use."""
    _check_site_url()
    kinds: dict[str, type[Service]] = {"DATABASE_URL": Postgres, "REDIS_URL": Redis}
    private = {variable: kind(home) for variable, kind in kinds.items() if not os.environ.get(variable)}
    os.environ.update({variable: service.url for variable, service in private.items()})
    os.environ["LEGALSITE_SECRET_KEY"] = os.environ.get("LEGALSITE_SECRET_KEY") or secret_key(home)
    os.environ["DJANGO_SETTINGS_MODULE"] = "legalsite.settings"
    services = list(private.values())
    with running(home, services):
        yield services


def _check_site_url() -> None:
    url = os.environ.get("LEGALSITE_URL")
    if url and not _SITE_URL.fullmatch(url):
        raise SetupError(f"LEGALSITE_URL must look like https://cases.example.org, with no path. It is {url}")


@contextmanager
def running(home: Path, services: Sequence[Service]) -> Iterator[None]:
    """Commands share the services: the first to come starts them, and the last to leave stops them."""
    require(*(service.program() for service in services))
    with open_lock(home, "users") as users:
        try:
            with locked(home, "control"):
                fcntl.flock(users, fcntl.LOCK_SH)
                for service in services:
                    service.start()
            yield
        finally:
            with locked(home, "control"):
                if try_lock(users):
                    for service in services:
                        service.daemon.stop()
                fcntl.flock(users, fcntl.LOCK_UN)
