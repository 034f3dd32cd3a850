"""The data folder, and the locks that let several commands share it."""

import fcntl
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from platformdirs import user_data_path

from legalsite.local import SetupError

_LONGEST_SOCKET_PATH = 103  # macOS's limit; Linux allows 107


def open_home() -> Path:
    # Postgres will not run as root, and the user that it runs as cannot enter /root.
    default = Path("/var/lib/legalsite") if os.geteuid() == 0 else user_data_path("legalsite")
    return prepare_home(Path(os.environ.get("LEGALSITE_HOME") or default).expanduser().resolve())


def prepare_home(home: Path) -> Path:
    try:
        home.mkdir(parents=True, exist_ok=True)
        run_folder(home).mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {home}: {error.strerror}. Set LEGALSITE_HOME to another."
        ) from error
    if os.geteuid() == 0 and home != Path.home():  # lets Postgres's user pass through, but not look
        home.chmod(home.stat().st_mode | stat.S_IXGRP | stat.S_IXOTH)
    return home


def run_folder(home: Path) -> Path:
    """Where locks and logs go. Only its owner can enter it."""
    return home / "run"


def checked_socket(path: Path) -> Path:
    if len(bytes(path)) > _LONGEST_SOCKET_PATH:
        raise SetupError(f"The path {path} is too long for a socket. Set LEGALSITE_HOME to a shorter folder.")
    return path


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    with open(path, "a+", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not path.stat().st_size:
            file.write(secrets.token_urlsafe(50))
        file.seek(0)
        return file.read().strip()


def open_lock(home: Path, name: str) -> IO[str]:
    """A file to `flock`. The system frees such a lock when its holder dies, however it dies."""
    return (run_folder(home) / f"{name}.lock").open("a+")


def try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def locked(home: Path, name: str) -> Iterator[None]:
    with open_lock(home, name) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
