"""Which paragraphs are front matter: caption, court, docket, dates, counsel and bench."""

import re
from collections.abc import Iterator

from nlp.caption.lines import LineKind
from nlp.caption.locate import PrintedCaption
from nlp.caption.page import FrontPage
from nlp.document import ParagraphKind

_TEXT = (LineKind.PROSE, LineKind.AUTHOR, LineKind.NAMES)
_ROLL = (LineKind.COUNSEL, LineKind.BENCH)
_BELOW_SYLLABUS = (*_ROLL, LineKind.DOCKET, LineKind.DATE, LineKind.COURT, LineKind.LABEL)
_LONGEST_SYLLABUS = 30_000  # characters
_LONGEST_SHORT_LINE = 100
_MOST_UNSURE = 60
_LONGEST_HEADNOTES = 6  # paragraphs, where no author's name shows that they are headnotes
_REACH = 12


def find_author_line(page: FrontPage, start: int) -> int | None:
    """Where the lead opinion opens with its author. A name with little text after it is a signature."""
    before, after = 0, sum(len(paragraph.text) for paragraph in page.paragraphs[start:])
    for index in range(start, len(page)):
        if before > min(after, _LONGEST_SYLLABUS):
            break
        kind, length = page.kind(index), len(page.paragraphs[index].text)
        if kind is LineKind.AUTHOR and not page.is_footnote(index) and not _is_in_roll(page, index):
            return index
        before, after = before + length * (kind is LineKind.PROSE), after - length
    return None


def find_front_matter(
    page: FrontPage, printings: list[PrintedCaption], author_line: int | None
) -> frozenset[int]:
    if not printings:
        opening = _unbroken_furniture(page, range(len(page)))
        has_heading = any(page.kind(index) in (LineKind.COURT, *_ROLL) for index in opening)
        return frozenset(_below(page, 0, len(page), author_line) if has_heading else ())
    front = {index for index in range(printings[0].start) if page.kind(index) is not LineKind.PROSE}
    for printing, end in zip(printings, [*(p.start for p in printings[1:]), len(page)], strict=True):
        front.update(
            _unbroken_furniture(page, range(printing.start - 1, max(printing.start - _REACH, -1), -1))
        )
        front.update(range(printing.start, printing.end))
        front.update(_below(page, printing.end, end, author_line))
    return frozenset(front)


def _unbroken_furniture(page: FrontPage, indices: range) -> Iterator[int]:
    for index in indices:
        if page.kind(index) in _TEXT:
            break
        yield index


def _below(page: FrontPage, start: int, end: int, author_line: int | None) -> Iterator[int]:
    """From the end of a caption to the opinion, leaving out any syllabus."""
    most_skipped = _LONGEST_HEADNOTES if author_line is None else 0
    has_author = author_line is not None and author_line >= start
    unsure: list[int] = []  # short lines are addresses if more front matter follows them, else headings
    syllabus = 0
    for index in range(start, end):
        kind, paragraph = page.kind(index), page.paragraphs[index]
        if kind is LineKind.AUTHOR and not page.is_footnote(index) and not _is_in_roll(page, index):
            yield from unsure if not syllabus else ()
            return
        if page.is_footnote(index) and kind is not LineKind.COUNSEL:
            continue
        if kind is LineKind.PROSE:
            syllabus, unsure = syllabus + 1, []
        elif kind is LineKind.NAMES and paragraph.kind is not ParagraphKind.CAPTION:
            unsure.append(index)
        elif not syllabus or kind in _ROLL or (has_author and _is_label_or_value(page, index)):
            yield from (i for i in unsure if not syllabus or len(page.words(i)) < _LONGEST_SHORT_LINE)
            yield index
            unsure = []
        if len(unsure) > _MOST_UNSURE or (not has_author and syllabus > most_skipped):
            return


def _is_label_or_value(page: FrontPage, index: int) -> bool:
    return page.kind(index) in _BELOW_SYLLABUS and len(page.words(index)) < _LONGEST_SHORT_LINE


def _is_in_roll(page: FrontPage, index: int) -> bool:
    """Whether a judge's name standing alone is on a panel or is the trial judge's, and opens no opinion."""
    text = page.words(index)
    if len(text) > _LONGEST_SHORT_LINE or text.endswith(":") or re.match(r"per curiam", text, re.I):
        return False
    above = index - 1
    while page.kind(above) in (LineKind.AUTHOR, LineKind.NAMES) and index - above < _REACH:
        above -= 1
    is_under_label = page.kind(above) is LineKind.BENCH and len(page.words(above)) < _REACH
    if is_under_label and not any(page.words(i).endswith(".") for i in range(above + 1, index)):
        return True
    prose = 0
    for other in range(index + 1, min(index + _REACH, len(page))):
        kind = page.kind(other)
        if kind in (*_ROLL, LineKind.AUTHOR) and not prose:
            return True
        if kind is LineKind.BENCH and "delivered" in page.words(other):
            return True
        prose += kind is LineKind.PROSE
        if prose > 1:
            break
    return False
