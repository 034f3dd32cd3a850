"""Finds the programs that pip cannot install, and installs them with apt-get or Homebrew."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from legalsite.local import SetupError, say
from nlp.reading.programs import PROGRAMS, is_installed

# Neither Debian nor Homebrew puts Postgres's server programs on the PATH.
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_OLDEST_POSTGRES = 14  # Django's own floor


@dataclass(frozen=True, slots=True)
class SystemProgram:
    name: str
    is_present: Callable[[], object]
    apt: tuple[str, ...]
    brew: tuple[str, ...]


def find_postgres(version: int | None = None) -> Path | None:
    """The folder of that major version's programs, or of the newest one."""
    found = _postgres_versions("postgres")
    wanted = version or max(found, default=0)
    return found[wanted].resolve().parent if wanted in found and wanted >= _OLDEST_POSTGRES else None


def find_postgres_client(name: str, server: int) -> str:
    """An older one cannot dump that server, and a newer one may write what it cannot load."""
    found = _postgres_versions(name)
    if fitting := [version for version in found if version >= server]:
        return str(found[min(fitting)])
    raise SetupError(
        f"This needs {name} of Postgres {server}. On Debian, install postgresql-client-{server}."
    )


def _postgres_versions(name: str) -> dict[int, Path]:
    paths = [folder / name for pattern in _POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    if on_path := shutil.which(name):
        paths.append(Path(on_path))
    return {_major_version(path): path for path in paths if path.exists()}


def _major_version(program: Path) -> int:
    banner = subprocess.check_output([program, "--version"], text=True)  # "postgres (PostgreSQL) 15.4"
    return int(re.findall(r"\d+", banner)[0])


def postgres(version: int | None = None) -> SystemProgram:
    if version is None:
        return SystemProgram("Postgres", find_postgres, ("postgresql",), ("postgresql@17",))
    return SystemProgram(
        f"Postgres {version}, which made the data folder",
        lambda: find_postgres(version),
        (f"postgresql-{version}",),
        (f"postgresql@{version}",),
    )


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    return next(filter(None, map(shutil.which, (*names, mac))), None)


REDIS = SystemProgram("Redis", lambda: shutil.which("redis-server"), ("redis-server",), ("redis",))
CHROMIUM = SystemProgram("Chromium", find_chromium, ("chromium",), ("google-chrome",))
SHELL_TOOLS = tuple(
    SystemProgram(name, partial(shutil.which, name), (name,), (name,)) for name in ("curl", "jq")
)
READERS = tuple(
    SystemProgram(
        f"{reader.command} (for {reader.reads})", partial(is_installed, reader), reader.apt, reader.brew
    )
    for reader in PROGRAMS
)


def require(*programs: SystemProgram) -> None:
    """Install those that are missing, or say exactly how to."""
    missing = [program for program in programs if not program.is_present()]
    if not missing:
        return
    names = ", ".join(program.name for program in missing)
    steps = _install_steps(missing)
    if shutil.which(steps[0][0]):
        say(f"Installing {names}...")
        for step in steps:
            _run_installer(step)
    if not all(program.is_present() for program in missing):
        by_hand = " && ".join(shlex.join([*_sudo(step), *step]) for step in steps)
        raise SetupError(f"Could not install {names}. Run this, or your system's equivalent:\n  {by_hand}")


def offer_readers() -> None:
    """Most files need none of these programs, so going without them is no reason to stop."""
    try:
        require(*READERS)
    except SetupError as error:
        say(f"{error}\nUntil then, those kinds of file cannot be read.")


def _install_steps(programs: Sequence[SystemProgram]) -> list[list[str]]:
    if sys.platform == "darwin":
        return [["brew", "install", *(name for program in programs for name in program.brew)]]
    install = ["apt-get", "install", "-y", "--no-install-recommends"]
    return [["apt-get", "update"], [*install, *(name for program in programs for name in program.apt)]]


def _sudo(step: list[str]) -> list[str]:
    return ["sudo"] if step[0] == "apt-get" and os.geteuid() != 0 else []


def _run_installer(step: list[str]) -> None:
    if sudo := _sudo(step):
        if not shutil.which("sudo"):
            return
        if not sys.stdin.isatty():
            sudo.append("--non-interactive")
    command = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *step]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
