"""A party's results by side and by year. Each figure links to exactly the cases that it counts."""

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
    year: int | None
    total: Figure
    results: list[Figure]


def by_side(party: Profile, overview: Overview) -> list[ResultsRow]:
    # The library's filter for one side also finds the cases on both.
    one_side = {"both_sides": "false"} if any(tally.side == Side.BOTH for tally in overview.by_side) else {}
    rows = []
    for tally in overview.by_side:
        filters = {"side": tally.side.value} | ({} if tally.side == Side.BOTH else one_side)
        rows.append(ResultsRow(tally.side, None, *_figures(party, tally, filters)))
    if len(rows) > 1:
        rows.append(ResultsRow(None, None, *_figures(party, overview.results, {})))
    return rows


def by_year(party: Profile, overview: Overview) -> list[ResultsRow]:
    rows = []
    for tally in overview.by_year:
        filters = dict.fromkeys(("date_from", "date_to"), f"{tally.year:04}")
        rows.append(ResultsRow(None, tally.year, *_figures(party, tally, filters)))
    return rows


def _figures(party: Profile, tally: Tally, filters: dict[str, str]) -> tuple[Figure, list[Figure]]:
    def figure(cases: int, **result: str) -> Figure:
        url = reverse("library", query={"party_id": str(party.identity), **filters, **result})
        return Figure(cases, url if cases else None)

    return figure(tally.cases), [figure(cases, result=result) for result, cases in tally.by_result.items()]
