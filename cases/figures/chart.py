"""Lays out the chart of results by year. Across it counts in percent, so it fits any width."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from cases.figures.tables import Breakdown

_TOP, _BASE = 8, 158  # pixels
_FEWEST_BARS, _MOST_BARS = 7, 40
_MOST_YEAR_LABELS = 7
_MOST_RULES = 4
_LEAST_HEIGHT = 3  # cases, so that a single one makes no tower
_BAR_SHARE = 0.56


@dataclass(frozen=True, slots=True)
class BarSegment:
    result: str
    y: float
    height: float


@dataclass(frozen=True, slots=True)
class YearBar:
    x: float
    middle: float
    label: int | None
    description: str
    blocks: list[BarSegment]


@dataclass(frozen=True, slots=True)
class Chart:
    years_per_bar: int
    bar_width: float
    bars: list[YearBar]
    rules: list[tuple[int, float]]  # a number of cases, and its height


def draw(years: Sequence[Breakdown]) -> Chart | None:
    if not years:
        return None
    step = _round_step(int(years[-1].key) - int(years[0].key) + 1, _MOST_BARS)
    periods: dict[int, Counter[str]] = defaultdict(Counter)
    for year in years:
        periods[int(year.key) // step].update({result: one.cases for result, one in year.parts.items()})
    slots = range(min(*periods, max(periods) - _FEWEST_BARS + 1), max(periods) + 1)
    slot_width = 100 / len(slots)
    label_step = _round_step(len(slots), _MOST_YEAR_LABELS)

    tallest = max(_LEAST_HEIGHT, *(period.total() for period in periods.values()))
    rule_step = _round_step(tallest, _MOST_RULES)
    ceiling = ceil(tallest / rule_step) * rule_step
    unit = (_BASE - _TOP) / ceiling
    bars = [
        YearBar(
            x=(place + (1 - _BAR_SHARE) / 2) * slot_width,
            middle=(place + 0.5) * slot_width,
            label=None if slot % label_step else slot * step,
            description=_description(slot * step, step, periods[slot]),
            blocks=_blocks(periods[slot], unit),
        )
        for place, slot in enumerate(slots)
    ]
    rules = [(cases, _BASE - cases * unit) for cases in range(0, ceiling + 1, rule_step)]
    return Chart(step, slot_width * _BAR_SHARE, bars, rules)


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def _blocks(results: Counter[str], unit: float) -> list[BarSegment]:
    blocks, y = [], float(_BASE)
    for result, cases in (+results).items():
        y -= cases * unit
        blocks.append(BarSegment(result, y, cases * unit))
    return blocks


def _description(year: int, step: int, results: Counter[str]) -> str:
    period = f"{year}–{year + step - 1}" if step > 1 else year
    return f"{period}: {', '.join(f'{cases} {result}' for result, cases in (+results).items())}"
