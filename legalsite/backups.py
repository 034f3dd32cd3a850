"""The whole database, to one file and back, by Postgres's own programs.

A backup is `pg_dump`'s custom archive, then a seal: a line with the SHA-256 of all that precedes it.
`pg_restore` ignores the seal, so it too can read a backup.
"""

import hashlib
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from legalsite import (
    restored_access,
    restored_audit_log,
    restored_digests,
    restored_sign_in,
    restored_webhooks,
)
from legalsite.limits import MB
from legalsite.local import SetupError
from legalsite.local.programs import find_postgres_client

_SIGNATURE = b"PGDMP"
_SEAL = b"\nlegalsite backup 1 sha256 %s\n"
_SEAL_BYTES = len(_SEAL % (b"0" * 64))
_FILLED_BY_MIGRATIONS = {"django_migrations", "django_content_type", "auth_permission"}
_PORTABLE = ("--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces")
_BEGIN = b"BEGIN; SET client_min_messages = error;\n"
_START_AFRESH = b"DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n"
_UNDO_DUMP_SETTINGS = b"SET client_min_messages = error; SET search_path = public;\n"
_NOTE_THE_BACKUP = """
INSERT INTO accounts_event (id, team_id, action, actor, token, subject_type, subject_id, detail)
  SELECT gen_random_uuid(), id, 'back_up', '', '', '', '', '' FROM accounts_team
"""
# For a program that keeps in sync: see `cases.models.Restoration`. An older backup lacks the tables.
_NOTE_THE_RESTORATION = b"""
CREATE TABLE IF NOT EXISTS cases_restoration
    (restored_at timestamptz PRIMARY KEY, last_change timestamptz NOT NULL);
DO $$ DECLARE
    latest timestamptz := (SELECT min(applied) FROM django_migrations);
BEGIN
    latest := coalesce((SELECT max(updated_at) FROM cases_case), latest);
    IF to_regclass('cases_tombstone') IS NOT NULL THEN
        latest := greatest(latest, (SELECT max(updated_at) FROM cases_tombstone));
    END IF;
    INSERT INTO cases_restoration VALUES (clock_timestamp(), latest);
END $$;
"""


def write(path: Path) -> None:
    """One moment's view of the database, however it changes meanwhile."""
    if is_empty():
        raise SetupError("There is nothing to back up. Check LEGALSITE_HOME or DATABASE_URL.")
    if path.exists() and not _is_archive(path):
        raise SetupError(f"{path} exists and is not a backup, so it was left alone. Choose another name.")
    with _whole_or_not_at_all(path) as file:
        _run("pg_dump", "--format=custom", *_PORTABLE, *_database(), stdout=file)
        size = file.seek(0, os.SEEK_END)
        file.write(_seal(file, size))


def note_in_audit_logs() -> None:
    """A backup is an export of every team's library. One of an earlier version has no log."""
    if "accounts_event" in connection.introspection.table_names():
        with connection.cursor() as cursor:
            cursor.execute(_NOTE_THE_BACKUP)


def check(path: Path) -> None:
    """Raise unless the file is a whole backup that this version can open."""
    if not _is_archive(path):
        raise SetupError(f"{path} is not a Legalsite backup.")
    with path.open("rb") as file:
        size = file.seek(max(path.stat().st_size - _SEAL_BYTES, 0))
        seal = file.read()
        if not seal.startswith(_SEAL.partition(b"%")[0]):
            raise SetupError(
                f"{path} lacks the seal that ends a backup. It was cut short, or made otherwise."
            )
        if seal != _seal(file, size):
            raise SetupError(f"{path} is damaged: it no longer matches the checksum that it was sealed with.")
    if _migrations_in(path) - _known_migrations():
        raise SetupError(f"{path} was made by a later version of Legalsite. Upgrade, then restore it.")


def load(path: Path, *, revoke_access: bool = False) -> None:
    """Replace the database in one transaction, which commits only when all has been read."""
    options = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse", *_database()]
    command, pipe = [_find("psql"), *options], subprocess.PIPE
    with subprocess.Popen(command, 0, stdin=pipe, stdout=subprocess.DEVNULL, env=_environment()) as psql:
        assert psql.stdin
        with suppress(BrokenPipeError):
            psql.stdin.write(_BEGIN + restored_access.REMEMBER + restored_audit_log.REMEMBER + _START_AFRESH)
            _run("pg_restore", "--file=-", *_PORTABLE, str(path.absolute()), stdout=psql.stdin)
            psql.stdin.write(_UNDO_DUMP_SETTINGS + restored_access.KEEP + restored_webhooks.KEEP)
            psql.stdin.write(restored_digests.KEEP)
            psql.stdin.write(restored_sign_in.SET_ASIDE)
            if revoke_access:
                psql.stdin.write(restored_access.REVOKE + restored_webhooks.REVOKE + restored_sign_in.REVOKE)
                psql.stdin.write(restored_digests.REVOKE)
            psql.stdin.write(restored_sign_in.PUT_BACK + restored_audit_log.keep(revoke_access))
            psql.stdin.write(_NOTE_THE_RESTORATION + b"COMMIT;\n")
    if psql.returncode:
        raise SetupError("The database refused the backup, for the reason above.")
    with connection.cursor() as cursor:  # within the transaction, it would ignore an index's SET STATISTICS 0
        cursor.execute("ANALYZE")


def is_empty() -> bool:
    with connection.cursor() as cursor:
        for table in set(connection.introspection.table_names(cursor)) - _FILLED_BY_MIGRATIONS:
            cursor.execute(f"SELECT FROM {connection.ops.quote_name(table)} LIMIT 1")
            if cursor.rowcount:
                return False
    return True


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read the file. It takes its name once it is all on the disk."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        draft = Path(file.name)
        try:
            yield file
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _is_archive(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SIGNATURE)) == _SIGNATURE


def _seal(file: IO[bytes], size: int) -> bytes:
    digest = hashlib.sha256()
    file.seek(0)
    for start in range(0, size, MB):
        digest.update(file.read(min(MB, size - start)))
    return _SEAL % digest.hexdigest().encode()


def _migrations_in(path: Path) -> set[tuple[str, ...]]:
    script = _run("pg_restore", "--file=-", "--data-only", "--table=django_migrations", str(path.absolute()))
    return {tuple(line.split("\t")[1:3]) for line in script.decode().splitlines() if "\t" in line}


def _known_migrations() -> set[tuple[str, ...]]:
    migrations = MigrationLoader(None).disk_migrations
    return {*migrations, *(key for migration in migrations.values() for key in migration.replaces)}


def _run(program: str, *arguments: str, stdout: IO[bytes] | int = subprocess.PIPE) -> bytes:
    result = subprocess.run([_find(program), *arguments], stdout=stdout, env=_environment(), check=False)
    if result.returncode:
        raise SetupError(f"{program} could not finish, for the reason above.")
    return result.stdout


def _find(program: str) -> str:
    return find_postgres_client(program, connection.get_database_version()[0])


def _database() -> Sequence[str]:
    """The arguments that name it, as Django gives them to psql."""
    return connection.client.settings_to_cmd_args_env(connection.settings_dict, [])[0][1:]


def _environment() -> dict[str, str]:
    """The password goes here, because other users can read a command line."""
    return os.environ | (connection.client.settings_to_cmd_args_env(connection.settings_dict, [])[1] or {})
