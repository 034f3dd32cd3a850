"""The day of decision. The model tells it from the days of argument, rehearing and the judgment below."""

import datetime
import re
from collections import defaultdict

from nlp.front_page import FrontPage, Item, Label
from nlp.lexicon.folding import lower_as_matched
from nlp.lexicon.months import MONTH_PATTERN, MONTHS
from nlp.record.model import Fact

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} {_TEENS} twenty".split(), 1)} | {"thirty": 30}
_MONTH = rf"(?:{MONTH_PATTERN})"
_DAY = r"\d\ ?\d?\ ?(?:st|nd|rd|th)?"  # a clerk's stamp spaces the digits: "MAR 2 6 2026"
_DATE = re.compile(
    rf"""(?<!\d)
      (?: {_MONTH}\.?\ ?{_DAY}\ ?[,.]?\ ?\d\ ?\d\ ?\d\ ?\d                       # May 4, 2021
        | {_DAY},?[ -]?(?:day\ of\ |of\ )?{_MONTH}\.?\ ?,?[ -]?                  # 4th day of May,
          (?: (?:A\.D\.,?\ )?\d{{4}} | two\ thousand(?:\ and)?(?:\ [a-z]+(?:-[a-z]+)?)? )
        | \d{{4}} (?: [-/.]\d\d[-/.]\d\d | :?\ {_MONTH}\ \d\d? )                 # 2021-05-04
        | \d\d?\ ?[-/.]\ ?\d\d?\ ?[-/.]\ ?(?:\d{{4}}|\d\d)                       # 5/4/21
      )(?!\d\d)                                                                 # one may be a note's""",
    re.I | re.X,
)
_MARGIN = 40  # characters beside the labelled words, in case the model missed the day or the year
_LAST_TWO_DIGIT_YEAR = 68  # as in POSIX: 68 is 2068, and 69 is 1969


def find_date(page: FrontPage, opening: int, *, day_first: bool) -> Fact[str] | None:
    """The front page outranks the signature. Where neither has a date, the clerk's stamp gives it."""
    dates = [date for item in page.items(Label.DATE) if (date := _date_of(page, item, day_first))]
    front = [date for date in dates if date.span and date.span.paragraph <= opening]
    stamp = _DATE.search(page.document.stamp or "")
    filed = _parse(stamp[0], day_first) if stamp else None
    best = _best_supported(front or dates, dates)
    # A signature in January often bears the year before, and the clerk's stamp never does.
    if filed and not front and not (best and filed.startswith(best.value[:4])):
        return Fact(filed, None)
    return best


def _best_supported(candidates: list[Fact[str]], dates: list[Fact[str]]) -> Fact[str] | None:
    """Its chance falls with the support that another day has."""
    support: defaultdict[str, float] = defaultdict(float)
    for date in dates:
        support[date.value] += date.chance
    best = max(candidates, key=lambda date: (support[date.value], date.chance), default=None)
    if best is None:
        return None
    rivals = sum(support[day] for day in {date.value for date in candidates} - {best.value})
    return Fact(best.value, best.span, best.chance * support[best.value] / (support[best.value] + rivals))


def _date_of(page: FrontPage, item: Item, day_first: bool) -> Fact[str] | None:
    span = item.spans[0]
    near = _DATE.finditer(page.text_of(span.paragraph), max(span.start - _MARGIN, 0), span.end + _MARGIN)
    on_line = (date for date in near if date.start() < span.end and span.start < date.end())
    found = next(on_line, None) or _DATE.search(item.text)  # which may wrap
    day = _parse(found[0], day_first) if found else None
    return Fact(day, span, item.chance) if day else None


def _parse(printed: str, day_first: bool) -> str | None:
    printed = lower_as_matched(printed)
    year, month, day = (
        _with_month_name(printed) if re.search(MONTH_PATTERN, printed) else _numeric(printed, day_first)
    )
    try:
        return datetime.date(year, month, day).isoformat()
    except ValueError:
        return None


def _with_month_name(printed: str) -> tuple[int, int, int]:
    month = next(number for number, name in enumerate(MONTHS, 1) if name[:3].lower() in printed)
    digits = re.sub(r"\D", "", printed)
    if "thousand" in printed:
        words = re.findall("[a-z]+", printed.partition("thousand")[2])
        return 2000 + sum(_NUMBERS.get(word, 0) for word in words), month, int(digits)
    year, day = (digits[:4], digits[4:]) if printed[:4].isdecimal() else (digits[-4:], digits[:-4])
    return int(year), month, int(day)


def _numeric(printed: str, day_first: bool) -> tuple[int, int, int]:
    first, second, third = map(int, re.split("[-/.]", printed))
    if first > 31:
        return first, second, third
    century = 0 if third > 99 else 1900 if third > _LAST_TWO_DIGIT_YEAR else 2000
    is_day_first = first > 12 or (day_first and second <= 12)
    return (century + third, second, first) if is_day_first else (century + third, first, second)
