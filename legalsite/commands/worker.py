"""`legalsite worker`: analysis alone, on a database and a broker that other machines share."""

import argparse

import django

from legalsite import COMMAND
from legalsite.commands import positive
from legalsite.commands.manage import migrate
from legalsite.local import say
from legalsite.local.programs import offer_readers
from legalsite.local.services import require_environment


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        f"{COMMAND} worker", description="Analyse what is uploaded, with no site and no private services."
    )
    add_workers_option(parser)
    options = parser.parse_args(argv)
    require_environment("DATABASE_URL", "REDIS_URL")
    offer_readers()
    django.setup()
    migrate()
    from cases.worker.process import run  # Celery reads REDIS_URL as it is imported

    say("The worker is running.  (Ctrl-C stops it)")
    return run(options.workers)


def add_workers_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", type=positive, default=1, help="opinions analysed at once (default: 1)")
