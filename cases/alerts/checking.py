"""The worker's part: holds the cases that have come or changed against their team's watches.

The search runs with no transaction open. Its alerts are stored, and its cases marked as checked, in one. So a
check that is cut short is made again, and one that is made twice stores nothing twice.
"""

import logging
import time
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Min, Q, QuerySet
from django.db.models.functions import Now

from accounts.models import Team
from cases import jobs, news
from cases.alerts import by_filters, by_names, raising
from cases.alerts.matches import CaseMatches
from cases.index import profiles
from cases.models import Case, CaseNews, Cause, Watch
from cases.scope import team_watches
from cases.services import watches

logger = logging.getLogger(__name__)

PATIENCE = timedelta(seconds=30)  # while more are being analysed, cases wait this long to be checked together
LEASE = timedelta(minutes=2)  # after which a check that did not finish is made again
_AT_ONCE = 500  # cases
# A check takes longer in a larger library. The wait grows with it, so checks keep to this share of an import.
_SHARE = 1 / 25
_MOST_PATIENCE = 20  # times the usual

_last_took: dict[int, timedelta] = {}  # by team, in this process


def check_next() -> bool:
    """Checks some cases of one team. Returns whether any were due."""
    waiting = _unchecked().values("team").annotate(oldest=Min("unchecked_since"), now=Now())
    for team, oldest, now in waiting.order_by("oldest").values_list("team", "oldest", "now"):
        if (now - oldest > _patience(team) or not jobs.is_analysing(team)) and (taken := _take(team)):
            start = time.monotonic()
            _check(Team.objects.get(pk=team), taken)
            _last_took[team] = timedelta(seconds=time.monotonic() - start)
            return True
    return False


def _patience(team_id: int) -> timedelta:
    earned = _last_took.get(team_id, timedelta(0)) / _SHARE
    return min(max(PATIENCE, earned), PATIENCE * _MOST_PATIENCE)


def _unchecked() -> QuerySet[CaseNews]:
    is_free = Q(taken_until=None) | Q(taken_until__lte=Now())
    return CaseNews.objects.filter(is_free, unchecked_since__isnull=False)


@transaction.atomic
def _take(team_id: int) -> list[CaseNews]:
    free = _unchecked().filter(team=team_id).select_for_update(skip_locked=True)
    taken = list(free.order_by("unchecked_since")[:_AT_ONCE])
    CaseNews.objects.filter(pk__in=[one.pk for one in taken]).update(taken_until=Now() + LEASE)
    return taken


def _check(team: Team, taken: list[CaseNews]) -> None:
    cases = {one.pk for one in taken}
    every = list(team_watches(team).select_related("team"))
    found: dict[Watch, CaseMatches] = {}
    others: set[UUID] = set()
    # The lists of names are searched for together.
    groups = [[watch for watch in every if watch.names], *([watch] for watch in every if watch.filters)]
    for group in filter(None, groups):
        try:
            found |= _find(team, group, cases, others)
        except Exception:  # it must not silence the other watches
            if not connection.is_usable():
                raise
            logger.exception("The %s could not be checked, and will be tried again.", group[0])
    _store(team, taken, found, others, is_whole=len(found) == len(every))


def _find(
    team: Team, group: list[Watch], cases: Collection[UUID], others: set[UUID]
) -> dict[Watch, CaseMatches]:
    if group[0].names:
        return by_names.find(team, group, cases)
    [watch] = group
    watches.renew_subjects(watch)
    matches, late = by_filters.find(watch, cases)
    others |= late
    return {watch: matches}


@transaction.atomic
def _store(
    team: Team, taken: list[CaseNews], found: dict[Watch, CaseMatches], others: set[UUID], *, is_whole: bool
) -> None:
    cases = Case.objects.filter(pk__in=[one.pk for one in taken]).order_by("pk")
    trashed_at = dict(cases.select_for_update(no_key=True).values_list("pk", "deleted_at"))
    profiles.lock(team.pk)
    # A case that has changed again meanwhile is left for the check that it is waiting for.
    latest = dict(CaseNews.objects.filter(pk__in=trashed_at).values_list("pk", "unchecked_since"))
    unchanged = [one for one in taken if latest.get(one.pk) == one.unchecked_since]
    standing = set(team_watches(team).values_list("pk", flat=True))
    found = {watch: matches for watch, matches in found.items() if watch.pk in standing}
    raising.store([one for one in unchanged if not trashed_at[one.pk]], found)
    if is_whole:
        checked = CaseNews.objects.filter(pk__in=[one.pk for one in unchanged])
        checked.filter(case__deleted_at=None).update(cause=Cause.REVISED)
        checked.update(unchecked_since=None, taken_until=None)
    news.check_again(CaseNews.objects.filter(pk__in=others, unchecked_since=None).values("case"))
