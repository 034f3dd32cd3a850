from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from cases import bundles
from cases.bundles.clutter import without_clutter
from cases.management.teams import team_named
from cases.models import Job
from cases.services import intake
from legalsite.errors import RefusedError

_SUMMARY = "{added:,} added, {known:,} already in the library, {refused:,} refused."


class Command(BaseCommand):
    help = (
        "Load a folder, an archive or a bulk file into a team's library. "
        "Opinions that the team has are skipped, so running it again resumes it."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="PATH")
        parser.add_argument("--team", required=True)

    def handle(self, *args: Any, path: Path, team: str, **options: Any) -> None:
        owner = team_named(team)
        if not path.exists():
            raise CommandError(f"There is no file or folder {path}.")
        sender = intake.Sender(owner, None, Job.Priority.BULK, leaves_trash_alone=True)
        counts: Counter[str] = Counter()
        for entry in _entries_with_progress(path):
            try:
                case, is_new = intake.add_entry(sender, entry)
                counts["added" if is_new else "trashed" if case.deleted_at else "known"] += 1
            except RefusedError as error:
                counts["refused"] += 1
                with tqdm.external_write_mode():
                    self.stderr.write(f"{entry.name!r}: {error}")
        self.stdout.write(_SUMMARY.format_map(counts))
        if counts["trashed"]:
            self.stdout.write(f"{counts['trashed']:,} left in the trash, where the team had put them.")
        if counts["added"]:
            self.stdout.write("They are analysed in the background while the site runs.")


def _entries_with_progress(root: Path) -> Iterator[bundles.BundledFile]:
    paths = _files_under(root)
    total = sum(path.stat().st_size for path in paths.values())
    with tqdm(total=total, unit="B", unit_scale=True, disable=None) as bar:
        for name, path in paths.items():
            before = bar.n
            for entry, position in _entries(path, name):
                yield entry
                bar.update(before + position - bar.n)
            bar.update(before + path.stat().st_size - bar.n)


def _files_under(root: Path) -> dict[str, Path]:
    if not root.is_dir():
        return {root.name: root}
    named = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
    wanted = without_clutter(named)
    return {name: path for name, path in named.items() if name in wanted}


def _entries(path: Path, name: str) -> Iterator[tuple[bundles.BundledFile, int]]:
    """Each opinion in the file, with how far into the file it ends."""
    try:
        with path.open("rb") as file:
            yield from ((entry, file.tell()) for entry in bundles.entries(file, name))
    except OSError as error:
        yield bundles.BundledFile(name, error=f"The file could not be opened: {error.strerror}."), 0
