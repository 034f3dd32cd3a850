"""A user's word that two cases are decisions in one dispute, or that one does not belong in its dispute."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import audit
from accounts.models import User
from cases.index import profiles
from cases.index.disputes.chains import dispute_of
from cases.models import Case, Citable, DisputeDecision
from legalsite.errors import RefusedError


@transaction.atomic
def join(user: User, case: Case, other: Case) -> None:
    """Their two disputes become one, even if some of their decisions were parted before."""
    profiles.lock(case.team_id)
    ours, theirs = dispute_of(case), dispute_of(other)
    if not (ours.own and theirs.own):
        raise RefusedError("Two cases can be joined once both are analysed, and neither is in the trash.")
    if ours.own.id == theirs.own.id:
        raise RefusedError("A decision cannot be joined to itself, or to a copy of itself.")
    ids = [[one.id for one in dispute.decisions] for dispute in (ours, theirs)]
    _between(*ids).filter(is_joined=False).delete()
    _decide(user, ours.own.id, theirs.own.id, is_joined=True)
    audit.record(user, audit.Action.JOIN_DISPUTE, case, f"that of {other.pk}")


@transaction.atomic
def part(user: User, case: Case) -> None:
    """It stays apart from each of the others, whatever a later analysis finds."""
    profiles.lock(case.team_id)
    dispute = dispute_of(case)
    others = [one.id for one in dispute.decisions if one is not dispute.own]
    if dispute.own:
        _between([dispute.own.id], others).delete()
        for other in others:
            _decide(user, dispute.own.id, other, is_joined=False)
        if others:
            audit.record(user, audit.Action.PART_DISPUTE, case)


def carry_over(copy: Case, case: Case) -> None:
    """When a copy is merged into the case. What was decided of the case itself stands."""
    for made in DisputeDecision.objects.filter(Q(one=copy) | Q(other=copy)):
        one, other = sorted([case.pk, made.other_id if made.one_id == copy.pk else made.one_id])
        if one != other:
            said = {"team_id": made.team_id, "is_joined": made.is_joined, "decided_by_id": made.decided_by_id}
            DisputeDecision.objects.get_or_create(one_id=one, other_id=other, defaults=said)


def _between(ours: Iterable[UUID], theirs: Iterable[UUID]) -> QuerySet[DisputeDecision]:
    first, second = (Citable.objects.filter(first_copy__in=ids).values("pk") for ids in (ours, theirs))
    return DisputeDecision.objects.filter(
        Q(one__in=first, other__in=second) | Q(one__in=second, other__in=first)
    )


def _decide(user: User, case_id: UUID, other_id: UUID, *, is_joined: bool) -> None:
    one, other = sorted([case_id, other_id])
    said = {"team": user.team, "is_joined": is_joined, "decided_by": user}
    DisputeDecision.objects.update_or_create(one_id=one, other_id=other, defaults=said)
