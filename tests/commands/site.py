"""Runs the real `./run` on a data folder of its own."""

import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

RUN = Path(__file__).parents[2] / "run"
SAMPLES = RUN.parent / "cases" / "samples"
PATIENCE = 240  # seconds; the first analysis loads the models, perhaps on a busy machine


@contextmanager
def new_home():
    # Not under pytest's own folder, which Postgres's user cannot enter and whose path is long.
    with TemporaryDirectory(prefix="legalsite ", dir="/tmp") as folder:
        yield Path(folder).resolve()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Site:
    def __init__(self, home):
        self.home = home
        self.port = _free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        inherited = ("DATABASE_URL", "REDIS_URL", "LEGALSITE_URL", "LEGALSITE_SECRET_KEY")
        self.environment = {name: value for name, value in os.environ.items() if name not in inherited}
        self.environment["LEGALSITE_HOME"] = str(home)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def run(self, *arguments, **options):
        command = [RUN, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options
        )

    def start(self):
        with (self.home / "output").open("w") as output:
            self.process = subprocess.Popen(
                [RUN, "serve", "--port", str(self.port)], env=self.environment, stdout=output, stderr=output
            )
        wait_for(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process:
            self.process.send_signal(how)
            return self.process.wait(PATIENCE)

    @property
    def output(self):
        return (self.home / "output").read_text()

    @property
    def first_account_link(self):
        return next(iter(re.findall(r"http\S+/setup/\S+", self.output)), None)

    def pid(self, daemon):
        return int((self.home / "run" / f"{daemon}.lock").read_text())

    def add_user(self, name, team, password):
        script = f"from accounts.services import add_user; add_user({name!r}, {team!r}, {password!r})"
        self.run("shell", "--command", script, check=True)

    def api(self, name):
        """A client for a new user, in a team of the same name."""
        result = self.run("adduser", name, "--team", name, check=True)
        return Api(self.url, result.stdout.splitlines()[-1])

    def is_healthy(self):
        try:
            return Api(self.url, "").get("/healthz").status_code == 200
        except requests.ConnectionError:
            return False


class Api(requests.Session):
    def __init__(self, url, token):
        super().__init__()
        self.url, self.token, self.trust_env = url, token, False
        self.headers.update({"Authorization": f"Token {token}", "Connection": "close"})

    def request(self, method, path, **options):
        return super().request(method, self.url + path, timeout=PATIENCE, **options)

    def finished(self, case):
        path = f"/api/v1/cases/{case['id']}/"
        wait_for(lambda: self.get(path).json()["status"] in ("done", "failed"))
        return self.get(path).json()

    def titles(self, **filters):
        return sorted(case["title"] for case in self.get("/api/v1/cases/", params=filters).json()["results"])
