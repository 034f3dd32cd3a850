"""A private Postgres cluster, reachable only through a socket inside its own closed folder."""

import os
import pwd
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psycopg

from legalsite.local import SetupError, programs, say
from legalsite.local.daemon import Daemon
from legalsite.local.home import checked_socket

_NAME = "legalsite"  # of both the role and the database
_PORT = 5432  # only names the socket

# compose.yaml has the same.
SETTINGS = (
    # An error may quote its statement or a value in it, so only the server's own events are logged.
    "log_min_messages=log",
    "log_min_error_statement=panic",
    "log_error_verbosity=terse",
    "log_checkpoints=off",
    "jit=off",  # compiling a search takes longer than running it
    "max_parallel_workers_per_gather=0",  # and so does starting helpers for it
    "random_page_cost=1.1",
    "shared_buffers=256MB",
    "work_mem=16MB",
    "default_toast_compression=lz4",
)


class Postgres:
    def __init__(self, home: Path) -> None:
        self.data = home / "postgres"
        self.socket = checked_socket(self.data / f".s.PGSQL.{_PORT}")
        self.url = f"postgresql://{_NAME}@{quote(str(self.data), safe='')}:{_PORT}/{_NAME}"
        self.daemon = Daemon(home, "postgres", stop_signal=signal.SIGINT, stop_seconds=60)

    def program(self) -> programs.SystemProgram:
        return programs.postgres(self._version())

    def start(self) -> None:
        if not self.daemon.is_running():
            folder = programs.find_postgres(self._version())
            assert folder, "program() is required first"
            self._check_reachable()
            if not self.data.exists():
                self._create_cluster(folder)
            self._clear_stale_files()
            places = ["-D", str(self.data), "-p", str(_PORT), "-k", f'"{self.data}"']
            settings = [f"--{line}" for line in ("listen_addresses=", *SETTINGS)]
            self.daemon.start_logged([folder / "postgres", *places, *settings], **self._identity())
        self.daemon.wait_until(self._has_database)

    def _version(self) -> int | None:
        """A cluster opens only with the major version that made it."""
        return int((self.data / "PG_VERSION").read_text()) if self.data.exists() else None

    def _identity(self) -> dict[str, Any]:
        """Process options. Postgres refuses to run as root."""
        options: dict[str, Any] = {"cwd": "/", "env": {"LC_ALL": "C", "PATH": os.defpath}}
        if os.geteuid() != 0:
            return options
        try:
            user = pwd.getpwnam("postgres")
        except KeyError:
            user = pwd.getpwnam("nobody")
        return options | {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}

    def _check_reachable(self) -> None:
        home = self.data.parent
        if subprocess.run(["test", "-x", home], check=False, **self._identity()).returncode:
            raise SetupError(
                f"Postgres cannot run as root, and its own user cannot enter {home}.\n"
                "Set LEGALSITE_HOME to a folder whose parents are open to others, such as /var/lib/legalsite."
            )

    def _create_cluster(self, folder: Path) -> None:
        say(f"Creating the database in {self.data}...")
        # Built aside and then renamed, so that an interruption leaves no half-made cluster.
        draft = self.data.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        identity = self._identity()
        os.chown(draft, identity.get("user", -1), identity.get("group", -1))
        options = ["--encoding=UTF8", "--locale=C", "--auth-local=trust", "--auth-host=reject"]
        command = [str(folder / "initdb"), "-D", str(draft), "-U", _NAME, *options]
        result = subprocess.run(command, capture_output=True, text=True, check=False, **identity)
        if result.returncode:
            raise SetupError(f"Postgres could not create its data folder:\n{result.stderr}")
        draft.rename(self.data)

    def _clear_stale_files(self) -> None:
        """Postgres will not start if another process has since been given the id in these files.
        They are removed only if they are those of our own server, which is known to be dead."""
        for path in (self.data / "postmaster.pid", Path(f"{self.socket}.lock")):
            if path.exists() and path.read_text().partition("\n")[0] == str(self.daemon.last_pid()):
                path.unlink()

    def _has_database(self) -> bool:
        try:
            with psycopg.connect(self.url, dbname="postgres", autocommit=True) as connection:
                if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [_NAME]).rowcount:
                    connection.execute(f"CREATE DATABASE {_NAME}")
        except psycopg.OperationalError:
            return False
        return True
