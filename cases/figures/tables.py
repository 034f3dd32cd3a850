"""Numbers of cases, each with the search that lists exactly those cases."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from urllib.parse import urlencode

_FEW = 10  # cases
_Z = 1.96  # for a 95% interval


@dataclass(frozen=True, slots=True)
class Figure:
    cases: int
    query: str  # the library's filters that list them


@dataclass(frozen=True, slots=True)
class Breakdown:
    """A row of a table. Its parts add up to its total."""

    key: str
    total: Figure
    parts: dict[str, Figure]


@dataclass(frozen=True, slots=True)
class Rate:
    """`low` and `high` bound the rates that could well have given this share of so many cases."""

    count: Figure
    of: Figure
    share: float
    low: float
    high: float
    is_of_few: bool


def query(filters: Mapping[str, object], **more: object) -> str:
    return urlencode({**filters, **more})


def figure(cases: int, filters: Mapping[str, object], **more: object) -> Figure:
    return Figure(cases, query(filters, **more))


def breakdown(key: object, filters: Mapping[str, object], by: str, counts: Mapping[str, int]) -> Breakdown:
    """`counts` has the cases for each value of the filter `by`."""
    parts = {value: figure(cases, {**filters, by: value}) for value, cases in counts.items()}
    return Breakdown(str(key), figure(sum(counts.values()), filters), parts)


def year_breakdown(year: int, filters: Mapping[str, object], by: str, counts: Mapping[str, int]) -> Breakdown:
    return breakdown(year, {**filters, "date_from": f"{year:04}", "date_to": f"{year:04}"}, by, counts)


def rate(count: Figure, of: Figure) -> Rate | None:
    """With Wilson's interval, which holds for a handful of cases too."""
    if not of.cases:
        return None
    share, weight = count.cases / of.cases, _Z**2 / of.cases
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    low, high = max(middle - margin, 0.0), min(middle + margin, 1.0)
    return Rate(count, of, round(share, 4), round(low, 4), round(high, 4), of.cases < _FEW)
