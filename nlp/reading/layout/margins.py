"""Finds the margins of each page from the lines that fill them."""

from collections.abc import Sequence
from statistics import median_high, median_low

from nlp.lexicon.language import ARABIC_LETTERS
from nlp.reading.layout.page import Frame, Line, Page
from nlp.reading.wording import is_prose, starts_in_lower_case

_FEWEST_LINES = 3


def frames_of(pages: Sequence[Page]) -> list[Frame]:
    """A page that is all caption or all quotation takes the margins of the others."""
    own = [_own_frame(page) for page in pages]
    known = [frame for frame in own if frame]
    if not known:
        return [_extent(page.lines) for page in pages]
    width = median_high(frame.width for frame in known)
    left = median_low(frame.left for frame in known)
    frames = []
    for page, frame in zip(pages, own, strict=True):
        if frame is None or frame.width < 0.94 * width:
            extent = frame or _extent(page.lines)
            start = min(left, extent.left) if frame else left
            frame = Frame(start, max(start + width, extent.right if frame else start))
        frames.append(frame)
    return frames


def _own_frame(page: Page) -> Frame | None:
    prose = [line for line in page.lines if is_prose(line.text, words=5)]
    # Only a line inside a sentence is sure to be neither indented nor hung in the margin.
    inner = [line for line in prose if starts_in_lower_case(line.text) or ARABIC_LETTERS.match(line.text)]
    if len(inner) < _FEWEST_LINES:
        return None
    lefts, rights = sorted(line.left for line in inner), sorted(line.right for line in prose)
    outliers = len(rights) // (4 if page.typed else 12)
    return Frame(lefts[len(lefts) // 10], rights[-1 - outliers])


def _extent(lines: Sequence[Line]) -> Frame:
    return Frame(
        min((line.left for line in lines), default=0), max((line.right for line in lines), default=0)
    )
