"""What other systems call a case. Each may have its own name for it.

The user is left out where the change is part of another that the audit log has, as in a merge."""

from collections.abc import Iterable

from django.db import transaction

from accounts import audit
from accounts.models import User
from cases import publishing
from cases.models import Case
from cases.services import events


@transaction.atomic
def add(case: Case, ids: Iterable[str], user: User | None = None) -> None:
    publishing.lock(case)
    replace_all(case, [*case.external_ids, *ids], user)


@transaction.atomic
def replace_first(case: Case, id: str | None, user: User | None = None) -> None:
    """The others may be another system's, so they stay."""
    publishing.lock(case)
    replace_all(case, [id, *case.external_ids[1:]], user)


@transaction.atomic
def replace_all(case: Case, ids: Iterable[str | None], user: User | None = None) -> None:
    publishing.lock(case)
    if (kept := [*dict.fromkeys(filter(None, ids))]) != case.external_ids:
        case.external_ids = kept
        case.save(update_fields=["external_ids", "updated_at"])
        events.case_changed(case)
        if user:
            audit.record(user, audit.Action.SET_EXTERNAL_IDS, case)
