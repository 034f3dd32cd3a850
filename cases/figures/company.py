"""The parties and the people who appear most often in someone's cases."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from heapq import nsmallest
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Count, QuerySet, TextField
from django.db.models.functions import Cast

from cases.figures.tables import query
from cases.models import Appearance, Party

LISTED = 100  # of each kind

Counts = Mapping[str, int]  # cases, by an id. Thousands of ids are read far quicker as text

_RANKED = """
    SELECT identity, name, note, sum(counted.cases::int) total
    FROM json_each_text(%(counts)s) counted (id, cases),
    LATERAL (SELECT identity, name, note, team_id FROM {} OFFSET 0) one WHERE team_id = %(team)s
    GROUP BY identity, name, note ORDER BY total DESC, name COLLATE "C", identity LIMIT %(listed)s"""
_PARTIES = _RANKED.format("cases_profile WHERE team_id = %(team)s AND identity = counted.id::uuid")
_PEOPLE = _RANKED.format("cases_person WHERE sightings @> ARRAY[counted.id::uuid]")


@dataclass(frozen=True, slots=True)
class Companion:
    id: UUID
    name: str
    note: str | None
    cases: int
    query: str  # the library's filters that list those cases


def parties(team_id: int, identities: Counts, filters: Mapping[str, object], by: str) -> list[Companion]:
    """`by` is the filter that takes each one's id."""
    return _ranked(_PARTIES, team_id, identities, filters, by)


def people(team_id: int, sightings: Counts, filters: Mapping[str, object], by: str) -> list[Companion]:
    return _ranked(_PEOPLE, team_id, sightings, filters, by)


def identities(rows: QuerySet[Party]) -> Counts:
    """The leading ones."""
    return _leading_of(rows.filter(identity__isnull=False), "identity", Count("case", distinct=True))


def sightings(rows: QuerySet[Appearance], column: str = "sighting") -> Counts:
    """The leading ones, of counsel."""
    return _leading_of(rows, column, Count("*"))


def sightings_by_kind(rows: QuerySet[Appearance]) -> Mapping[str, Counts]:
    """All of them."""
    counted = rows.values("sighting", "kind").annotate(n=Count("*"))
    found: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for kind, sighting, cases in counted.values_list("kind", Cast("sighting", TextField()), "n"):
        found[kind][sighting] = cases
    return found


def leading(counts: Counts) -> Counts:
    return {id: counts[id] for id in nsmallest(LISTED, counts, key=lambda id: (-counts[id], id))}


def _leading_of(rows: QuerySet[Any], column: str, cases: Count) -> Counts:
    counted = rows.values(column).annotate(n=cases).order_by("-n", column)
    return dict(counted.values_list(Cast(column, TextField()), "n")[:LISTED])


def _ranked(
    sql: str, team_id: int, counts: Counts, filters: Mapping[str, object], by: str
) -> list[Companion]:
    if not counts:
        return []
    before_id = query({name: value for name, value in filters.items() if name != by} | {by: ""})
    with connection.cursor() as cursor:
        cursor.execute(sql, {"team": team_id, "counts": json.dumps(counts), "listed": LISTED})
        return [Companion(*one, f"{before_id}{one[0]}") for one in cursor.fetchall()]  # type: ignore[call-arg]
