"""A party's results by side. A figure links to its cases wherever the library can list exactly those."""

from dataclasses import dataclass

from django.urls import reverse

from cases.models import Profile
from cases.parties.overview import Overview, Tally
from nlp.analysis import Side


@dataclass(frozen=True, slots=True)
class Figure:
    cases: int
    url: str | None


@dataclass(frozen=True, slots=True)
class ResultsRow:
    side: Side | None  # None for all of them
    total: Figure
    results: list[Figure]


def rows(party: Profile, overview: Overview) -> list[ResultsRow]:
    both = next((tally for tally in overview.by_side if tally.side == Side.BOTH), None)

    def figure(side: Side | None, tally: Tally, result: str | None = None) -> Figure:
        cases = getattr(tally, result or "cases")
        # The library's filter for one side also finds the cases on both.
        finds_more = side not in (None, Side.BOTH) and both and getattr(both, result or "cases")
        filters = {"party_id": str(party.identity), "side": side, "result": result}
        url = reverse("library", query={name: value for name, value in filters.items() if value})
        return Figure(cases, url if cases and not finds_more else None)

    tallies: list[tuple[Side | None, Tally]] = [(tally.side, tally) for tally in overview.by_side]
    if len(tallies) > 1:
        tallies.append((None, overview.results))
    return [
        ResultsRow(side, figure(side, tally), [figure(side, tally, result) for result in tally.by_result])
        for side, tally in tallies
    ]
