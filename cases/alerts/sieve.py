"""Tells which of thousands of names a few cases could hold, so that only those need be searched for."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from uuid import UUID

from cases.conflicts import searching
from cases.index import full_text
from cases.models import NonParty, Party, Profile, SearchText

_Terms = frozenset[Hashable]  # a name's are strings and a text's are numbers, so they never meet
_IS_PARTY: _Terms = frozenset([object()])


class Sieve:
    """It passes every entry for which `by_names` would find one of the cases, and a few others."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._ways: defaultdict[Hashable, list[tuple[str, Sequence[Collection[Hashable]]]]] = defaultdict(
            list
        )
        for entry in entries:
            sought = searching.sought(entry)
            of_parties = {(*way, _IS_PARTY) for way in sought.among_parties}
            for way in chain(
                of_parties, {*sought.among_all_names}, map(full_text.term_choices, sought.in_text)
            ):
                for term in way[0]:
                    self._ways[term].append((entry, way[1:]))

    def passed(self, rows: Iterable[_Terms]) -> set[str]:
        return {
            entry
            for held in rows
            for term in self._ways.keys() & held
            for entry, rest in self._ways[term]
            if not any(map(held.isdisjoint, rest))
        }


@lru_cache(maxsize=4)
def sieve_of(entries: tuple[str, ...]) -> Sieve:
    """A worker keeps it from one check to the next, since taking the names apart is most of the work."""
    return Sieve(entries)


def rows_of(team_id: int, cases: Collection[UUID]) -> Iterator[_Terms]:
    """The terms of each index row through which the conflict check could reach one of the cases."""
    parties = Party.objects.filter(case__in=cases).order_by()
    profiles = Profile.objects.filter(team=team_id, identity__in=parties.values("identity"))
    for table in (parties, profiles):
        yield from map(_IS_PARTY.union, table.values_list("terms", flat=True))
    for model in (NonParty, SearchText):
        terms = model.objects.filter(case__in=cases).values_list("terms", flat=True)
        yield from map(frozenset, terms.iterator(chunk_size=50))
