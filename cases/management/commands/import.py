import bz2
import gzip
import lzma
import zlib
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from cases import bundles
from cases.management.teams import team_named
from cases.models import Job
from cases.services import intake
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES

_SUMMARY = "{added:,} added, {known:,} already in the library, {refused:,} refused."
_DECOMPRESSORS: dict[str, Callable[[IO[bytes]], object]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
}


class Command(BaseCommand):
    help = (
        "Load a folder, a ZIP or a JSONL bulk file into a team's library. "
        "Opinions that the team has are skipped, so running it again resumes it."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="PATH")
        parser.add_argument("--team", required=True)

    def handle(self, *args: Any, path: Path, team: str, **options: Any) -> None:
        owner = team_named(team)
        if not path.exists():
            raise CommandError(f"There is no file or folder {path}.")
        sender = intake.Sender(owner, None, Job.Priority.BULK)
        counts: Counter[str] = Counter()
        for entry in _entries_with_progress(path):
            try:
                _, is_new = intake.add_entry(sender, entry)
                counts["added" if is_new else "known"] += 1
            except RefusedError as error:
                counts["refused"] += 1
                with tqdm.external_write_mode():
                    self.stderr.write(f"{entry.name!r}: {error}")
        self.stdout.write(_SUMMARY.format_map(counts))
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
    return {name: path for name, path in named.items() if not bundles.is_clutter(PurePosixPath(name))}


def _entries(path: Path, name: str) -> Iterator[tuple[bundles.BundledFile, int]]:
    """Each opinion in the file, with how far into the file it ends."""
    try:
        with path.open("rb") as file:
            decompress = _DECOMPRESSORS.get(path.suffix)
            stream = cast(IO[bytes], decompress(file)) if decompress else file
            if bundles.is_bundle(stream):
                yield from ((entry, file.tell()) for entry in bundles.entries(stream, name))
            else:
                stream.seek(0)
                yield bundles.BundledFile(name, stream.read(MAX_FILE_BYTES + 1)), file.tell()
    except (RefusedError, OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        yield bundles.BundledFile(name, error=str(error)), 0
