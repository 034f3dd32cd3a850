"""The parties to choose between when a name is typed: those that it covers, and its near spellings."""

from collections import Counter
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Case as Choice
from django.db.models import OuterRef, QuerySet, When

from accounts.models import Team
from cases.index import party_lookup, standings, suggestions
from cases.models import Party
from cases.names import terms
from cases.search.counts import most_counted
from cases.search.filters import Filters
from cases.search.finding import EVERYWHERE, Found, with_standing

_MOST_OFFERED = 30


@dataclass(frozen=True, slots=True)
class Offer:
    """`count` is of the cases found with `party_id` in the name's place, and the same other filters."""

    id: UUID
    name: str
    note: str | None
    count: int
    is_complete: bool


@dataclass(frozen=True, slots=True)
class Offers:
    covered: list[Offer]
    covers_more: bool  # than are offered
    near: list[Offer]


def for_name(team: Team, found: Found, filters: Filters, *, everything: bool = False) -> Offers:
    if not filters.party or filters.party_id:
        return Offers([], False, [])
    most = None if everything else most_counted(found)
    covered = _covered(team, found, filters.party, most)
    near = [party.identity for party in suggestions.near(team, filters.party)]
    offers = _offers(team, found, filters, [*covered[:_MOST_OFFERED], *near], most)
    return Offers(
        sorted((offers[one] for one in covered if one in offers), key=lambda one: (-one.count, one.name)),
        len(covered) > _MOST_OFFERED,
        [offers[one] for one in near if one in offers and one not in covered],
    )


def _covered(team: Team, found: Found, typed: str, most: int | None) -> list[UUID]:
    rows = found.parties.filter(case__in=found.before_party_filters, identity__isnull=False).order_by()
    sample = Counter(rows.values_list("identity", flat=True)[:most])
    covered = [identity for identity, _ in sample.most_common() if identity]
    if sample.total() == most:  # one party may have filled it
        leading = party_lookup.leading(team, terms.matching(typed), _MOST_OFFERED + 1)
        covered = [*(party.identity for party in leading), *covered]
    return list(dict.fromkeys(covered))


def _offers(
    team: Team, found: Found, filters: Filters, ids: list[UUID], most: int | None
) -> dict[UUID, Offer]:
    """Of those that have a case."""
    parties = party_lookup.profiles(team).filter(identity__in=ids)

    def cases_of(identity: UUID | OuterRef) -> QuerySet[Party, Any]:
        own = standings.of_each_party(Party.objects.filter(team=team, identity=identity))
        rows = with_standing(own, filters, found.opponent).filter(case__in=found.before_party_filters)
        return rows.order_by().values_list("case", flat=True)[: most and most + 1]

    # Postgres plans one query for all as if each had a few cases. So one that has thousands gets its own.
    few = Choice(When(cases__lte=EVERYWHERE, then=ArraySubquery(cases_of(OuterRef("identity")))))
    offers = {}
    for id, name, note, cases in parties.values_list("identity", "name", "note", few):
        if listed := list(cases_of(id)) if cases is None else cases:
            offers[id] = Offer(id, name, note, len(set(listed[:most])), most is None or len(listed) <= most)
    return offers
