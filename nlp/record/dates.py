"""The day of decision, told from the days of argument, of rehearing and of the judgment below."""

import datetime
import re
from collections.abc import Iterator, Sequence

from nlp.document import Document, Span
from nlp.parties.caption.lines import LineKind, kind_of
from nlp.parties.caption.patterns import DATE_PATTERN, MONTH
from nlp.record.model import Fact

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = {"twenty": 20, "thirty": 30, "forty": 40}
_IN_WORDS = rf"\d\d?(?:st|nd|rd|th) day of (?:{MONTH}),? two thousand(?: and)?(?: [a-z]+(?:-[a-z]+)?)?"
_DATE = re.compile(
    rf"{DATE_PATTERN}|{_IN_WORDS}|^\d\d?-\d\d?-\d{{4}}$|\b\d{{4}}[-/]\d\d[-/]\d\d\b|\b\d{{4}}: (?:{MONTH}) \d\d?\b",
    re.I,
)
_DECIDED = re.compile(
    r"(?:decided|decision|judge?ment|opinion|delivered|pronounced|announced|released|issued|rendered|given|dated?"
    r"|signed|entered|ordered|filed|done)\b[^\d]{0,45}$",
    re.I,
)
_OTHER_DAY = re.compile(
    r"\b(?:argued|reargued|submitted|heard|hearing|reserved|(?<!with )rehearing|reh['’]g|certiorari|review|amended|modified"
    r"|corrected|revised|updated|accident|injury|incident|concluded|publication|commenced|denied|briefs|session|withdrawn|received)\b(?:(?!decided|filed)[^\d]){0,45}$",
    re.I,
)
_SIGNED = re.compile(
    r"(?:^\W{0,3}(?:(?i:dated?|signed|entered|done|decided|filed|and now)|This)|\b(?:ORDERED|DONE|DATED|SIGNED|PRONOUNCED)"
    r"|\b(?:Dated|Filed|DELIVERED):)\b(?:(?! that )[^\d]){0,55}$|(?:Dated?|Filed|DELIVERED): ?$"
)


def find_date(
    document: Document,
    front: Sequence[int],
    opening: Sequence[int],
    closing: Sequence[int],
    *,
    day_first: bool,
) -> Fact[str] | None:
    """A day labelled as the decision's; else the latest unlabelled one; else the day of signing."""
    labelled: list[Fact[str]] = []
    bare: list[Fact[str]] = []
    for index in front:
        text = document.paragraphs[index].text
        if kind_of(text) in (LineKind.HISTORY, LineKind.COUNSEL):
            continue
        above = document.paragraphs[index - 1].text[-60:] if index else ""
        for fact, before in _dates(text, index, day_first):
            is_labelled_above = not re.search(r"\d", above) and re.search(r"(?::|\bon|\bdate)$", above, re.I)
            label = above if is_labelled_above and not re.search(r"[a-z]", before, re.I) else before
            if not _OTHER_DAY.search(label):
                (labelled if _DECIDED.search(label) else bare).append(fact)
    signed = [
        fact
        for index in (*reversed(closing), *opening)
        for fact, before in _dates(document.paragraphs[index].text, index, day_first)
        if _is_signing(document.paragraphs[index].text, before)
    ]
    stamped = [Fact(fact.value, None) for fact, _ in _dates(document.stamp or "", 0, day_first)]
    if labelled or bare:
        return labelled[0] if labelled else max(bare, key=lambda fact: fact.value)
    # The clerk's stamp comes first because a signature in January often bears the year before.
    if signed and stamped and signed[0].value[:4] != stamped[0].value[:4]:
        return stamped[0]
    return next(iter([*signed, *stamped]), None)


def _is_signing(text: str, before: str) -> bool:
    is_alone = kind_of(text) is LineKind.DATE and len(before) < 25 and not re.match(r"on\b", text, re.I)
    return (is_alone or bool(_SIGNED.search(before))) and not _OTHER_DAY.search(before)


def _dates(text: str, paragraph: int, day_first: bool) -> Iterator[tuple[Fact[str], str]]:
    """Each date, with the words before it."""
    for found in _DATE.finditer(text, 0, 1000):
        if day := _parse(found[0].lower(), day_first):
            yield (
                Fact(day.isoformat(), Span(paragraph, *found.span())),
                text[max(found.start() - 60, 0) : found.start()],
            )


def _parse(printed: str, day_first: bool) -> datetime.date | None:
    named = re.search(MONTH, printed)
    if named:
        month = _MONTHS.index(named[0][:3]) + 1
        if "thousand" in printed:
            words = re.findall("[a-z]+", printed.split("thousand")[1])
            year = 2000 + sum(
                _TENS.get(word) or (_NUMBERS.index(word) + 1 if word in _NUMBERS else 0) for word in words
            )
        else:
            digits = printed[:4] if re.match(r"\d{4}:", printed) else printed[-4:]
            year, printed = int(digits), printed.removeprefix(digits).removesuffix(digits)
        day = int(re.sub(r"\D", "", printed))
    else:
        first, second, third = map(int, re.split("[-/.]", printed))
        if first > 31:
            year, month, day = first, second, third
        else:
            month, day = (second, first) if day_first or first > 12 else (first, second)
            year = third if third > 99 else third + (1900 if third > 68 else 2000)
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None
