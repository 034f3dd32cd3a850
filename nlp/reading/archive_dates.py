"""The date in an archive's record. A spreadsheet that saves the record again writes it in its own way."""

import re
from contextlib import suppress
from datetime import date

from nlp.lexicon.months import MONTH_PATTERN, MONTHS

_YEAR = r"(?P<year>[12]\d{3})(?!\d)"
_MONTH = rf"(?P<month>\d\d?|{MONTH_PATTERN})"
_DAY = r"(?P<day>\d\d?)(?!\d)(?:st|nd|rd|th)?"
_GAP = r"[-/., ]+"
_ORDERS = tuple(
    re.compile(order, re.ASCII | re.IGNORECASE)
    for order in (
        rf"{_YEAR}(?:[-/.]{_MONTH}(?!\d)(?:[-/.]{_DAY})?|$)",
        r"(?P<year>[12]\d{3})(?P<month>[01]\d)(?P<day>[0-3]\d)(?!\d)",
        rf"{_MONTH}{_GAP}(?:{_DAY}{_GAP})?{_YEAR}",
        rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}",
    )
)
_MONTH_NUMBERS = {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}


def readings(text: str) -> list[str]:
    """Each date that it may be, in ISO 8601. "3/4/2024" has two, and "3/4/24" has none."""
    dates = {_iso(**found.groupdict()) for order in _ORDERS if (found := order.match(text))}
    fullest = max(map(len, dates), default=0)  # "14/6/2024" is not a day of the fourteenth month
    return sorted(each for each in dates if len(each) == fullest)


def _iso(year: str, month: str | None, day: str | None) -> str:
    """As much of it as is a date: some records have "1819-12-00", or the 30th of February."""
    number = _MONTH_NUMBERS.get(month[:3].lower()) or int(month) if month else 0
    with suppress(ValueError):
        return date(int(year), number, int(day or 0)).isoformat()
    return f"{year}-{number:02}" if 1 <= number <= len(MONTHS) else year
