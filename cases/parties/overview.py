"""What a party's cases add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from cases.figures import company
from cases.figures.company import LISTED, Companion
from cases.index import profiles, standings
from cases.index.standings import CounselFor
from cases.models import Appearance, Party, Profile
from cases.models.parties import PartyResult
from cases.models.people import UNKNOWN, PersonKind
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


@dataclass(frozen=True, slots=True)
class _PartInCase:
    """The party's part in one case."""

    side: str
    result: str
    year: int | None
    uncertain: set[bool]  # under each of its names


def overview(party: Profile) -> Overview:
    rows = Party.objects.filter(team=party.team_id, identity=party.identity)
    parts = _parts(rows)
    by_side, by_year = defaultdict(list), defaultdict(list)
    for part in parts.values():
        by_side[part.side].append(part)
        by_year[part.year].append(part)
    its_cases = {"party_id": party.identity}
    people = Appearance.objects.filter(case__in=rows.values("case"))
    counsel = _counsel(people.exclude(kind=PersonKind.JUDGE), parts)

    def acting(kind: PersonKind, relation: CounselFor) -> list[Companion]:
        sightings = dict(sorted(counsel[kind, relation].items(), key=lambda one: (-one[1], one[0]))[:LISTED])
        return company.people(party.team, sightings, {**its_cases, "counsel_for": relation}, "person_id")

    facing = Party.objects.filter(standings.facing(rows)).exclude(identity=party.identity)
    judges = company.sightings(people.filter(kind=PersonKind.JUDGE))
    return Overview(
        spellings=spellings(party),
        results=Tally(*_counts(parts.values())),
        by_side=[SideTally(*_counts(by_side[side]), side) for side in Side if side in by_side],
        by_year=[YearTally(*_counts(by_year[year]), year) for year in sorted(filter(None, by_year))],
        undated=len(by_year[None]),
        uncertain=sum(any(part.uncertain) for part in parts.values()),
        opponents=company.parties(party.team, facing, its_cases, "opponent_id"),
        own_counsel=acting(PersonKind.LAWYER, CounselFor.OWN),
        opposing_counsel=acting(PersonKind.LAWYER, CounselFor.OPPOSING),
        other_counsel=acting(PersonKind.LAWYER, CounselFor.OTHER),
        own_firms=acting(PersonKind.FIRM, CounselFor.OWN),
        opposing_firms=acting(PersonKind.FIRM, CounselFor.OPPOSING),
        judges=company.people(party.team, judges, its_cases, "person_id"),
    )


def spellings(party: Profile) -> list[NameCount]:
    return [NameCount(name, party.spellings[name]) for name in profiles.commonest(party.spellings)]


def _parts(rows: QuerySet[Party]) -> dict[UUID, _PartInCase]:
    """A case counts once, even where a merge has made one party of two of its names."""
    parts: dict[UUID, _PartInCase] = {}
    columns = ("case", "case_side", "case_result", "date", "uncertain")
    for case, side, result, date, uncertain in standings.of_each_party(rows).values_list(*columns):
        part = parts.setdefault(case, _PartInCase(side, result, date.year if date else None, set()))
        part.uncertain.add(uncertain)
    return parts


def _counts(parts: Iterable[_PartInCase]) -> tuple[int, int, int, int, int]:
    found = Counter(part.result for part in parts)
    return (
        found.total(),
        found[PartyResult.WON],
        found[PartyResult.LOST],
        found[PartyResult.MIXED],
        found[PartyResult.UNKNOWN],
    )


def _counsel(
    rows: QuerySet[Appearance], parts: dict[UUID, _PartInCase]
) -> defaultdict[tuple[str, CounselFor], Counter[UUID]]:
    """The cases of each lawyer and each firm, by what they are to the party."""
    found: defaultdict[tuple[str, CounselFor], Counter[UUID]] = defaultdict(Counter)
    for case, kind, sighting, stance in rows.values_list("case", "kind", "sighting", "stance"):
        if part := parts.get(case):  # none if the case has only just been added
            side = None if stance == UNKNOWN else stance
            for relation in {standings.counsel_for(side, part.side, doubt) for doubt in part.uncertain}:
                found[kind, relation][sighting] += 1
    return found
