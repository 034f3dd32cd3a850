"""Keeps each `Person` equal to the sum of its `Appearance` rows.

A family's people are worked out anew from all its printings, so the order of the uploads does not matter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from uuid import UUID, uuid5

from cases.index import profiles
from cases.models import Appearance, Person
from cases.models.people import PersonKind
from cases.names.judges import Sighting, judges_among
from nlp.people.judge_names import judge_name

_INDEXED_SPELLINGS = 50
_SUMMED_FIELDS = ("name", "note", "cases", "is_ambiguous", "sightings", "printings", "terms")
_BATCH = 2000


class Printing(NamedTuple):
    """How a case names someone. Counsel have only the name."""

    name: str
    court: str = ""
    year: int | None = None
    has_namesake: bool = False

    @property
    def sighting(self) -> Sighting:
        return Sighting(judge_name(self.name), self.year, self.has_namesake)


def sighting_id(row: Appearance) -> UUID:
    return _sighting_id(row.family, _printing(row).sighting) if row.kind == PersonKind.JUDGE else row.family


def count(team_id: int, removed: Iterable[Appearance], added: Iterable[Appearance]) -> None:
    """Take rows from their people, and add others. Call `profiles.lock` first."""
    changes: defaultdict[tuple[UUID, str], Counter[Printing]] = defaultdict(Counter)
    for sign, rows in ((-1, removed), (+1, added)):
        for row in rows:
            changes[row.family, row.kind][_printing(row)] += sign
    changed = {family: change for family, change in changes.items() if any(change.values())}
    old: defaultdict[UUID, list[Person]] = defaultdict(list)
    for person in Person.objects.filter(team=team_id, family__in=[family for family, _ in changed]):
        old[person.family].append(person)
    new = []
    for (family, kind), printings in changed.items():
        printings.update(
            {Printing(*one): cases for person in old[family] for *one, cases in person.printings}
        )
        members = list(_members(team_id, family, kind, +printings))
        _keep_old_ids(old[family], members)
        new += members
    kept = {person.identity for person in new}
    Person.objects.filter(
        pk__in=[one.pk for were in old.values() for one in were if one.identity not in kept]
    ).delete()
    Person.objects.bulk_create(
        new, _BATCH, update_conflicts=True, update_fields=_SUMMED_FIELDS, unique_fields=["team", "identity"]
    )


def _printing(row: Appearance) -> Printing:
    if row.kind != PersonKind.JUDGE:
        return Printing(row.name)
    return Printing(row.name, row.court, row.date.year if row.date else None, row.has_namesake)


def _sighting_id(family: UUID, sighting: Sighting) -> UUID:
    name, year, has_namesake = sighting
    return uuid5(family, f"{' '.join(name.given)}, {name.generation}, {year}, {has_namesake}")


def _members(team_id: int, family: UUID, kind: str, printings: Counter[Printing]) -> Iterator[Person]:
    def person(own: dict[Printing, int], sightings: list[UUID], *, is_ambiguous: bool = False) -> Person:
        made = Person(team_id=team_id, family=family, kind=kind, identity=sightings[0], sightings=sightings)
        made.printings = [[*one, own[one]] for one in sorted(own, key=str)]
        made.cases, made.is_ambiguous = sum(own.values()), is_ambiguous
        spellings = profiles.commonest(made.spellings)
        made.name = max(spellings, key=_fullness) if made.is_judge else spellings[0]
        made.note = _court_and_years(own) if made.is_judge else None
        made.terms = profiles.index_terms(sorted(spellings[:_INDEXED_SPELLINGS]))
        return made

    if kind != PersonKind.JUDGE:
        yield from [person(printings, [family])] if printings else []
        return
    by_sighting: defaultdict[Sighting, dict[Printing, int]] = defaultdict(dict)
    for printing, cases in printings.items():
        by_sighting[printing.sighting][printing] = cases
    for judge in judges_among(by_sighting):
        own = {printing: cases for one in judge.sightings for printing, cases in by_sighting[one].items()}
        ids = [_sighting_id(family, one) for one in judge.sightings]
        yield person(own, ids, is_ambiguous=judge.is_ambiguous)


def _fullness(spelling: str) -> int:
    name = judge_name(spelling)
    return len(" ".join([*name.given, name.generation]))


def _court_and_years(printings: dict[Printing, int]) -> str:
    courts: Counter[str] = Counter()
    for printing, cases in printings.items():
        courts[printing.court or "Court unknown"] += cases
    years = sorted({printing.year for printing in printings if printing.year})
    span = "–".join(map(str, dict.fromkeys(years[:1] + years[-1:])))
    return ", ".join(filter(None, [profiles.commonest(courts)[0], span]))


def _keep_old_ids(old: Sequence[Person], new: Sequence[Person]) -> None:
    """A sighting whose cases have gone stays with the person who has the most of its fellows."""
    held = {sighting for person in new for sighting in person.sightings}
    for was in old:
        heir = max(new, key=lambda one: len({*one.sightings} & {*was.sightings}), default=None)
        if heir and not {*heir.sightings}.isdisjoint(was.sightings):
            heir.sightings += [sighting for sighting in was.sightings if sighting not in held]
