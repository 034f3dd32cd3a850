import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand
from django.db.models import QuerySet
from tqdm import tqdm

from cases import jobs
from cases.management.teams import team_named
from cases.models import Case, Job, Status
from nlp.version import model_version


class Command(BaseCommand):
    help = (
        "Have the workers analyse again each case that older models made, behind all other work. "
        "A case keeps its analysis until the new one is ready, and its corrections after that."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--team", help="only this team's cases")
        parser.add_argument("--all", action="store_true", help="those that the current models made, too")
        ending = parser.add_mutually_exclusive_group()
        ending.add_argument("--wait", action="store_true", help="show progress, then list any that failed")
        ending.add_argument("--cancel", action="store_true", help="drop what is still queued")

    def handle(self, *args: Any, team: str | None, wait: bool, cancel: bool, **options: Any) -> None:
        cases = Case.objects.filter(status=Status.DONE)
        if team:
            cases = cases.filter(team=team_named(team))
        queued = Job.objects.filter(kind=Job.Kind.REANALYSE, case__in=cases)
        if cancel:
            self.stdout.write(f"Cancelled: {queued.delete()[0]:,}.")
            return
        old = cases.exclude(model_version=model_version())
        jobs.queue_reanalyses(cases if options["all"] else old)
        if not (total := queued.count()):
            self.stdout.write("Every case is on the current models.")
            return
        self.stdout.write(f"Queued: {total:,}. They are analysed in the background while the site runs.")
        if wait:
            _show_progress(queued, total)
            for case in old.only("filename").iterator():
                self.stderr.write(
                    f"{case.filename!r} ({case.pk}) keeps its old analysis. See the worker's log."
                )
            self.stdout.write(f"Finished. Still on older models: {old.count():,}.")


def _show_progress(queued: QuerySet[Job], total: int) -> None:
    with tqdm(total=total, unit=" cases", disable=None) as bar:
        left = total
        while left:
            time.sleep(1)
            before, left = left, queued.count()
            bar.update(before - left)
