from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from legalsite import backups, restored_access, restored_webhooks
from legalsite.commands.manage import connect, migrate
from legalsite.local import SetupError


class Command(BaseCommand):
    help = "Load a backup made by this version or an earlier one. If it fails, nothing changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE")
        parser.add_argument("--replace", action="store_true", help="discard all that the database holds now")
        parser.add_argument(
            "--revoke-access", action="store_true", help="revoke every password, token and other way in"
        )

    def handle(self, *args: Any, path: Path, replace: bool, revoke_access: bool, **options: Any) -> None:
        connect()
        members, webhooks = restored_access.members(), restored_webhooks.present()
        try:
            backups.check(path)
            if not (replace or backups.is_empty()):
                raise SetupError("There is a library here already. To discard it, add --replace.")
            backups.load(path, revoke_access=revoke_access)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except SetupError as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        migrate()
        self.stdout.write(f"Restored {path}.")
        for line in (*restored_access.report(members, revoke_access), *restored_webhooks.report(webhooks)):
            self.stdout.write(line)
