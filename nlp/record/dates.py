"""The day of decision, told from the days of argument, of rehearing and of the judgment below."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.caption.lines import LineKind, kind_of
from nlp.caption.patterns import DATE_PATTERN
from nlp.document import Document, Span
from nlp.lexicon.folding import lower_as_matched
from nlp.lexicon.months import MONTH_PATTERN, MONTHS
from nlp.record.model import Fact

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = {word: value for value, word in enumerate(f"{_UNITS} {_TEENS} twenty".split(), 1)} | {"thirty": 30}
_IN_WORDS = (
    rf"\d\d?(?:st|nd|rd|th) day of (?:{MONTH_PATTERN}),? two thousand(?: and)?(?: [a-z]+(?:-[a-z]+)?)?"
)
_YEAR_FIRST = rf"\b\d{{4}}(?:[-/]\d\d[-/]\d\d|: (?:{MONTH_PATTERN}) \d\d?)\b"
_DATE = re.compile(rf"{DATE_PATTERN}|{_IN_WORDS}|{_YEAR_FIRST}|^\d\d?-\d\d?-\d{{4}}$", re.I)

# Each of these matches the words before a date.
_DECIDED = re.compile(
    r"(?:decided|decision|judge?ment|opinion|delivered|pronounced|announced|released|issued|rendered|given"
    r"|dated?|signed|entered|ordered|filed|done)\b[^\d]{0,45}$",
    re.I,
)
_OTHER_DAY = re.compile(
    r"\b(?:argued|reargued|submitted|heard|hearing|reserved|concluded|briefs|session|received|commenced"
    r"|rehearing|reh['’]g|certiorari|review|denied|amended|modified|corrected|revised|updated|withdrawn"
    r"|publication|accident|injury|incident)\b(?:(?!decided|filed|released)[^\d]){0,45}$",
    re.I,
)
_SIGNED = re.compile(
    r"(?:^\W{0,3}(?:(?i:dated?|signed|entered|done|decided|filed|and now)|This)"
    r"|\b(?:ORDERED|DONE|DATED|SIGNED|PRONOUNCED|DELIVERED|FILED|Dated|Filed))\b(?:(?! that )[^\d]){0,55}$"
)
_LABEL_ABOVE = re.compile(r"\D*(?::|\bon|\bdate)", re.I)
_CONTEXT = 60
_LONGEST_PLACE = 25
_LONGEST_LINE = 1000
_LAST_TWO_DIGIT_YEAR = 68  # as in POSIX: 68 is 2068, and 69 is 1969


@dataclass(frozen=True, slots=True)
class _Dated:
    fact: Fact[str]
    label: str  # the words before it, or above it


def find_date(
    document: Document, front: Sequence[int], signed_in: Sequence[int], *, day_first: bool
) -> Fact[str] | None:
    """A day labelled as the decision's; else the latest unlabelled one; else the day of signing or filing."""
    printed = [
        dated
        for index in front
        if kind_of(document.paragraphs[index].text) not in (LineKind.HISTORY, LineKind.COUNSEL)
        for dated in _dates_in(document, index, day_first)
    ]
    if printed:
        latest = max(printed, key=lambda dated: dated.fact.value)
        return next((dated for dated in printed if _DECIDED.search(dated.label)), latest).fact
    signed = next(_signing_dates(document, signed_in, day_first), None)
    stamp = _DATE.search(document.stamp or "")
    filed = _parse(stamp[0], day_first) if stamp else None
    # A signature in January often bears the year before, and the clerk's stamp never does.
    if filed and (not signed or not filed.startswith(signed.value[:4])):
        return Fact(filed, None)
    return signed


def _signing_dates(document: Document, indices: Sequence[int], day_first: bool) -> Iterator[Fact[str]]:
    for index in indices:
        text = document.paragraphs[index].text
        for dated in _dates_in(document, index, day_first):
            is_alone = kind_of(text) is LineKind.DATE and not text.startswith("On ")
            if _SIGNED.search(dated.label) or (is_alone and len(dated.label) < _LONGEST_PLACE):
                yield dated.fact


def _dates_in(document: Document, index: int, day_first: bool) -> Iterator[_Dated]:
    """Those that nothing marks as another day than the decision's."""
    text = document.paragraphs[index].text
    for found in _DATE.finditer(text, 0, _LONGEST_LINE):
        label = text[max(found.start() - _CONTEXT, 0) : found.start()]
        above = document.paragraphs[index - 1].text[-_CONTEXT:] if index else ""
        if not label.strip() and _LABEL_ABOVE.fullmatch(above):
            label = above
        is_other_day = _OTHER_DAY.search(label) or text.startswith(" Session", found.end())
        if not is_other_day and (day := _parse(found[0], day_first)):
            yield _Dated(Fact(day, Span(index, *found.span())), label)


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
    year, day = (digits[:4], digits[4:]) if printed[4] == ":" else (digits[-4:], digits[:-4])
    return int(year), month, int(day)


def _numeric(printed: str, day_first: bool) -> tuple[int, int, int]:
    first, second, third = map(int, re.split("[-/.]", printed))
    if first > 31:
        return first, second, third
    century = 0 if third > 99 else 1900 if third > _LAST_TWO_DIGIT_YEAR else 2000
    return (century + third, second, first) if day_first or first > 12 else (century + third, first, second)
