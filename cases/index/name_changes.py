"""Follows a case's parties from one publication to the next, where a name has changed."""

from collections.abc import Sequence

from cases import names
from cases.index.party_ids import bearers
from cases.models import Case, FormerParty, Party
from nlp.analysis import Entity


def remember(case: Case, rows: Sequence[Party]) -> None:
    """Of a case that goes to the trash."""
    FormerParty.objects.bulk_create(_as_former(case, rows))


def follow(case: Case, rows: Sequence[Party], parties: Sequence[Entity], *, by_models: bool) -> list[str]:
    """Records whom each of the old rows has become, and returns the former names that still count.

    The team's merges and splits follow a name that the models have changed. A lawyer who changes a name may
    mean someone else, so then only the old id follows.
    """
    before, now = [row.name for row in rows], [party.name for party in parties]
    gone = [name for name in before if name not in now]
    stored = FormerParty.objects.filter(case=case)
    kept = []
    for former in (*stored, *_as_former(case, [row for row in rows if row.name in gone])):
        was = bearers(former.name, before) if gone else []
        if not was or was[0] not in gone:
            kept.append(former)
        elif heir := _heir(was[0], before, parties):
            former.name = former.name if by_models and bearers(former.name, now) == [heir] else heir
            kept.append(former)
    telling = {(one.identity, one.name) for one in kept} - {(names.party_id(name), name) for name in now}
    stored.delete()
    FormerParty.objects.bulk_create(FormerParty(case=case, identity=id, name=name) for id, name in telling)
    return sorted(name for _, name in telling)


def _heir(name: str, before: Sequence[str], parties: Sequence[Entity]) -> str | None:
    """One who already stood beside it is someone else, unless it has taken the name as an alias."""
    arrived = [party.name for party in parties if party.name not in before]
    renamed = [party.name for party in parties if name in party.aliases]
    return next(iter(bearers(name, arrived) or renamed), None)


def _as_former(case: Case, rows: Sequence[Party]) -> list[FormerParty]:
    return [FormerParty(case=case, identity=row.identity, name=row.name) for row in rows if row.identity]
