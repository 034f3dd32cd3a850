from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from legalsite import backups
from legalsite.commands.manage import connect


class Command(BaseCommand):
    help = "Write every team's users, files, analyses and corrections to one file. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("place", metavar="PATH", help="a file, or a folder for a dated file")

    def handle(self, *args: Any, place: str, **options: Any) -> None:
        connect()
        path = Path(place)
        if place.endswith(("/", "/.")) and not path.is_dir():  # not made, since a disk may be missing
            raise CommandError(f"There is no folder {place}, so no backup was written.")
        if path.is_dir():
            path /= f"legalsite-{timezone.now():%Y-%m-%d-%H%M%S}.backup"
        try:
            backups.write(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        try:
            backups.note_in_audit_logs()
        except DatabaseError:
            self.stderr.write("The database cannot be written to, so this backup is not in the audit log.")
        self.stdout.write(f"Wrote {path} ({filesizeformat(path.stat().st_size)}).")
