"""The parties to choose between when a name is typed: those that it covers, and its near spellings."""

from dataclasses import dataclass
from itertools import islice
from typing import Any
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Case as Choice
from django.db.models import OuterRef, Q, QuerySet, When

from accounts.models import Team
from cases.index import party_lookup, standings, suggestions
from cases.models import Party, Profile
from cases.names import terms
from cases.search.counts import Counts, most_counted
from cases.search.filters import Filters
from cases.search.finding import Found
from cases.search.parties import EVERYWHERE

_MOST_OFFERED = 30
_MOST_OF_EACH = 100  # cases that are counted for one party, once the search's own count has stopped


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


def for_name(
    team: Team, found: Found, filters: Filters, counts: Counts, *, everything: bool = False
) -> Offers:
    if not filters.party or filters.party_id:
        return Offers([], False, [])
    covered = _covered(team, filters.party, counts)
    near = [party.identity for party in suggestions.near(team, filters.party)]
    parties = party_lookup.profiles(team).filter(identity__in=[*covered[:_MOST_OFFERED], *near])
    if filters == Filters(party=filters.party, sort=filters.sort):
        offers = {one.identity: _offer(one, one.cases) for one in parties}
    else:
        most = None if everything else most_counted(found)
        most = most if most is None or counts.is_complete else min(most, _MOST_OF_EACH)
        offers = _counted(parties, found, most, _filling(counts, filters, most))
    return Offers(
        sorted((offers[one] for one in covered if one in offers), key=lambda one: (-one.count, one.name)),
        len(covered) > _MOST_OFFERED,
        [offers[one] for one in near if one in offers and one not in covered],
    )


def _covered(team: Team, typed: str, counts: Counts) -> list[UUID]:
    covered = list(map(UUID, islice(counts.parties, _MOST_OFFERED + 1)))
    if not counts.is_complete:  # one party may have filled the count
        leading = party_lookup.leading(team, terms.matching(typed), _MOST_OFFERED + 1)
        covered = [*(party.identity for party in leading), *covered]
    return list(dict.fromkeys(covered))


def _filling(counts: Counts, filters: Filters, most: int | None) -> dict[UUID, int]:
    """Those already seen to have too many cases to count, with how many were seen."""
    # A party that a case names twice may fail these filters, though one of its names passes.
    if most is None or filters.result or filters.both_sides is not None or filters.counsel_for:
        return {}
    return {UUID(id): min(cases, counts.total) for id, cases in counts.parties.items() if cases > most}


def _counted(
    parties: QuerySet[Profile], found: Found, most: int | None, filling: dict[UUID, int]
) -> dict[UUID, Offer]:
    """Of those that have a case."""

    def cases_of(identity: UUID | OuterRef) -> QuerySet[Party, Any]:
        own = standings.of_each_party(Party.objects.filter(team=found.search.team, identity=identity))
        rows = found.parties.with_standing(own).filter(case__in=found.before_party_filters)
        return rows.order_by().values_list("case", flat=True)[: most and most + 1]

    # Postgres plans one query for all as if each had a few cases. So one that has thousands gets its own.
    is_few = Q(cases__lte=EVERYWHERE) & ~Q(identity__in=filling)
    few = Choice(When(is_few, then=ArraySubquery(cases_of(OuterRef("identity")))))
    offers = {}
    for party in parties.annotate(listed=few):
        if party.identity in filling:
            offers[party.identity] = _offer(party, filling[party.identity], is_complete=False)
        elif listed := list(cases_of(party.identity)) if party.listed is None else party.listed:
            is_complete = most is None or len(listed) <= most
            offers[party.identity] = _offer(party, len(set(listed[:most])), is_complete=is_complete)
    return offers


def _offer(party: Profile, count: int, *, is_complete: bool = True) -> Offer:
    return Offer(party.identity, party.name, party.note, count, is_complete)
