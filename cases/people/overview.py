"""What the cases of a judge, a lawyer or a firm add up to."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial

from django.db.models import Count, Func, IntegerField

from cases.figures.latest import LatestFirst
from cases.figures.tables import Breakdown, Figure, Rate, breakdown, figure, rate, year_breakdown
from cases.index import person_lookup, profiles
from cases.models import Appearance, Person
from cases.models.parties import PartyResult
from cases.models.people import DECIDED, GROUPS, STANCES, UNKNOWN, VOTES, JudgeResult

# Django's own gives a decimal, which takes longer to make and to group by than the rest of the query takes.
_YEAR = Func("date", template="date_part('year', %(expressions)s)::int", output_field=IntegerField())


@dataclass(frozen=True, slots=True)
class Spelling:
    name: str
    cases: int
    query: str


@dataclass(frozen=True, slots=True)
class PersonOverview:
    spellings: list[Spelling]
    results: Breakdown
    rate: Rate | None  # at which a judge affirms, or counsel wins
    opinions: list[Breakdown]  # a judge's, by kind, and by whether the judge wrote them
    vote_unknown: Figure | None  # a judge's
    by_side: list[Breakdown]  # counsel's
    by_year: list[Breakdown]
    undated: Figure


def overview(person: Person) -> PersonOverview:
    """One query, which reads only an index."""
    rows = person_lookup.appearances(person).values_list("stance", "wrote", "result", _YEAR)
    kinds = JudgeResult.values if person.is_judge else PartyResult.values
    blank = partial(Counter[str], dict.fromkeys(kinds, 0))
    results = blank()
    by_stance: defaultdict[str, Counter[str]] = defaultdict(blank)
    by_year: defaultdict[int | None, Counter[str]] = defaultdict(blank)
    opinions: Counter[tuple[str, bool]] = Counter()
    for stance, wrote, result, year, cases in rows.annotate(Count("case")):
        for tally in (results, by_stance[stance], by_year[year]):
            tally[result] += cases
        opinions[stance, wrote] += cases

    own = {"person_id": person.identity}
    everything = breakdown("all", own, "person_result", results)
    decided = figure(sum(results[result] for result in GROUPS[DECIDED]), own, person_result=DECIDED)
    sides = [] if person.is_judge else [side for side in STANCES if side in by_stance]
    return PersonOverview(
        spellings=[_spelling(person, name) for name in profiles.commonest(person.spellings)],
        results=everything,
        rate=rate(everything.parts[JudgeResult.AFFIRMED if person.is_judge else PartyResult.WON], decided),
        opinions=[_opinions(person, vote, opinions) for vote in VOTES if person.is_judge],
        vote_unknown=figure(opinions[UNKNOWN, False], own, stance=UNKNOWN) if person.is_judge else None,
        by_side=[
            breakdown(side, {**own, "stance": side}, "person_result", by_stance[side]) for side in sides
        ],
        by_year=[year_breakdown(y, own, "person_result", by_year[y]) for y in sorted(filter(None, by_year))],
        undated=figure(by_year[None].total(), own, dated="false"),
    )


def latest_first(person: Person, summed: PersonOverview) -> LatestFirst[Appearance]:
    by_year = {0: summed.undated.cases} | {int(year.key): year.total.cases for year in summed.by_year}
    return LatestFirst(by_year, partial(person_lookup.between, person))


def _spelling(person: Person, name: str) -> Spelling:
    found = figure(person.spellings[name], {"person_id": person.identity, "printed_as": name})
    return Spelling(name, found.cases, found.query)


def _opinions(person: Person, vote: str, counts: Counter[tuple[str, bool]]) -> Breakdown:
    own = {"person_id": person.identity, "stance": vote}
    parts = {
        "wrote": figure(counts[vote, True], own, wrote="true"),
        "joined": figure(counts[vote, False], own, wrote="false"),
    }
    return Breakdown(vote, figure(counts[vote, True] + counts[vote, False], own), parts)
