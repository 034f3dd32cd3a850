"""`legalsite web`: the site alone, on a database and a broker that other machines share."""

import argparse
import os
import socket
import sys
from typing import NoReturn

import django
from django.db import connections

from legalsite import COMMAND, ROOT
from legalsite.commands import positive
from legalsite.commands.manage import migrate
from legalsite.local import SetupError, say
from legalsite.local.services import require_environment

PROCESSES = 2
# Otherwise glibc keeps, for each thread, the most memory that the thread has ever needed.
_THRIFTY_MALLOC = ("MALLOC_ARENA_MAX=1", "MALLOC_MMAP_THRESHOLD_=131072")
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def main(argv: list[str]) -> NoReturn:
    parser = address_parser("web", "Serve the site, with no worker and no private Postgres or Redis.")
    parser.add_argument("--processes", type=positive, default=PROCESSES, help="(default: %(default)s)")
    options = parser.parse_args(argv)
    require_environment("DATABASE_URL", "REDIS_URL", "LEGALSITE_SECRET_KEY")
    settle_address(options.host, options.port)
    django.setup()
    migrate()
    announce()
    os.chdir(ROOT)
    os.execvp("env", server_command(options.host, options.port, options.processes))


def address_parser(name: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"{COMMAND} {name}", description=description)
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    return parser


def settle_address(host: str, port: int) -> str:
    """Check that it is free, and give LEGALSITE_URL its default. Returns the host as seen from here."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise SetupError(
            f"Cannot listen on {_address(host, port)}: {error}\nChoose another with --host or --port."
        ) from error
    local_host = _EVERY_ADDRESS.get(host, host)
    if not os.environ.get("LEGALSITE_URL"):
        os.environ["LEGALSITE_URL"] = f"http://{_address(local_host, port)}"
        if local_host != host:
            say("For colleagues to reach it, set LEGALSITE_URL to the address that they will use.")
    return local_host


def server_command(host: str, port: int, processes: int = PROCESSES) -> list[str]:
    options = [f"--bind={_address(host, port)}", f"--workers={processes}"]
    gunicorn = [sys.executable, "-m", "gunicorn", "--config=python:legalsite.server.config"]
    return ["env", *_THRIFTY_MALLOC, *gunicorn, *options]


def announce() -> None:
    from accounts.services import first_account_link  # needs Django to be set up

    news = f"\nLegalsite is running at {os.environ['LEGALSITE_URL']}  (Ctrl-C stops it)\n"
    if link := first_account_link():
        news += f"Create the first account with this one-time link:\n\n  {link}\n"
    print(news, flush=True)
    connections.close_all()


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
