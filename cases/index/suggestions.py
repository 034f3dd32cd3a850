"""The parties to offer for a name that is being typed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import QuerySet

from accounts.models import Team
from cases.index import party_lookup
from cases.index.conditions import fits_pattern
from cases.models import Person, Profile
from cases.names import nearness, terms

Named = TypeVar("Named", Profile, Person)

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
    completions = party_lookup.leading(team, terms.completing(typed), room, but=terms.matching(typed))
    # Near a word like "Maria" lie thousands of names, too many to sort at every keystroke.
    among = party_lookup.foremost if _OFFERED in (len(found), len(completions)) else party_lookup.fitting
    others = _nearest(typed, among(team, nearness.near(typed)))
    return Suggestions(found, completions, [one for one in others if one not in completions])


def matches(team: Team, typed: str) -> list[Profile]:
    """Those with the very name first, then those with the most cases."""
    same = party_lookup.fitting(team, terms.same(typed))[:_OFFERED]
    others = party_lookup.leading(team, terms.matching(typed), _OFFERED)
    return list(dict.fromkeys([*same, *others]))[:_OFFERED]


def near(team: Team, typed: str) -> list[Profile]:
    """The nearest first. A search for the name finds none of them."""
    return _nearest(typed, party_lookup.fitting(team, nearness.near(typed)))


def lookalikes(party: Profile) -> list[Profile]:
    """Other parties that may be this one."""
    return most_alike(party, [*matches(party.team, party.name), *near(party.team, party.name)])


def most_alike(own: Named, found: Iterable[Named]) -> list[Named]:
    likeness = {
        one: nearness.likeness(own.name, one.spellings) + nearness.likeness(one.name, own.spellings)
        for one in found
        if one != own
    }
    alike = (one for one in likeness if likeness[one] >= _LEAST_LIKENESS)
    return sorted(alike, key=likeness.__getitem__, reverse=True)[:_NEAR_OFFERED]


def _nearest(typed: str, candidates: QuerySet[Profile]) -> list[Profile]:
    found = candidates.exclude(fits_pattern(terms.matching(typed)))[:_NEAR_WEIGHED]
    return sorted(found, key=lambda one: -nearness.likeness(typed, one.spellings))[:_NEAR_OFFERED]
