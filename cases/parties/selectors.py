"""Finds a team's parties by a typed name, or by id."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db.models import F, Q, QuerySet

from accounts.models import Team
from cases.models.parties import MOST_CASES_FIRST, FormerParty, Party, PartyDecision, Profile
from cases.parties import identities, terms

LATEST_FIRST = (F("date").desc(nulls_last=True), "-added_at", "id")
_LARGE_CASE_FIELDS = ("analysis", "labels", "judges", "counsel", "review_reasons")


def named(team: Team, typed: str) -> QuerySet[Party]:
    """The rows that bear the name, and those of any party that the team has merged with one that does."""
    return Party.objects.filter(being(team, [typed])[0], team=team)


def being(team: Team, typed: Sequence[str]) -> list[Q]:
    """The condition of `named` for each of the names, at the cost of one query."""
    patterns = [terms.matching(name) for name in typed]
    bears_any = terms.condition(tuple(way for pattern in patterns for way in pattern))
    merged = list(
        Profile.objects.filter(bears_any, team=team, is_merged=True).values_list("identity", "terms")
    )
    return [
        terms.condition(pattern) | Q(identity__in=[one for one, held in merged if terms.fits(pattern, held)])
        for pattern in patterns
    ]


def profiles(team: Team, typed: str = "") -> QuerySet[Profile]:
    """Those that bear the name, or with no name all of them. The one with the most cases comes first."""
    return fitting(team, terms.matching(typed) if typed else None)


def fitting(team: Team, pattern: terms.Pattern | None) -> QuerySet[Profile]:
    found = Profile.objects.filter(Q() if pattern is None else terms.condition(pattern), team=team)
    return found.defer("terms", "aliases").order_by(*MOST_CASES_FIRST)


def appearances(party: Profile) -> QuerySet[Party]:
    """Its rows, the latest decision first."""
    rows = Party.objects.filter(team=party.team_id, identity=party.identity)
    return with_cases(rows).order_by(*LATEST_FIRST)


def with_cases(rows: QuerySet[Party]) -> QuerySet[Party]:
    return rows.select_related("case").defer("terms", *(f"case__{field}" for field in _LARGE_CASE_FIELDS))


def profile(team: Team, identity: UUID) -> Profile | None:
    """The party that has this id, or that had it before a merge or a new analysis."""
    for candidate in _successors(team, identity):
        if candidate and (found := profiles(team).filter(identity=candidate).first()):
            return found
    return None


def _successors(team: Team, identity: UUID) -> Iterator[UUID | None]:
    yield identity
    yield _after_merges(team, identity)
    yield _after_renaming(team, identity)


def _after_merges(team: Team, identity: UUID | None) -> UUID | None:
    for merge in PartyDecision.objects.filter(team=team, kind=PartyDecision.Kind.MERGE):
        if identities.source(merge) == identity:
            identity = identities.target(merge)
    return identity


def _after_renaming(team: Team, identity: UUID) -> UUID | None:
    former = FormerParty.objects.filter(identity=identity, case__team=team, case__deleted_at=None).last()
    if former is None:
        return None
    present = dict(Party.objects.filter(case=former.case_id).values_list("name", "identity"))
    return next((present[name] for name in identities.bearers(former.name, list(present))), None)
