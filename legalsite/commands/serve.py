"""`legalsite serve`: runs everything that the site needs, and restarts whatever dies."""

import argparse
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import FrameType
from typing import NoReturn

import django
from django.db import connections

from legalsite import ROOT
from legalsite.commands.manage import migrate
from legalsite.local import SetupError, say
from legalsite.local.daemon import Daemon
from legalsite.local.home import locked, open_home, open_lock, try_lock
from legalsite.local.programs import offer_readers
from legalsite.local.services import Service, site_environment

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_SECONDS_BETWEEN_RESTARTS = 15
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    home = open_home()
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    with ExitStack() as stack:
        if not try_lock(stack.enter_context(open_lock(home, "serve"))):
            raise SetupError(f"Legalsite is already running on the data folder {home}.")
        # The worker holds nothing worth waiting for: its job is taken up again on the next start.
        web, worker = Daemon(home, "web", stop_seconds=2), Daemon(home, "worker", signal.SIGKILL, 1)
        for left_by_a_crash in (web, worker):
            left_by_a_crash.stop()
        _check_address(options.host, options.port)
        offer_readers()
        local_host = _EVERY_ADDRESS.get(options.host, options.host)
        if not os.environ.get("LEGALSITE_URL"):
            os.environ["LEGALSITE_URL"] = f"http://{_address(local_host, options.port)}"
            if local_host != options.host:
                say("For colleagues to reach it, set LEGALSITE_URL to the address that they will use.")
        say(f"Starting Legalsite. Its data is in {home}")
        if os.geteuid() == 0:
            say("It is running as root. For real use, an ordinary user is safer.")
        services = stack.enter_context(site_environment(home))
        django.setup()
        migrate(home)
        programs = [(worker, _worker_command(options)), (web, _web_command(options))]
        for daemon, command in programs:
            stack.callback(daemon.stop)
            daemon.start(command, cwd=ROOT)
        web.wait_until(lambda: _answers(local_host, options.port))
        _announce()
        _supervise(home, services, programs)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("./run serve", description="Start the site and all that it needs.")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    parser.add_argument("--workers", type=int, default=1, help="opinions analysed at once (default: 1)")
    return parser


def _stop(number: int, frame: FrameType | None) -> None:
    for other in _STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)  # a second Ctrl-C must not cut the stopping short
    if number != signal.SIGHUP:
        say("\nStopping...")
    sys.exit(0)


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise SetupError(
            f"Cannot listen on {_address(host, port)}: {error}\nChoose another with --host or --port."
        ) from error


def _web_command(options: argparse.Namespace) -> list[str]:
    flags = "--preload --workers=2 --threads=4 --graceful-timeout=2 --log-level=warning --no-control-socket"
    bind = f"--bind={_address(options.host, options.port)}"
    return [sys.executable, "-m", "gunicorn", bind, *flags.split(), "legalsite.wsgi"]


def _worker_command(options: argparse.Namespace) -> list[str]:
    flags = f"--concurrency={options.workers} --without-gossip --without-mingle --without-heartbeat"
    return [sys.executable, "-m", "celery", "--quiet", "--app=legalsite.celery", "worker", *flags.split()]


def _answers(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=30)
    try:
        connection.request("GET", "/healthz", headers={"Host": "localhost"})
        return bool(connection.getresponse().status)
    except OSError:
        return False
    finally:
        connection.close()


def _announce() -> None:
    from accounts.services import first_account_link  # needs Django to be set up

    news = f"\nLegalsite is running at {os.environ['LEGALSITE_URL']}  (Ctrl-C stops it)\n"
    if link := first_account_link():
        news += f"Create the first account with this one-time link:\n\n  {link}\n"
    print(news, flush=True)
    connections.close_all()


def _supervise(home: Path, services: list[Service], programs: list[tuple[Daemon, list[str]]]) -> NoReturn:
    restart_after: dict[str, float] = {}
    while True:
        time.sleep(1)
        revivals = [(service.daemon, service.start) for service in services]
        revivals += [(daemon, partial(daemon.start, command, cwd=ROOT)) for daemon, command in programs]
        for daemon, start in revivals:
            with locked(home, "control"):
                if daemon.is_running() or time.monotonic() < restart_after.get(daemon.name, 0):
                    continue
                say(f"The {daemon.name} process has stopped. Starting it again...")
                restart_after[daemon.name] = time.monotonic() + _SECONDS_BETWEEN_RESTARTS
                try:
                    start()
                except SetupError as error:
                    say(str(error))
