from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts import audit
from accounts.models import Team
from cases.corrections import training


class Command(BaseCommand):
    help = "Write the cases whose parties a team has corrected or confirmed into a corpus folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--team", required=True)
        parser.add_argument("--corpus", type=Path, required=True, metavar="DIR")

    def handle(self, *args: Any, team: str, corpus: Path, **options: Any) -> None:
        owner = Team.objects.filter(name__iexact=team.strip()).first()
        if owner is None:
            raise CommandError(f"There is no team named {team}.")
        path = corpus / "en" / training.file_name(owner)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                audit.record(owner, audit.Action.EXPORT, detail="the corrected cases")
                file.writelines(training.compressed(owner))
        except OSError as error:
            raise CommandError(f"{path} cannot be written: {error.strerror}.") from None
        count = training.exportable(owner).count()
        self.stdout.write(f"Wrote {count:,} case{'s' * (count != 1)} to {path}.")
