from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts import audit, members
from accounts.models import Team, User
from cases import news, publishing, statistics
from cases.models import Case, Job, StoredFile, Tombstone
from cases.scope import team_trash
from cases.services import decisions, events, refusals, watches
from legalsite.errors import RefusedError


def discard(case: Case, user: User, merged_into: Case | None = None) -> None:
    _move(case, user, timezone.now(), merged_into)


def restore(case: Case, actor: User | Team) -> None:
    _move(case, actor, None, None)


def purge(case: Case, user: User) -> None:
    members.require_owner(user)
    watches.forget_absent(case.team)
    statistics.resample_parties(case.team)  # first, so that no crash can come between the deletion and this
    _purge(case, user)


def empty(user: User, until: datetime) -> None:
    """What a colleague has deleted since the user looked is spared."""
    members.require_owner(user)
    statistics.resample_parties(user.team)
    watches.forget_absent(user.team)
    refusals.forget_all(user.team, until)
    doomed = team_trash(user.team).filter(deleted_at__lte=until)
    for pk in doomed.values_list("pk", flat=True):
        with suppress(Case.DoesNotExist, RefusedError):  # purged or restored meanwhile
            _purge(doomed.get(pk=pk), user)


@transaction.atomic
def _purge(case: Case, user: User) -> None:
    """Only the ids are kept, so that a program in sync with the library learns that the case is gone."""
    Job.objects.filter(case=case).delete()  # first, because a worker too locks its job before its case
    publishing.lock(case)
    if case.deleted_at is None:
        raise RefusedError("Only a case in the trash can be deleted for good.")
    Tombstone.objects.create(
        id=case.pk, team_id=case.team_id, external_ids=case.external_ids, merged_into_id=case.merged_into_id
    )
    events.case_deleted(case, purged=True)
    refusals.forget_beside(case)
    audit.record(user, audit.Action.PURGE, case)
    case.delete()
    StoredFile.objects.filter(pk=case.original_id).only("pk").delete()
    decisions.forget_unused(case.team)


@transaction.atomic
def _move(case: Case, actor: User | Team, deleted_at: datetime | None, merged_into: Case | None) -> None:
    publishing.lock(case)
    if ((trashed_at := case.deleted_at) is None) != (deleted_at is None):
        deleted_by = actor if deleted_at and isinstance(actor, User) else None
        case.deleted_at, case.deleted_by, case.merged_into = deleted_at, deleted_by, merged_into
        case.save(update_fields=["deleted_at", "deleted_by", "merged_into", "updated_at"])
        audit.record(actor, audit.Action.TRASH if deleted_at else audit.Action.RESTORE, case)
        publishing.publish(case)
        if deleted_at:
            events.case_deleted(case, purged=False)
        else:
            events.case_arrived(case)
        if trashed_at and case.analysis:
            news.of_return(case, trashed_at)
