"""The court's own paragraph numbers and the reporter's star pages."""

import re
from collections.abc import Set

from nlp.analysis import StarPage
from nlp.document import Document, ParagraphKind

_NUMBER = re.compile(
    r"""
    \s{0,9}
    (?: (?P<marked> [\[{(]? ¶\ ?\d{1,4} [\]})]? | \{\d{1,4}\} )   # "¶ 12", "{¶ 12}", "{12}"
      | (?P<bracketed> \[\d{1,4}\] )                              # "[12]"
      | (?P<plain> \d{1,4} ) \.? \ (?=[A-Z“"(]) )                 # "12. The"
    """,
    re.X,
)
_STAR_PAGE = re.compile(
    r"""
    \* (?<![\d*]\*)                   # not the product "5*3", nor a second reporter's "**422"
    (?: (?<!\w\*) | (?=\d+[a-z]) )    # a word may stand before it only if it goes on: "inter*862ests"
    (?P<page> \d{1,10} ) (?!\d)
    (?= (?P<touched> [^\W\d] | [§“] )? )   # "*72Valley"
    """,
    re.X,
)
_BEFORE_PIN = re.compile(
    r"""
    (?: \b at \s                                            # "at *4"
      | \* \d+ (?:[-–]\d+)? (?: ,\s | [-–] | \s&\s )        # "at *4, *7", "at *4-*5"
      | \b (?:WL|LEXIS) \s \d+ ,\s                          # "2019 WL 417, *4"
    ) $
    """,
    re.X,
)
_LONGEST_BEFORE_PIN = 20
_LONGEST_PAGE = 5  # digits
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
    """A star after "at" is a pin cite into another opinion, unless this one lacks just that page."""
    stars = [
        (index, found)
        for index, paragraph in enumerate(document.paragraphs)
        if "*" in paragraph.text
        for found in _STAR_PAGE.finditer(paragraph.text)
    ]
    own = {int(found["page"]) for _, found in stars if not _may_be_pin(found)}
    stars_touch = any(found["touched"] for _, found in stars)
    pages = []
    for index, found in stars:
        page = _page_before_number(found["page"], own) if stars_touch else found["page"]
        fills_gap = int(page) not in own and {int(page) - 1, int(page) + 1} <= own
        if len(page) <= _LONGEST_PAGE and (fills_gap or not _may_be_pin(found)):
            own.add(int(page))
            pages.append(StarPage(page, index, found.start(), found.start("page") + len(page)))
    return pages


def _may_be_pin(star: re.Match[str]) -> bool:
    start = max(star.start() - _LONGEST_BEFORE_PIN, 0)
    return not star["touched"] and bool(_BEFORE_PIN.search(star.string, start, star.start()))


def _page_before_number(digits: str, pages: Set[int]) -> str:
    """Next to page 492, "105 Idaho *493649" is page 493 and the number 649."""

    def has_neighbour(page: str) -> bool:
        return not pages.isdisjoint((int(page) - 1, int(page) + 1))

    if has_neighbour(digits):
        return digits
    starts = (digits[:length] for length in range(len(digits) - 1, 1, -1))
    return next((page for page in starts if has_neighbour(page) and int(page) not in pages), digits)
