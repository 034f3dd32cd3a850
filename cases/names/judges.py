"""Which names of one court and one surname are one judge's. The answer rests on the set of them alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nlp.people.judge_names import JudgeName

_LONGEST_SILENCE = 35  # years between two of a judge's cases
_LONGEST_CAREER = 55


class Sighting(NamedTuple):
    name: JudgeName
    year: int | None
    has_namesake: bool = False  # the bench also has a fuller name, so this is no short form of that


@dataclass(frozen=True, slots=True)
class Judge:
    sightings: list[Sighting]  # the earliest first
    is_ambiguous: bool  # these could be the cases of two other judges


@dataclass(frozen=True, slots=True)
class _Career:
    """One form of a name, over years that can be one judge's."""

    name: JudgeName
    has_namesake: bool
    years: tuple[int, ...]  # in order; none for the undated cases

    def could_be(self, other: "_Career") -> bool:
        if self.has_namesake or self == other or not self.name.shortens(other.name):
            return False
        if self.name == other.name and not other.has_namesake:
            return not self.years
        if not self.years or not other.years:
            return True
        return max(self.years[0] - other.years[-1], other.years[0] - self.years[-1]) <= _LONGEST_SILENCE


def judges_among(sightings: Iterable[Sighting]) -> list[Judge]:
    """A name goes with a fuller one only if it could go with no other."""
    careers = list(_careers(sightings))
    fuller = {one: [other for other in careers if one.could_be(other)] for one in careers}
    members: dict[_Career, list[_Career]] = {one: [one] for one in careers if not fuller[one]}
    judges = []
    for one in filter(fuller.__getitem__, careers):
        fullest = [other for other in fuller[one] if other in members]
        if len(fullest) == 1:
            members[fullest[0]].append(one)
        else:
            judges.append(_judge([one], is_ambiguous=bool(fullest)))
    for group in members.values():
        years = [year for one in group for year in one.years]
        if not years or max(years) - min(years) <= _LONGEST_CAREER:
            judges.append(_judge(group, is_ambiguous=False))
        else:
            judges += [_judge([one], is_ambiguous=False) for one in group]
    return judges


def _careers(sightings: Iterable[Sighting]) -> Iterator[_Career]:
    years: defaultdict[tuple[JudgeName, bool], set[int | None]] = defaultdict(set)
    for one in sightings:
        years[one.name, one.has_namesake].add(one.year)
    for (name, has_namesake), seen in sorted(years.items()):
        if None in seen:
            yield _Career(name, has_namesake, ())
        if dated := sorted(filter(None, seen)):
            yield from (_Career(name, has_namesake, tuple(run)) for run in _lifetimes(dated))


def _lifetimes(years: Sequence[int]) -> Iterator[Sequence[int]]:
    """Cuts them at the longest silence until each part can be one judge's."""
    silence, cut = max(((years[at] - years[at - 1], at) for at in range(1, len(years))), default=(0, 0))
    if silence <= _LONGEST_SILENCE and years[-1] - years[0] <= _LONGEST_CAREER:
        yield years
    else:
        yield from _lifetimes(years[:cut])
        yield from _lifetimes(years[cut:])


def _judge(careers: Sequence[_Career], *, is_ambiguous: bool) -> Judge:
    sightings = [
        Sighting(one.name, year, one.has_namesake) for one in careers for year in one.years or [None]
    ]
    return Judge(sorted(sightings, key=lambda one: (one.year is None, one.year or 0, one)), is_ambiguous)
