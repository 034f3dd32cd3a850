"""Runs the real `./run` on a data folder of its own, for the tests and the benchmarks."""

import os
import re
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

import requests

RUN = Path(__file__).parents[1] / "run"
SAMPLES = RUN.parent / "cases" / "samples"
PATIENCE = 240  # seconds; the first analysis loads the models, perhaps on a busy machine
SETTINGS = (
    *("DATABASE_URL", "REDIS_URL", "LEGALSITE_URL", "LEGALSITE_SECRET_KEY"),
    *("LEGALSITE_WEBHOOK_HOSTS", "LEGALSITE_MAIL_URL"),
)

_Result = TypeVar("_Result")


@contextmanager
def new_home() -> Iterator[Path]:
    # Not under pytest's own folder, which Postgres's user cannot enter and whose path is long.
    with TemporaryDirectory(prefix="legalsite ", dir="/tmp") as folder:
        yield Path(folder).resolve()


def wait_for(condition: Callable[[], _Result], seconds: float = PATIENCE, pause: float = 0.1) -> _Result:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return result


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Site:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.program = [str(RUN)]
        self.port = _free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if name not in SETTINGS and not name.startswith("LEGALSITE_OIDC_")
        }
        self.environment["LEGALSITE_HOME"] = str(home)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def run(self, *arguments: object, **options: Any) -> subprocess.CompletedProcess[str]:
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options
        )

    def start(self, *options: str, command: str = "serve") -> Self:
        address = [] if command == "worker" else ["--port", str(self.port)]
        with (self.home / "output").open("w") as output:
            self.process = process = subprocess.Popen(
                [*self.program, command, *address, *options],
                env=self.environment,
                stdout=output,
                stderr=output,
            )
        wait_for(lambda: "Ctrl-C" in self.output or process.poll() is not None)
        assert process.poll() is None, self.output
        return self

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int | None:
        if self.process is None:
            return None
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    @property
    def output(self) -> str:
        return (self.home / "output").read_text()

    @property
    def first_account_link(self) -> str | None:
        return next(iter(re.findall(r"http\S+/setup/\S+", self.output)), None)

    def pid(self, daemon: str) -> int:
        return int((self.home / "run" / f"{daemon}.lock").read_text())

    def add_users(self, teams: dict[str, str], password: str) -> None:
        """`teams` has that of each user, by name."""
        lines = (f"add_user({name!r}, {team!r}, {password!r})" for name, team in teams.items())
        self.run(
            "shell", "--command", "; ".join(["from accounts.services import add_user", *lines]), check=True
        )

    def api(self, name: str) -> "Api":
        """A client for a new user, in a team of the same name."""
        result = self.run("adduser", name, "--team", name, check=True)
        return Api(self.url, result.stdout.splitlines()[-1])

    def is_healthy(self) -> bool:
        try:
            return Api(self.url, "").get("/healthz").status_code == 200
        except requests.RequestException:
            return False


class Api(requests.Session):
    def __init__(self, url: str, token: str) -> None:
        super().__init__()
        self.url, self.token, self.trust_env = url, token, False
        self.headers.update({"Authorization": f"Token {token}", "Connection": "close"})

    def request(self, method: str, path: str, **options: Any) -> requests.Response:  # type: ignore[override]
        return super().request(method, self.url + path, timeout=PATIENCE, **options)

    def finished(self, case: dict[str, Any]) -> Any:
        path = f"/api/v1/cases/{case['id']}/"
        wait_for(lambda: self.get(path).json()["status"] in ("done", "failed"))
        return self.get(path).json()

    def titles(self, **filters: str) -> list[str]:
        return sorted(case["title"] for case in self.get("/api/v1/cases/", params=filters).json()["results"])
