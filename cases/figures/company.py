"""The parties and the people who appear most often in someone's cases."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, QuerySet

from accounts.models import Team
from cases.figures.tables import query
from cases.index import party_lookup, person_lookup
from cases.models import Appearance, Party

LISTED = 100  # of each kind


@dataclass(frozen=True, slots=True)
class Companion:
    id: UUID
    name: str
    note: str | None
    cases: int
    query: str  # the library's filters that list those cases


def parties(team: Team, rows: QuerySet[Party], filters: Mapping[str, object], by: str) -> list[Companion]:
    """`by` is the filter that takes each one's id."""
    counted = (
        rows.filter(identity__isnull=False).values_list("identity").annotate(n=Count("case", distinct=True))
    )
    cases = dict(counted.order_by("-n", "identity")[:LISTED])
    found = party_lookup.profiles(team).filter(identity__in=cases)
    return _ranked(((one.identity, one.name, one.note, cases[one.identity]) for one in found), filters, by)


def people(
    team: Team, sightings: Mapping[UUID, int], filters: Mapping[str, object], by: str
) -> list[Companion]:
    """`sightings` has the number of cases of each."""
    if not sightings:
        return []
    found = (
        person_lookup.people(team).filter(sightings__overlap=list(sightings)).defer("printings").order_by()
    )
    counted = (
        (one.identity, one.name, one.note, sum(sightings.get(sighting, 0) for sighting in one.sightings))
        for one in found
    )
    return _ranked(counted, filters, by)


def sightings(
    rows: QuerySet[Appearance], column: str = "sighting", limit: int | None = None
) -> dict[UUID, int]:
    """A judge has many, so only counsel's can be cut short before they are added up."""
    return dict(rows.values_list(column).annotate(n=Count("*")).order_by("-n", column)[:limit])


def _ranked(
    counted: Iterable[tuple[UUID, str, str | None, int]], filters: Mapping[str, object], by: str
) -> list[Companion]:
    found = (Companion(*one, query({**filters, by: one[0]})) for one in counted)
    return sorted(found, key=lambda one: (-one.cases, one.name, one.id))[:LISTED]
