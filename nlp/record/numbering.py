"""The court's own paragraph numbers and the reporter's star pages."""

import re

from nlp.analysis import StarPage
from nlp.document import Document, ParagraphKind

_NUMBER = re.compile(
    r"\s{0,9}(?:(?P<marked>[\[{(]?¶ ?\d{1,4}[\]})]?|\{\d{1,4}\})"
    r"|(?P<bracketed>\[\d{1,4}\])|(?P<plain>\d{1,4})\.? (?=[A-Z“\"(]))"
)
_STAR_PAGE = re.compile(r"\*(?<![\w*]\*)(\d{1,5})\b")
_FEWEST_IN_SEQUENCE = 3


def printed_numbers(document: Document, start: int, end: int) -> dict[int, str]:
    """Plain numbers count only where they run through the opinion: lists and notes are numbered too."""
    numbers: dict[int, str] = {}
    runs: dict[str, dict[int, str]] = {"bracketed": {}, "plain": {}}
    text = 0
    for index in range(start, end):
        paragraph = document.paragraphs[index]
        if paragraph.kind in (ParagraphKind.FOOTNOTE, ParagraphKind.QUOTE):
            continue
        text += len(paragraph.text) > 100
        if not (found := _NUMBER.match(paragraph.text)) or not found.lastgroup:
            continue
        number = re.sub(r"\D", "", found[0])
        if found.lastgroup == "marked":
            numbers[index] = number
            continue
        run = runs[found.lastgroup]
        last = int(next(reversed(run.values()), 0))
        if last < int(number) <= last + 2:
            run[index] = number
    longest = max(runs.values(), key=len)
    is_throughout = (
        len(longest) >= max(_FEWEST_IN_SEQUENCE, text / 2) and next(iter(longest)) < (start + end) / 2
    )
    return numbers or (longest if is_throughout else {})


def find_star_pages(document: Document) -> list[StarPage]:
    """A star after "at" is a pin cite into another opinion."""
    return [
        StarPage(found[1], index, *found.span())
        for index, paragraph in enumerate(document.paragraphs)
        if "*" in paragraph.text
        for found in _STAR_PAGE.finditer(paragraph.text)
        if not re.search(
            r"(?:\bat |\d(?:, |[-–]| & ))$", paragraph.text[max(found.start() - 4, 0) : found.start()]
        )
    ]
