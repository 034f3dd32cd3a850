"""Where the opinion's text begins, and which paragraphs are front matter: caption, court, counsel, bench."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from nlp.caption.printings import Printing
from nlp.front_page import FrontPage, Label, labels

_LONGEST_SYLLABUS = 40_000  # characters
_FEWEST_PROSE_WORDS = 8
_REACH = 12  # lines above and below a repeated caption
_OPENS_WITHIN = 5  # lines from an author's name to the text
_LISTS = labels.CAPTION | labels.COUNSEL
_BESIDE_CAPTION = {
    Label.COURT,
    Label.DOCKET,
    Label.DATE,
    Label.CITATION,
    Label.TITLE,
    Label.OTHER,
    *labels.BELOW,
}


def find_opening(page: FrontPage) -> int:
    """The line of the lead opinion's author, if text follows it; or else the first line of that text."""
    prose = page.lines_with({Label.PROSE})
    if not prose:
        # An opinion of one word, "AFFIRMED.", passes for a heading.
        terse = [index for index in page.lines_with({Label.AUTHOR}) if page.has(index + 1, {Label.HEADING})]
        return next(iter(page.lines_with({Label.SUMMARY}) or terse), len(page.document.paragraphs))
    first = next((i for i in prose if page.labels_in(i)[Label.PROSE] >= _FEWEST_PROSE_WORDS), prose[0])
    lengths = [len(p.text) * page.is_text(index) for index, p in enumerate(page.document.paragraphs)]
    text_before = [0, *accumulate(lengths)]
    for author in page.lines_with({Label.AUTHOR}):
        at = bisect_left(prose, author)
        is_signature = text_before[author] - text_before[first] > min(text_before[-1] / 3, _LONGEST_SYLLABUS)
        if is_signature or at == len(prose):
            break
        lines = range(author, prose[at] + 1)
        if len(lines) <= _OPENS_WITHIN and not any(page.has(index, _LISTS) for index in lines[1:-1]):
            return max(index for index in lines if page.has(index, {Label.AUTHOR}))
    while first and page.has(first - 1, {Label.PROSE}) and page.is_text(first - 1):
        first -= 1
    return first


def find_front_matter(page: FrontPage, printings: Sequence[Printing], opening: int) -> frozenset[int]:
    """The author's line and a syllabus are no part of it."""
    above = [index for index in range(opening) if not page.is_text(index) or " " not in page.text_of(index)]
    is_headed = printings or any(page.has(index, {Label.COURT, Label.LAWYER, Label.JUDGE}) for index in above)
    front = set(above if is_headed else ())
    for printing in printings:
        lines = range(printing.start, max(printing.paragraphs) + 1)
        front.update(index for index in lines if index in printing.paragraphs or not page.is_text(index))
        for step, edge in ((-1, lines.start - 1), (1, lines.stop)):
            for index in range(edge, edge + step * _REACH, step):
                if not page.labels_in(index) or page.labels_in(index).keys() - _BESIDE_CAPTION:
                    break
                front.add(index)
    return frozenset(front)
