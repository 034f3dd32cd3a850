"""An empty library for a benchmark that calls Django itself. `Site` is for one that needs a worker."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.db import connections

from harness.site import SETTINGS, new_home
from legalsite.commands.manage import migrate
from legalsite.local.home import prepare_home
from legalsite.local.services import site_environment


@contextmanager
def empty_library() -> Iterator[Path]:
    """A temporary data folder with its own Postgres and Redis, and Django set up on them.

    Import models only inside it. Yields the folder, on which a `Site` can be started too.
    """
    with new_home() as home, library_in(home):
        yield home


@contextmanager
def library_in(home: Path) -> Iterator[None]:
    """The same, in a folder that stays. Its services are stopped afterwards."""
    for name in SETTINGS:  # they may name a real library
        os.environ.pop(name, None)
    with site_environment(prepare_home(home)):
        django.setup()
        migrate()
        try:
            yield
        finally:
            connections.close_all()
