import logging
from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand
from tqdm import tqdm

from cases import publishing, reindexing
from cases.models import Case
from cases.worker.outages import is_outage

logger = logging.getLogger(__name__)

MOST_AT_START = 100  # cases, which take some twenty seconds


class Command(BaseCommand):
    help = "Bring the search indexes up to date from the stored analyses. Every start does this by itself."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--all", action="store_true", help="rebuild those that are up to date, too")
        which.add_argument(
            "--no-wait",
            action="store_true",
            help=f"leave it to the worker, if over {MOST_AT_START} cases need it",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        cases = Case.objects.filter(analysis__isnull=False) if options["all"] else reindexing.outdated()
        if options["no_wait"] and (count := cases.count()) > MOST_AT_START:
            self.stderr.write(f"The worker has yet to rebuild the search indexes of {count:,} cases.", str)
        elif ids := list(cases.values_list("pk", flat=True)):
            for pk in tqdm(ids, "Updating the search indexes", unit=" cases", mininterval=2):
                _publish(pk)
        reindexing.leave_rest_to_worker()


def _publish(pk: UUID) -> None:
    try:
        publishing.publish(Case.objects.get(pk=pk))
    except Case.DoesNotExist:  # purged meanwhile
        pass
    except Exception as error:  # one case must not keep the site from starting
        if is_outage(error):
            raise
        logger.exception("Case %s could not be indexed. The next start tries again.", pk)
