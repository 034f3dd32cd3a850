"""Finds a team's parties by a typed name, or by id."""

from collections.abc import Iterator
from datetime import date
from uuid import UUID

from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Team
from cases.index import party_ids
from cases.index.conditions import fits_pattern
from cases.models import FormerParty, Party, PartyDecision, Profile
from cases.models.parties import MOST_CASES_FIRST
from cases.names import terms

_FOREMOST = 1000
LARGE_CASE_FIELDS = ("analysis", "labels", "judges", "counsel", "review_reasons")


def named(team: Team, typed: str, *, by_index: bool = False) -> QuerySet[Party]:
    """The rows that bear the name, and those of any party that the team has merged with one that does."""
    pattern = terms.matching(typed)
    merged = Profile.objects.filter(fits_pattern(pattern), team=team, is_merged=True)
    is_merged_in = Q(identity__in=list(merged.values_list("identity", flat=True)))
    return Party.objects.filter(fits_pattern(pattern, by_index=by_index) | is_merged_in, team=team)


def profiles(team: Team) -> QuerySet[Profile]:
    return Profile.objects.filter(team=team).defer("terms", "aliases").order_by(*MOST_CASES_FIRST)


def directory(team: Team, typed: str) -> QuerySet[Profile]:
    """Those that bear the name, or with no name all of them."""
    return fitting(team, terms.matching(typed)) if typed else profiles(team)


def fitting(team: Team, pattern: terms.Pattern) -> QuerySet[Profile]:
    """Looked up by their terms and then sorted. The order is written so that no index has it, or Postgres
    might walk that index to its end in search of a few."""
    found = profiles(team).filter(fits_pattern(pattern, by_index=True))
    return found.order_by(-F("cases"), *MOST_CASES_FIRST[1:])


def leading(team: Team, pattern: terms.Pattern, limit: int, but: terms.Pattern = ()) -> list[Profile]:
    """The first few of `fitting`, at a cost that hardly grows with the library.

    What thousands of names fit is soon found among the parties with most cases, and then the second
    half of the query is never run. What few fit is quickly looked up.
    """
    below = (
        fitting(team, pattern).alias(fewer=-F("cases")).filter(fewer__gte=-_bar(team))
    )  # again by no index
    halves = (foremost(team, pattern), below)
    first, rest = (half.exclude(fits_pattern(but))[:limit] for half in halves)
    return list(first.union(rest, all=True)[:limit]) if pattern else []


def foremost(team: Team, pattern: terms.Pattern) -> QuerySet[Profile]:
    """`fitting`, among at most a thousand parties with most cases."""
    return profiles(team).filter(fits_pattern(pattern), cases__gt=_bar(team))


def appearances(party: Profile, first: date, last: date) -> QuerySet[Party]:
    """Its rows between those days, the latest decision first. Only the case's date has an index."""
    rows = Party.objects.filter(team=party.team_id, identity=party.identity, case__team=party.team_id)
    rows = rows.alias(decided=Coalesce("case__date", date.min)).filter(decided__range=(first, last))
    rows = rows.select_related("case").defer("terms", *(f"case__{field}" for field in LARGE_CASE_FIELDS))
    return rows.order_by("-decided", "-added_at", "id")


def with_notes(rows: QuerySet[Party]) -> QuerySet[Party]:
    """A split has the id of the party that it made."""
    split = PartyDecision.objects.filter(pk=OuterRef("identity")).order_by()
    return rows.annotate(note=Subquery(split.values("note")))  # type: ignore[no-redef]


def profile(team: Team, identity: UUID) -> Profile | None:
    """The party that has this id, or that had it before a merge or a new analysis."""
    for candidate in _successors(team, identity):
        if candidate and (found := profiles(team).filter(identity=candidate).first()):
            return found
    return None


def _bar(team: Team) -> Coalesce:
    return Coalesce(Subquery(profiles(team).values("cases")[_FOREMOST : _FOREMOST + 1]), 0)


def _successors(team: Team, identity: UUID) -> Iterator[UUID | None]:
    yield identity
    yield _after_merges(team, identity)
    yield _after_renaming(team, identity)


def _after_merges(team: Team, identity: UUID | None) -> UUID | None:
    for merge in PartyDecision.objects.filter(team=team, kind=PartyDecision.Kind.MERGE):
        if party_ids.source(merge) == identity:
            identity = party_ids.target(merge)
    return identity


def _after_renaming(team: Team, identity: UUID) -> UUID | None:
    former = FormerParty.objects.filter(identity=identity, case__team=team, case__deleted_at=None).last()
    if former is None:
        return None
    present = dict(Party.objects.filter(case=former.case_id).values_list("name", "identity"))
    return next((present[name] for name in party_ids.bearers(former.name, list(present))), None)
