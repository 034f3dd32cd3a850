"""What has changed in a library since a given time.

A trigger stamps `updated_at` as a transaction commits, under a lock that lasts until the commit can be
seen. So stamps are unique and rise in the order of commits: however long a change took, it cannot turn up
with a stamp earlier than one that a client has already been given.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Q, QuerySet, Value

from accounts.models import Team
from cases.models import Restoration, Tombstone
from cases.scope import team_cases_and_trash


@dataclass(frozen=True, slots=True)
class Deletion:
    id: UUID
    external_id: str | None
    external_ids: list[str]
    updated_at: datetime
    purged: bool
    merged_into: UUID | None


@dataclass(frozen=True, slots=True)
class Changes:
    changed: list[UUID]
    deleted: list[Deletion]
    synced_to: datetime
    has_more: bool


def changes_since(team: Team, since: datetime, most: int) -> Changes:
    """The oldest changes first. One query reads both tables, so that no commit can fall between the two."""
    with connection.cursor() as cursor:  # waits for any change that has its stamp but cannot yet be seen
        cursor.execute("SELECT pg_advisory_xact_lock_shared('cases_change_clock'::regclass::bigint)")
    cases = team_cases_and_trash(team).annotate(is_kept=Q(deleted_at=None), purged=Value(False))
    tombstones = Tombstone.objects.filter(team=team).annotate(is_kept=Value(False), purged=Value(True))
    living, dead = (_oldest(table, since, most + 1) for table in (cases, tombstones))
    rows = list(living.union(dead, all=True).order_by("updated_at"))
    changed, deleted, synced_to = [], [], since
    for pk, external_ids, merged_into, synced_to, is_kept, purged in rows[:most]:
        if is_kept:
            changed.append(pk)
        else:
            first_id = next(iter(external_ids), None)
            deleted.append(Deletion(pk, first_id, external_ids, synced_to, purged, merged_into))
    return Changes(changed, deleted, synced_to, has_more=len(rows) > most)


def was_lost(time: datetime) -> bool:
    """Whether a restored backup has taken back changes that a client in sync up to then may have seen."""
    return Restoration.objects.filter(last_change__lt=time, restored_at__gt=time).exists()


def _oldest(table: QuerySet[Any], since: datetime, count: int) -> QuerySet[Any, tuple[Any, ...]]:
    later = table.filter(updated_at__gt=since).order_by("updated_at")
    return later.values_list("pk", "external_ids", "merged_into", "updated_at", "is_kept", "purged")[:count]
