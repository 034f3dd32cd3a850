from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from legalsite import backups
from legalsite.commands.manage import connect, migrate
from legalsite.local import SetupError


class Command(BaseCommand):
    help = "Load a backup made by this version or an earlier one. If it fails, nothing changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="discard all that the database holds now")

    def handle(self, *args: Any, path: Path, replace: bool, **options: Any) -> None:
        connect()
        try:
            backups.check(path)
            if not (replace or backups.is_empty()):
                raise SetupError("There is a library here already. To discard it, add --replace.")
            backups.load(path)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except SetupError as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        migrate()
        self.stdout.write(f"Restored {path}.")
