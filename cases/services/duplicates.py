"""Merging two cases that are one decision, or keeping them apart."""

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now

from accounts import audit
from accounts.models import User
from cases import publishing
from cases.index import profiles
from cases.index.citations import rows as citation_rows
from cases.models import Case, DuplicatePair, SplitCase, Tombstone
from cases.services import corrections, disputes, external_ids, matters, trash, watches
from legalsite.errors import RefusedError


@transaction.atomic
def merge(user: User, copy: Case, into: Case) -> None:
    """`into` gains the copy's corrections, external ids and place in matters. The copy goes to the trash."""
    if copy == into:
        raise RefusedError("A case cannot be merged into itself.")
    for case in sorted((copy, into), key=lambda case: case.pk):
        publishing.lock(case)
    if copy.merged_into_id == into.pk:
        return
    if copy.deleted_at or into.deleted_at:
        raise RefusedError("One of these cases has been merged or deleted meanwhile, so nothing was changed.")
    if copy.analysis is None or into.analysis is None:
        raise RefusedError("Two cases can be merged once both have been analysed.")
    for earlier_copies in (Case.objects.filter(merged_into=copy), Tombstone.objects.filter(merged_into=copy)):
        earlier_copies.update(merged_into=into, updated_at=Now())
    external_ids.add(into, copy.external_ids)
    profiles.lock(into.team_id)
    for split in SplitCase.objects.filter(case=copy):
        SplitCase.objects.get_or_create(case=into, name=split.name, decision=split.decision)
    disputes.carry_over(copy, into)
    watches.carry_over(copy, into)
    corrections.carry_over(copy, into, user)
    matters.carry_over(copy, into)
    audit.record(user, audit.Action.MERGE_CASES, into, f"the copy was {copy.pk}")
    trash.discard(copy, user, merged_into=into)


@transaction.atomic
def dismiss(user: User, case: Case, other: Case) -> None:
    """They are different decisions, and are never offered again."""
    profiles.lock(case.team_id)
    pair = DuplicatePair.objects.filter(Q(earlier=case, later=other) | Q(earlier=other, later=case))
    if not pair.update(is_dismissed=True):
        raise RefusedError("These two cases are not offered for merging, so nothing was changed.")
    audit.record(user, audit.Action.KEEP_APART, case, f"the other is {other.pk}")
    citation_rows.after_keeping_apart(case, other)
