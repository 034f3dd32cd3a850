"""What a party's cases add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, QuerySet

from cases.index import labels, party_lookup, profiles, standings
from cases.index.standings import CounselFor
from cases.models import Case, NonParty, Party, Profile
from cases.models.parties import Capacity, PartyResult
from cases.search import counts
from nlp.analysis import Side

LISTED = 100  # opponents, judges, and counsel of each kind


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
class Opponent:
    id: UUID
    name: str
    note: str | None
    cases: int


@dataclass(frozen=True, slots=True)
class Overview:
    spellings: list[NameCount]
    results: Tally
    by_side: list[SideTally]
    by_year: list[YearTally]
    undated: int
    uncertain: int
    opponents: list[Opponent]
    own_counsel: list[NameCount]
    opposing_counsel: list[NameCount]
    other_counsel: list[NameCount]
    judges: list[NameCount]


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
    own, opposing, other = _counsel(rows, parts)
    return Overview(
        spellings=spellings(party),
        results=Tally(*_counts(parts.values())),
        by_side=[SideTally(*_counts(by_side[side]), side) for side in Side if side in by_side],
        by_year=[YearTally(*_counts(by_year[year]), year) for year in sorted(filter(None, by_year))],
        undated=len(by_year[None]),
        uncertain=sum(any(part.uncertain) for part in parts.values()),
        opponents=_opponents(party, rows),
        own_counsel=own,
        opposing_counsel=opposing,
        other_counsel=other,
        judges=_commonest(
            "judge", Case.objects.filter(pk__in=rows.values("case")).values_list("judges", flat=True)
        ),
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


def _opponents(party: Profile, rows: QuerySet[Party]) -> list[Opponent]:
    facing = Party.objects.filter(standings.facing(rows), identity__isnull=False)
    counted = (
        facing.exclude(identity=party.identity)
        .values_list("identity")
        .annotate(n=Count("case", distinct=True))
    )
    cases = dict(counted.order_by("-n", "identity")[:LISTED])
    found = party_lookup.profiles(party.team).filter(identity__in=cases)
    opponents = (Opponent(one.identity, one.name, one.note, cases[one.identity]) for one in found)
    return sorted(opponents, key=lambda one: (-one.cases, one.name))


def _counsel(rows: QuerySet[Party], parts: dict[UUID, _PartInCase]) -> list[list[NameCount]]:
    """Those on its side, those on the other, and those of whom neither can be said."""
    found: dict[CounselFor, dict[UUID, list[str]]] = {relation: defaultdict(list) for relation in CounselFor}
    lawyers = NonParty.objects.filter(case__in=rows.values("case"), capacity=Capacity.COUNSEL)
    for case, name, side in lawyers.values_list("case", "name", "side"):
        if part := parts.get(case):  # none if the case has only just been added
            for is_uncertain in part.uncertain:
                found[standings.counsel_for(side, part.side, is_uncertain)][case].append(name)
    return [_commonest("counsel", by_case.values()) for by_case in found.values()]


def _commonest(kind: labels.Kind, names_by_case: Iterable[list[str]]) -> list[NameCount]:
    return [NameCount(one.value, one.count) for one in counts.commonest(kind, names_by_case, LISTED)]
