"""Notes which cases a team's watches have yet to see. A worker then checks them: see `alerts.checking`.

A note is written in the transaction that changes the case, so none is lost. The caller holds the team's
lock, as does whoever makes a watch, so it is never in doubt which of the two came first.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now

from cases.models import Case, CaseNews, Cause, Watch
from legalsite.celery import wake_worker

_IMPORT_PAUSE = timedelta(minutes=1)  # cases that come in bulk, no further apart than this, are one import


def of_arrival(case: Case, *, in_bulk: bool) -> None:
    if _watches(case).exists():
        _note(case, cause=Cause.NEW, happened_at=Now(), import_id=_import_of(case) if in_bulk else None)


def of_correction(case: Case) -> None:
    if _watches(case).exists():
        _note(case, cause=_unless_still_new(case, Cause.CORRECTED), happened_at=Now())


def of_return(case: Case, trashed_at: datetime) -> None:
    """It is news only if a watch was made meanwhile, whose maker could not have found it."""
    if _watches(case).filter(created_at__gt=trashed_at).exists():
        _note(case, cause=_unless_still_new(case, Cause.RESTORED), happened_at=Now())
    elif _watches(case).exists():
        _note(case)  # the cases that cite it have their links back


def of_merge(copy: Case, into: Case) -> None:
    """What was news of the copy is news of the case that is kept."""
    own, other = (CaseNews.objects.filter(case=case).first() for case in (into, copy))
    if other and other.happened_at and not (own and own.happened_at and own.happened_at > other.happened_at):
        _note(into, cause=other.cause, happened_at=other.happened_at, import_id=other.import_id)


def check_again(cases: Iterable[Any]) -> None:
    """Their index rows have changed. That makes no news of a case that was none."""
    CaseNews.objects.filter(case__in=cases).update(unchecked_since=Now(), taken_until=None)


def _watches(case: Case) -> QuerySet[Watch]:
    return Watch.objects.filter(team=case.team_id)


def _note(case: Case, **changes: object) -> None:
    changes |= {"unchecked_since": Now(), "taken_until": None}
    if not CaseNews.objects.filter(case=case).update(**changes):
        CaseNews.objects.create(case_id=case.pk, team_id=case.team_id, **{"cause": Cause.REVISED, **changes})
    transaction.on_commit(wake_worker)


def _unless_still_new(case: Case, cause: Cause) -> Cause:
    return Cause.NEW if CaseNews.objects.filter(case=case, cause=Cause.NEW).exists() else cause


def _import_of(case: Case) -> UUID:
    around = (case.created_at - _IMPORT_PAUSE, case.created_at + _IMPORT_PAUSE)
    beside = Case.objects.filter(team=case.team_id, created_at__range=around, news__import_id__isnull=False)
    return beside.order_by("created_at").values_list("news__import_id", flat=True).first() or uuid4()
