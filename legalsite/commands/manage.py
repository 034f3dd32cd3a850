"""Passes any other command to Django, with the services running and the database up to date."""

import os
import signal
import sys
from pathlib import Path

import django
from django.core.management import call_command, execute_from_command_line, get_commands
from django.db import OperationalError

from legalsite.local import SetupError
from legalsite.local.home import locked, open_home
from legalsite.local.services import site_environment

_SCHEMA_COMMANDS = {"migrate", "makemigrations", "showmigrations", "sqlmigrate"}


def main(argv: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that the services stop
    if argv[0] == "help" or {"-h", "--help"} & set(argv):
        os.environ["DJANGO_SETTINGS_MODULE"] = "legalsite.settings"
        execute_from_command_line(["./run", *argv])
        return 0
    home = open_home()
    with site_environment(home):
        django.setup()
        if argv[0] in get_commands().keys() - _SCHEMA_COMMANDS:
            migrate(home)
        execute_from_command_line(["./run", *argv])
    return 0


def migrate(home: Path) -> None:
    try:
        with locked(home, "migrate"):
            call_command("migrate", verbosity=0, skip_checks=True)
            call_command("reindex")
    except OperationalError as error:
        raise SetupError(f"The database does not answer. Check DATABASE_URL.\n{error}") from error
