"""The parties to offer for a name that is being typed."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Team
from cases.models.parties import Profile
from cases.parties import names, nearness, terms

OFFERED = 8
_NEAR_OFFERED = 5
_NEAR_WEIGHED = 30


@dataclass(frozen=True, slots=True)
class Suggestions:
    matches: list[Profile]  # a search for the name finds these
    completions: list[Profile]  # it would, with the last word finished
    near: list[Profile]


def suggest(team: Team, typed: str) -> Suggestions:
    found = matches(team, typed, OFFERED)
    completions = list(_other_than(team, typed, terms.completing(typed))[:OFFERED])
    others = [profile for profile in near(team, typed) if profile not in completions]
    return Suggestions(found, completions[: max(OFFERED - len(found), OFFERED // 2)], others)


def matches(team: Team, typed: str, limit: int) -> list[Profile]:
    """Those with the very name first, then those with the most cases."""
    same = _fitting(team, (terms.way(f"={names.parse(typed).key}"),))[:limit]
    return list(dict.fromkeys([*same, *_fitting(team, terms.matching(typed))[:limit]]))[:limit]


def near(team: Team, typed: str) -> list[Profile]:
    """The nearest first. A search for the name finds none of them."""
    found = _other_than(team, typed, nearness.near(typed))[:_NEAR_WEIGHED]
    return sorted(found, key=lambda profile: -nearness.likeness(typed, profile.spellings))[:_NEAR_OFFERED]


def _other_than(team: Team, typed: str, pattern: terms.Pattern) -> QuerySet[Profile]:
    return _fitting(team, pattern).exclude(terms.condition(terms.matching(typed)))


def _fitting(team: Team, pattern: terms.Pattern) -> QuerySet[Profile]:
    profiles = Profile.objects.filter(terms.condition(pattern), team=team)
    return profiles.defer("terms", "aliases").order_by("-cases", "identity")
