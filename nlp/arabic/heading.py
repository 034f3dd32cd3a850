"""The court, the docket and the date, where the judgment prints them about itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from nlp.arabic.dates import find_date
from nlp.arabic.names import name_from
from nlp.arabic.normalise import NormalisedText, pattern
from nlp.arabic.sections import Part, Sections
from nlp.arabic.tokens import tokenize


@dataclass(frozen=True, slots=True)
class HeadingFact:
    value: str
    start: int
    end: int


_SEAT = r"(?:[^\S\n](?!المأذون|الدائرة|في\b|رقم|برئاسة|الصادر|المنعقد|بصفتها|باسم)[^\W\d]{2,}){0,3}"
_COURT = pattern(
    r"(?<!أمام )\b[بل]?(?P<name>محكمة (?:النقض|التمييز|التعقيب|العدل العليا)(?: الاتحادية)?"
    r"|المحكمة (?:الاتحادية |الإدارية |الدستورية )?العليا"
    rf"|محكمة (?:ال)?(?:استئناف|بداية|صلح){_SEAT}|المحكمة (?:التجارية|الابتدائية|العامة|الإدارية){_SEAT})"
)
_SPEAKING_COURT = pattern(r"\bرد (?P<name>المحكمة العليا) عن")
_CASE = "طعن|التماس|استئناف|نقض|تمييز|قضية|دعوى|قرار|طلب|ملف"
_NUMBER = r"\d+(?: ?/ ?\d+){0,3}"
_DOCKET = pattern(
    rf"\b(?:(?:ال)?(?:{_CASE})(?: [^\W\d]+){{0,5}}? (?:ب?رقم|عدد)|رقم (?:ال)?(?:{_CASE})"
    r"|^(?:استئناف|نقض|تمييز) \w+)"
    rf"[ :(]{{0,3}}(?P<number>{_NUMBER})(?:[ )]{{1,3}}لسنة (?P<year>\d+(?: ق\b)?))?"
)
_SITTING = pattern("في يوم|جلسة|تاريخ|صدر|صادر|وأفهم")
_DATE_TO_FOLLOW = pattern(r"(?:بتاريخ|\bفي|الموافق)$")


def find_court(judgment: NormalisedText, sections: Sections) -> HeadingFact | None:
    own = (_COURT.search(judgment.text, *bounds) for bounds in _own_words(sections))
    match = next(filter(None, own), None) or _SPEAKING_COURT.search(judgment.text)
    if not match:
        return None
    return HeadingFact(
        name_from(judgment, tokenize(judgment.text, *match.span("name"))).text, *match.span("name")
    )


def find_docket(judgment: NormalisedText, sections: Sections) -> HeadingFact | None:
    for part in (Part.TITLE, Part.JUDGES):
        if match := _DOCKET.search(judgment.text, *sections.bounds(part)):
            number = "".join(match["number"].split())
            docket = f"{number} لسنة {match['year']}" if match["year"] else number
            return HeadingFact(docket, match.start("number"), match.end())
    return None


def find_decision_date(judgment: NormalisedText, sections: Sections) -> HeadingFact | None:
    """The closing formula dates the decision; the header may only date the hearing, so it comes second."""
    for part in (Part.CONCLUSION, Part.TITLE, Part.JUDGES):
        for bounds in _dated_lines(judgment.text, *sections.bounds(part)):
            if printed := find_date(judgment.text, *bounds):
                return HeadingFact(printed.day.isoformat(), printed.start, printed.end)
    return None


def _dated_lines(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for line in text[start:end].split("\n")[:40]:
        line_end = start + len(line)
        if _SITTING.search(line):
            yield start, line_end
        if _DATE_TO_FOLLOW.search(line):
            # The date has wrapped onto the next line, or this one was read from the wrong end.
            yield start, min(end, line_end + 60)
            yield text.rfind("\n", 0, start) + 1, line_end
        start = line_end + 1


def _own_words(sections: Sections) -> Iterator[tuple[int, int]]:
    """Elsewhere, a court that is named is usually one below."""
    for part in (Part.TITLE, Part.JUDGES, Part.CONCLUSION):
        start, end = sections.bounds(part)
        yield start, min(end, start + 1500)
