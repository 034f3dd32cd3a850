"""A party's results by side and by year."""

from cases.figures.tables import Breakdown, breakdown, year_breakdown
from cases.models import Profile
from cases.parties.overview import Overview
from nlp.analysis import Side


def by_side(party: Profile, overview: Overview) -> list[Breakdown]:
    # The library's filter for one side also finds the cases on both.
    one_side = {"both_sides": "false"} if any(tally.side == Side.BOTH for tally in overview.by_side) else {}
    its_cases, rows = {"party_id": party.identity}, []
    for tally in overview.by_side:
        filters = {**its_cases, "side": tally.side, **({} if tally.side == Side.BOTH else one_side)}
        rows.append(breakdown(tally.side, filters, "result", tally.by_result))
    if len(rows) > 1:
        rows.append(breakdown("all", its_cases, "result", overview.results.by_result))
    return rows


def by_year(party: Profile, overview: Overview) -> list[Breakdown]:
    its_cases = {"party_id": party.identity}
    return [year_breakdown(tally.year, its_cases, "result", tally.by_result) for tally in overview.by_year]
