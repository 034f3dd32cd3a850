"""Gives a command a database and a broker: those that the environment names, or private ones."""

import fcntl
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from legalsite import COMMAND
from legalsite.local import SetupError
from legalsite.local.home import locked, open_lock, secret_key, try_lock
from legalsite.local.postgres import Postgres
from legalsite.local.programs import require
from legalsite.local.redis import Redis

Service = Postgres | Redis

_SITE_URL = re.compile(r"https?://[^/\s]+/?")
_MEANINGS = {
    "DATABASE_URL": "postgresql://USER:PASSWORD@HOST/DATABASE",
    "REDIS_URL": "redis://HOST",
    "LEGALSITE_SECRET_KEY": "a long random string, as `openssl rand -hex 32` makes",
}


@contextmanager
def site_environment(home: Path) -> Iterator[list[Service]]:
    """Complete the environment that the settings read. Yields the private services in use."""
    kinds: dict[str, type[Service]] = {"DATABASE_URL": Postgres, "REDIS_URL": Redis}
    private = {variable: kind(home) for variable, kind in kinds.items() if not os.environ.get(variable)}
    os.environ.update({variable: service.url for variable, service in private.items()})
    os.environ["LEGALSITE_SECRET_KEY"] = os.environ.get("LEGALSITE_SECRET_KEY") or secret_key(home)
    require_environment()
    services = list(private.values())
    with running(home, services):
        yield services


def require_environment(*variables: str) -> None:
    """Check the environment that the settings read, in which these variables must be set."""
    if missing := [f"  {name}: {_MEANINGS[name]}" for name in variables if not os.environ.get(name)]:
        lines = ["Set these, to the same values on every machine:", *missing]
        raise SetupError("\n".join([*lines, f"On a single machine, {COMMAND} serve needs none of them."]))
    os.environ["DJANGO_SETTINGS_MODULE"] = "legalsite.settings"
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
