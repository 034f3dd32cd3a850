"""`legalsite serve`: runs everything that the site needs, and restarts whatever dies."""

import os
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import FrameType
from typing import NoReturn

import django

from legalsite import ROOT
from legalsite.commands.manage import migrate
from legalsite.commands.web import address_parser, announce, server_command, settle_address
from legalsite.commands.worker import add_workers_option
from legalsite.local import STOP_SIGNALS, SetupError, say
from legalsite.local.daemon import Daemon
from legalsite.local.home import locked, open_home, open_lock, try_lock
from legalsite.local.programs import offer_readers
from legalsite.local.services import Service, site_environment

_SECONDS_BETWEEN_RESTARTS = 15


def main(argv: list[str]) -> int:
    parser = address_parser("serve", "Start the site and all that it needs.")
    add_workers_option(parser)
    options = parser.parse_args(argv)
    home = open_home()
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    with ExitStack() as stack:
        if not try_lock(stack.enter_context(open_lock(home, "serve"))):
            raise SetupError(f"Legalsite is already running on the data folder {home}.")
        web, worker = Daemon(home, "web", stop_seconds=2), Daemon(home, "worker")
        for left_by_a_crash in (web, worker):
            left_by_a_crash.stop()
        local_host = settle_address(options.host, options.port)
        offer_readers()
        say(f"Starting Legalsite. Its data is in {home}")
        if os.geteuid() == 0:
            say("It is running as root. For real use, an ordinary user is safer.")
        services = stack.enter_context(site_environment(home))
        django.setup()
        migrate()
        programs = [
            (worker, [sys.executable, "-m", "cases.worker.process", str(options.workers)]),
            (web, server_command(options.host, options.port)),
        ]
        for daemon, command in programs:
            stack.callback(daemon.stop)
            daemon.start(command, cwd=ROOT)
        web.wait_until(lambda: _answers(local_host, options.port))
        announce()
        _supervise(home, services, programs)


def _stop(number: int, frame: FrameType | None) -> None:
    for other in STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)  # a second Ctrl-C must not cut the stopping short
    if number != signal.SIGHUP:
        say("\nStopping...")
    sys.exit(0)


def _answers(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=30)
    try:
        connection.request("GET", "/healthz", headers={"Host": "localhost"})
        return bool(connection.getresponse().status)
    except OSError:
        return False
    finally:
        connection.close()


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
