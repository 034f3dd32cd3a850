"""How one party fared before a judge, or with and against a lawyer or a firm."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count

from cases.figures.tables import Breakdown, Rate, breakdown, figure, rate
from cases.index import person_lookup, standings
from cases.index.standings import CounselFor
from cases.models import Party, Person, Profile
from cases.models.parties import PartyResult
from cases.models.people import DECIDED, GROUPS, MAJORITY, UNKNOWN

_VOTES = (MAJORITY, "partial_dissent", "dissent", UNKNOWN)


@dataclass(frozen=True, slots=True)
class WithParty:
    id: UUID
    name: str
    results: list[Breakdown]  # the party's, by the judge's vote or by what counsel was to it
    rate: Rate | None  # at which it won, with the judge in the majority or with this counsel on its side


def with_party(person: Person, party: Profile) -> WithParty:
    by, keys = ("stance", _VOTES) if person.is_judge else ("counsel_for", CounselFor.values)
    both = {"person_id": person.identity, "party_id": party.identity}
    rows = [breakdown(key, {**both, by: key}, "result", _results(person, party, key)) for key in keys]
    first = rows[0].parts
    decided = first[PartyResult.WON].cases + first[PartyResult.LOST].cases + first[PartyResult.MIXED].cases
    won = rate(first[PartyResult.WON], figure(decided, {**both, by: keys[0]}, result=DECIDED))
    return WithParty(party.identity, party.name, [row for row in rows if row.total.cases], won)


def _results(person: Person, party: Profile, key: str) -> dict[str, int]:
    own = person_lookup.appearances(person)
    rows = standings.of_each_party(Party.objects.filter(team=party.team_id, identity=party.identity))
    if person.is_judge:
        rows = rows.filter(case__in=own.filter(stance__in=GROUPS.get(key, [key])).values("case"))
    else:
        rows = rows.filter(standings.with_person(own, key))
    results = rows.values_list("case_result")  # type: ignore[misc]
    counted = dict(results.annotate(Count("case", distinct=True)).order_by())
    return {result: counted.get(result, 0) for result in PartyResult.values}
