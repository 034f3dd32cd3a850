"""Passes any other command to Django, with the services running and the database up to date."""

import os

import django
from django.core.management import call_command, execute_from_command_line, get_commands, load_command_class
from django.db import OperationalError, connection

from legalsite import COMMAND, restored_audit_log, restored_sign_in
from legalsite.local import SetupError, unwind_on_sigterm
from legalsite.local.home import open_home
from legalsite.local.services import site_environment

# A backup is of the library as it is, above all when it is made before an upgrade.
_LEAVE_THE_SCHEMA = {"migrate", "makemigrations", "showmigrations", "sqlmigrate", "backup", "restore"}
_MIGRATION_LOCK = int.from_bytes(b"migrate")


def main(argv: list[str]) -> int:
    unwind_on_sigterm()
    if argv[0] == "help" or {"-h", "--help"} & set(argv):
        os.environ["DJANGO_SETTINGS_MODULE"] = "legalsite.settings"
        execute_from_command_line([COMMAND, *argv])
        return 0
    with site_environment(open_home()):
        django.setup()
        if argv[0] in get_commands().keys() - _LEAVE_THE_SCHEMA:
            migrate()
        execute_from_command_line([COMMAND, *_without_checks(*argv)])
    return 0


def _without_checks(name: str, *arguments: str) -> list[str]:
    """Django's checks import every page, which would nearly double a short command's time."""
    app = get_commands().get(name)
    has_checks = app and load_command_class(app, name).requires_system_checks
    return [name, *["--skip-checks"] * bool(has_checks), *arguments]


def migrate() -> None:
    """Commands that start together, on any machine, take turns."""
    from cases.statistics import stop_sampling_text  # needs Django to be set up

    connect()
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, skip_checks=True)
        with connection.cursor() as cursor:
            cursor.execute(restored_sign_in.PUT_BACK.decode())
            cursor.execute(restored_audit_log.PUT_BACK.decode())
        stop_sampling_text()
        call_command("reindex", no_wait=True)
    finally:
        connection.close()  # which frees the lock


def connect() -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise SetupError(f"The database does not answer. Check DATABASE_URL.\n{error}") from error
