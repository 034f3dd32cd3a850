"""The day of the decision, in the Gregorian calendar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from nlp.arabic.normalise import pattern

_MONTH_NAMES = (
    "يناير|كانون الثاني|كانون ثاني|جانفي",
    "فبراير|شباط|فيفري",
    "مارس|آذار",
    "أبريل|نيسان|أفريل",
    "مايو|أيار|ماي",
    "يونيو|يونية|حزيران|جوان",
    "يوليوز|يوليو|يولية|تموز|جويلية",
    "أغسطس|آب|أوت|غشت",
    "سبتمبر|أيلول|شتنبر",
    "أكتوبر|تشرين الأول|تشرين أول",
    "نوفمبر|تشرين الثاني|تشرين ثاني|نونبر",
    "ديسمبر|كانون الأول|كانون أول|دجنبر",
)
_HIJRI_MONTH_NAMES = (
    "محرم",
    "صفر",
    "ربيع (?:ال)?أول",
    "ربيع (?:ال)?(?:ثاني|آخر)",
    "جمادى? (?:ال)?أول",
    "جمادى? (?:ال)?(?:ثاني|آخر)",
    "رجب",
    "شعبان",
    "رمضان",
    "شوال",
    "القعدة",
    "الحجة",
)
_MONTHS = [pattern(names) for names in _MONTH_NAMES]
_HIJRI_MONTHS = [pattern(names) for names in _HIJRI_MONTH_NAMES]
_YEAR = r"(?:19|20)\d\d"
_IN_FIGURES = re.compile(r"(?<![\d/])(\d{1,4}) ?[/\\-] ?(\d{1,4}) ?[/\\-] ?(\d{1,4})(?!\d)")
_IN_WORDS = pattern(
    rf"(?<!\d)(\d{{1,2}})[ /]{{0,3}}(?:من )?(?:شهر )?({'|'.join(_MONTH_NAMES)})"
    rf"[ /]{{1,3}}(?:ل?سنة |ل?عام )?({_YEAR})"
)
_HIJRI_YEAR = re.compile(r"(?<!\d)1[34]\d\d(?!\d)")
_HIJRI_EPOCH = date(622, 7, 19).toordinal()
_LUNAR_MONTH = 29.530588
_DAYS_ADRIFT = 20  # from the middle of the Hijri month


@dataclass(frozen=True, slots=True)
class PrintedDate:
    day: date
    start: int
    end: int


def find_date(text: str, start: int, end: int) -> PrintedDate | None:
    """The first Gregorian date there.

    A PDF can shuffle a date's figures, so the Hijri date beside it chooses between their readings.
    A Hijri date alone is not converted: its calendar follows the sighting of the moon.
    """
    hijri = _middle_of_hijri_month(text[start:end])
    for match in _IN_FIGURES.finditer(text, start, end):
        readings = list(_readings(match.groups()))
        agreeing = [day for day in readings if hijri and abs(day.toordinal() - hijri) <= _DAYS_ADRIFT]
        is_shuffled = len(match[2]) == 4 or match[0].count(" ") == 1
        if found := agreeing or ([] if is_shuffled else readings):
            return PrintedDate(found[0], *match.span())
    if words := _IN_WORDS.search(text, start, end):
        month = next(number for number, names in enumerate(_MONTHS, 1) if names.fullmatch(words[2]))
        with suppress(ValueError):
            return PrintedDate(date(int(words[3]), month, int(words[1])), *words.span())
    return None


def _readings(figures: tuple[str, ...]) -> Iterator[date]:
    """The usual reading, with the month in the middle, then the other."""
    years = [figure for figure in figures if re.fullmatch(_YEAR, figure)]
    others = [int(figure) for figure in figures if len(figure) < 3]
    if len(years) == 1 and len(others) == 2:
        month, day = others if figures[0] == years[0] else others[::-1]
        for reading in ((month, day), (day, month)):
            with suppress(ValueError):
                yield date(int(years[0]), *reading)


def _middle_of_hijri_month(line: str) -> float | None:
    year = _HIJRI_YEAR.search(line)
    named = (number for number, names in enumerate(_HIJRI_MONTHS, 1) if names.search(line))
    figured = (int(match[2]) for match in _IN_FIGURES.finditer(line) if year and year[0] in match.groups())
    month = next(named, None) or next(figured, None)
    if not year or not month:
        return None
    return _HIJRI_EPOCH + ((int(year[0]) - 1) * 12 + month - 0.5) * _LUNAR_MONTH
