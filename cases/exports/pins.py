"""Where a passage is, in numbers that the court or its reporter printed. Never in numbers of our own."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from cases.citator.pins import LARGEST_STEP, LONGEST_FRONT_MATTER, first_page, stars_from
from cases.exports.passages import Place, SelectedPassage
from nlp.analysis import Analysis
from nlp.document import ParagraphKind

_MARKED_NUMBER = re.compile(r"[\s\[(]{0,9}[¶{]")
_COMMONWEALTH_CITATION = re.compile(r"\[\d{4}\] |\d{4} (?:[ST]CC|FCA?|[A-Z]{2}(?:C[AJQS]|[PS]C|[KQ]B)) \d")
_BRACKETED_NUMBER = re.compile(r"\[(\d{1,3})\] ")
_LONGEST_LAST_PARAGRAPH = 8  # with its list or its quotation, in paragraphs of the file

Marks = list[tuple[Place, int]]  # where each number begins to hold


class Unit(Enum):
    PARAGRAPH = auto()
    BRACKETED_PARAGRAPH = auto()
    REPORTER_PAGE = auto()
    STAR_PAGE = auto()
    SLIP_PAGE = auto()
    FILE_PAGE = auto()


@dataclass(frozen=True, slots=True)
class Pin:
    unit: Unit
    first: int
    last: int
    missed: int | None = None  # a number that was not found, so that the pin may be wider than the passage


def find_pin(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    if analysis.paragraphs[passage.start.paragraph].kind == ParagraphKind.FOOTNOTE:
        return _by_page_of_footnote(analysis, passage)  # text files gather their notes far from their marks
    return _by_paragraph(analysis, passage) or _by_star(analysis, passage) or _by_page(analysis, passage)


def with_bracketed_numbers(analysis: Analysis) -> Analysis:
    """Under a Commonwealth citation a run of "[41]" is the court's, even where it covers only part of the
    file, as in a report in two languages."""
    if not has_commonwealth_citation(analysis) or any(p.printed_number for p in analysis.paragraphs):
        return analysis
    paragraphs, last = list(analysis.paragraphs), 0
    for index, paragraph in enumerate(paragraphs):
        found = paragraph.kind == ParagraphKind.BODY and _BRACKETED_NUMBER.match(paragraph.text)
        if found and paragraph.opinion and int(found[1]) in (1, last + 1, last + 2):
            paragraphs[index], last = replace(paragraph, printed_number=found[1]), int(found[1])
    return replace(analysis, paragraphs=tuple(paragraphs))


def has_commonwealth_citation(analysis: Analysis) -> bool:
    return bool(_COMMONWEALTH_CITATION.match(analysis.citation or ""))


def _by_paragraph(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    """In an American opinion a bare "12." is as often a list's, a headnote's or a website's number."""
    is_commonwealth = has_commonwealth_citation(analysis)
    begins = max(
        (o.paragraph for o in analysis.opinions if o.paragraph <= passage.start.paragraph), default=0
    )
    marks = [
        (Place(index, 0), int(paragraph.printed_number))
        for index, paragraph in enumerate(analysis.paragraphs[begins:], begins)
        if paragraph.printed_number and (is_commonwealth or _MARKED_NUMBER.match(paragraph.text))
    ]
    pin = _covering(Unit.BRACKETED_PARAGRAPH if is_commonwealth else Unit.PARAGRAPH, marks, passage)
    if not pin:
        return None
    # An appendix, or the report's other language, is no part of the last numbered paragraph.
    at = bisect_left(marks, (passage.end, 0))
    is_last = at == len(marks) or marks[at][1] < pin.last
    return (
        None
        if is_last and passage.end.paragraph - marks[at - 1][0].paragraph > _LONGEST_LAST_PARAGRAPH
        else pin
    )


def _by_star(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    """Stars count only where they fit the citation."""
    if not analysis.citation:
        return None
    first = _first_page(analysis)
    marks = [(Place(star.paragraph, star.start), int(star.page)) for star in stars_from(analysis, first)]
    if not marks:
        return None
    marks.insert(0, (Place(0, 0), max(marks[0][1] - 1, first or 1)))
    return _covering(Unit.REPORTER_PAGE if first else Unit.STAR_PAGE, marks, passage)


def _by_page(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    marks = [(Place(start.paragraph, start.start), start.page) for start in analysis.page_starts]
    pin = _covering(Unit.FILE_PAGE, marks, passage) or _by_page_of_paragraphs(analysis, passage)
    return pin and _as_printed(analysis, pin)


def _by_page_of_paragraphs(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    """Where only each paragraph's first page is known, it may run on to the next paragraph's."""
    following = analysis.paragraphs[passage.end.paragraph + 1 :]
    after = next((p for p in following if p.kind != ParagraphKind.FOOTNOTE), analysis.paragraphs[-1])
    first = analysis.paragraphs[passage.start.paragraph].page
    return Pin(Unit.FILE_PAGE, first, max(first, after.page or first)) if first else None


def _by_page_of_footnote(analysis: Analysis, passage: SelectedPassage) -> Pin | None:
    page = analysis.paragraphs[passage.start.paragraph].page
    return _as_printed(analysis, Pin(Unit.FILE_PAGE, page, page)) if page else None


def _as_printed(analysis: Analysis, pin: Pin) -> Pin:
    """A cover sheet or a syllabus sets the file's pages off from the court's."""
    printed = {start.page: start.printed for start in analysis.page_starts if start.printed}
    first, last = printed.get(pin.first), printed.get(pin.last)
    if not first or not last or last < first:
        return pin
    opening = _first_page(analysis)
    is_reporter = opening and opening > 1 and 0 <= min(printed.values()) - opening <= LONGEST_FRONT_MATTER
    return Pin(Unit.REPORTER_PAGE if is_reporter else Unit.SLIP_PAGE, first, last)


def _covering(unit: Unit, marks: Marks, passage: SelectedPassage) -> Pin | None:
    """Where a number is skipped, the passage may lie in the one that was missed, so the pin covers both."""
    places = [place for place, _ in marks]
    first, last = bisect_right(places, passage.start) - 1, bisect_left(places, passage.end) - 1
    if first < 0:
        return None
    numbers = [number for _, number in marks]
    if any(later < earlier for earlier, later in pairwise(numbers[first : last + 1])):
        return None
    steps = {at: numbers[at + 1] - numbers[at] for at in (first, last) if at + 1 < len(numbers)}
    skipped = {at: step - 1 for at, step in steps.items() if 1 < step <= LARGEST_STEP}
    missed = next((numbers[at] + 1 for at in skipped), None)
    return Pin(unit, numbers[first], numbers[last] + skipped.get(last, 0), missed)


def _first_page(analysis: Analysis) -> int | None:
    return None if has_commonwealth_citation(analysis) else first_page(analysis.citation)
