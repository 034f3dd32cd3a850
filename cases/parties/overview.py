"""What a party's cases add up to."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial

from cases.figures import company
from cases.figures.company import LISTED, Companion
from cases.figures.latest import LatestFirst
from cases.index import party_lookup, profiles, tallies
from cases.index.standings import CounselFor
from cases.models import Party, Profile
from cases.models.parties import PartyResult
from cases.models.people import PersonKind
from nlp.analysis import Side


@dataclass(frozen=True, slots=True)
class Tally:
    """Numbers of cases. The last four add up to the first."""

    cases: int
    won: int
    lost: int
    mixed: int
    unknown: int

    @property
    def by_result(self) -> dict[str, int]:
        return {result: getattr(self, result) for result in PartyResult.values}


@dataclass(frozen=True, slots=True)
class SideTally(Tally):
    side: Side


@dataclass(frozen=True, slots=True)
class YearTally(Tally):
    year: int


@dataclass(frozen=True, slots=True)
class NameCount:
    name: str
    cases: int


@dataclass(frozen=True, slots=True)
class Overview:
    spellings: list[NameCount]
    results: Tally
    by_side: list[SideTally]
    by_year: list[YearTally]
    undated: int
    uncertain: int
    opponents: list[Companion]
    own_counsel: list[Companion]
    opposing_counsel: list[Companion]
    other_counsel: list[Companion]
    own_firms: list[Companion]
    opposing_firms: list[Companion]
    judges: list[Companion]


def counted(party: Profile) -> tallies.Counts:
    return tallies.of_party(party, LISTED)


def overview(party: Profile, counts: tallies.Counts) -> Overview:
    results: Counter[str] = Counter()
    by_side: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_year: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for key, cases in counts[tallies.RESULTS].items():
        side, result, year = key.split()
        for tally in (results, by_side[side], by_year[int(year)]):
            tally[result] += cases
    its_cases = {"party_id": party.identity}

    def acting(kind: PersonKind, relation: CounselFor) -> list[Companion]:
        sightings = company.leading(counts[tallies.COUNSEL[kind, relation]])
        return company.people(party.team_id, sightings, {**its_cases, "counsel_for": relation}, "person_id")

    opponents = company.leading(counts[tallies.OPPONENTS])
    return Overview(
        spellings=spellings(party),
        results=Tally(*_figures(results)),
        by_side=[SideTally(*_figures(by_side[side]), side) for side in Side if side in by_side],
        by_year=[YearTally(*_figures(by_year[year]), year) for year in sorted(filter(None, by_year))],
        undated=by_year[0].total(),
        uncertain=sum(counts[tallies.UNCERTAIN].values()),
        opponents=company.parties(party.team_id, opponents, its_cases, "opponent_id"),
        own_counsel=acting(PersonKind.LAWYER, CounselFor.OWN),
        opposing_counsel=acting(PersonKind.LAWYER, CounselFor.OPPOSING),
        other_counsel=acting(PersonKind.LAWYER, CounselFor.OTHER),
        own_firms=acting(PersonKind.FIRM, CounselFor.OWN),
        opposing_firms=acting(PersonKind.FIRM, CounselFor.OPPOSING),
        judges=company.people(party.team_id, counts[tallies.JUDGES], its_cases, "person_id"),
    )


def latest_first(party: Profile, counts: tallies.Counts) -> LatestFirst[Party]:
    by_year = {int(year): rows for year, rows in counts[tallies.ROWS].items()}
    return LatestFirst(by_year, partial(party_lookup.appearances, party))


def spellings(party: Profile) -> list[NameCount]:
    return [NameCount(name, party.spellings[name]) for name in profiles.commonest(party.spellings)]


def _figures(results: Counter[str]) -> tuple[int, int, int, int, int]:
    return (
        results.total(),
        results[PartyResult.WON],
        results[PartyResult.LOST],
        results[PartyResult.MIXED],
        results[PartyResult.UNKNOWN],
    )
