"""The parties to offer for a name that is being typed."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Team
from cases.models.parties import Profile
from cases.parties import nearness, selectors, terms

_OFFERED = 8
_NEAR_OFFERED = 5
_NEAR_WEIGHED = 30
_LEAST_LIKENESS = 1.6  # of 2. A name has it with one that is about half as long again


@dataclass(frozen=True, slots=True)
class Suggestions:
    matches: list[Profile]  # a search for the name finds these
    completions: list[Profile]  # it would, with the last word finished
    near: list[Profile]


def suggest(team: Team, typed: str) -> Suggestions:
    found = matches(team, typed)
    room = max(_OFFERED - len(found), _OFFERED // 2)
    completions = list(_other_than(team, typed, terms.completing(typed))[:room])
    return Suggestions(found, completions, [one for one in near(team, typed) if one not in completions])


def namesakes(team: Team, typed: str) -> list[Profile]:
    """Those with the very name. There are several only after a split."""
    return list(selectors.fitting(team, terms.same(typed))[:_OFFERED])


def matches(team: Team, typed: str) -> list[Profile]:
    """Those with the very name first, then those with the most cases."""
    others = selectors.fitting(team, terms.matching(typed))[:_OFFERED]
    return list(dict.fromkeys([*namesakes(team, typed), *others]))[:_OFFERED]


def near(team: Team, typed: str) -> list[Profile]:
    """The nearest first. A search for the name finds none of them."""
    found = _other_than(team, typed, nearness.near(typed))[:_NEAR_WEIGHED]
    return sorted(found, key=lambda one: -nearness.likeness(typed, one.spellings))[:_NEAR_OFFERED]


def lookalikes(party: Profile) -> list[Profile]:
    """Other parties that may be this one."""
    found = [*matches(party.team, party.name), *near(party.team, party.name)]
    likeness = {
        one: nearness.likeness(party.name, one.spellings) + nearness.likeness(one.name, party.spellings)
        for one in found
        if one != party
    }
    alike = (one for one in likeness if likeness[one] >= _LEAST_LIKENESS)
    return sorted(alike, key=likeness.__getitem__, reverse=True)[:_NEAR_OFFERED]


def _other_than(team: Team, typed: str, pattern: terms.Pattern) -> QuerySet[Profile]:
    return selectors.fitting(team, pattern).exclude(terms.condition(terms.matching(typed)))
