"""Lifts the clerk's "FILED" stamp off the caption that it was printed beside."""

import re
from collections.abc import Sequence
from dataclasses import replace

from nlp.lexicon.months import MONTH_PATTERN
from nlp.reading.layout.page import Line, Page, lines_of
from nlp.reading.wording import DOCKET_START, is_prose, is_role

_FILED = re.compile(r"(?:ELECTRONICALLY|E-)?FILED")
_STAMP_WORDING = re.compile(r"clerk|court|circuit|district|appeals|board|deputy|\d", re.IGNORECASE)
_CLERK = re.compile(r"\bclerk\b", re.IGNORECASE)
_DATE = re.compile(rf"(?:{MONTH_PATTERN})\.? ?\d ?\d?,? \d{{4}}", re.IGNORECASE)
_MOST_LINES = 7


def lift_clerk_stamp(page: Page) -> tuple[Page, str]:
    """The page without its stamp, and the stamp's words: they often give the decision's only date."""
    cells = [cell for line in page.lines for cell in line.cells(gap=1.2)]
    filed = next((cell for cell in cells if _FILED.fullmatch(cell.text.replace(" ", ""))), None)
    if filed is None:
        return page, ""
    middle = (min(cell.left for cell in cells) + max(cell.right for cell in cells)) / 2
    if filed.left > middle:
        under = [c for c in cells if c.left > middle and abs(c.centre - filed.centre) < 4 * c.size]
        at = under.index(filed)
        stamp = [*_chain(filed, under[:at][::-1])[::-1], filed, *_chain(filed, under[at + 1 :])]
    elif page.typed:  # The indents are lost, so only the wording tells.
        near = cells[cells.index(filed) + 1 :][:_MOST_LINES]
        stamp = [filed, *(cell for cell in near if _DATE.fullmatch(cell.text) or _CLERK.fullmatch(cell.text))]
    else:
        return page, ""
    lifted = {word for cell in stamp for word in cell.words}
    rest = lines_of(word for line in page.lines for word in line.words if word not in lifted)
    return replace(page, lines=rest), " ".join(cell.text for cell in stamp)


def _chain(filed: Line, cells: Sequence[Line]) -> list[Line]:
    """The cells that follow one another closely, as far as the last that is worded like a stamp."""
    chain, last, worded = [], filed, 0
    for cell in cells[:_MOST_LINES]:
        apart = abs(cell.baseline - last.baseline) > 3.2 * max(cell.size, last.size)
        if apart or DOCKET_START.match(cell.text) or is_role(cell.text) or is_prose(cell.text):
            break
        chain.append(cell)
        last = cell
        if _STAMP_WORDING.search(cell.text):
            worded = len(chain)
    return chain[:worded]
