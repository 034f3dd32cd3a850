"""Where in a case the page or the paragraph begins that another opinion's pin names."""

import re
from dataclasses import dataclass

from cases.names import identifiers
from nlp.analysis import Analysis, StarPage
from nlp.document import ParagraphKind

LONGEST_FRONT_MATTER = 30  # pages of a reporter's headnotes, which an upload often lacks
LARGEST_STEP = 3  # a mark or two may have been missed

_FIRST_PAGE = re.compile(r"\d+ (?!WL )(?:(?!LEXIS).){1,40} (\d{1,5})")
_PIN = re.compile(r"(?P<unit>¶+|\*+)? ?(?P<number>\d{1,5})(?:-.*)?")


@dataclass(frozen=True, slots=True)
class PinnedPlace:
    paragraph: int
    start: int


def first_page(citation: str | None) -> int | None:
    found = _FIRST_PAGE.fullmatch(citation or "")
    return int(found[1]) if found else None


def stars_from(analysis: Analysis, first: int | None) -> list[StarPage]:
    """Those that run on from a first page. Others are a parallel reporter's, or no pages at all."""
    last, reach = first or 0, LONGEST_FRONT_MATTER if first else LARGEST_STEP
    stars: list[StarPage] = []
    for star in analysis.star_pages:
        is_in_text = analysis.paragraphs[star.paragraph].kind != ParagraphKind.FOOTNOTE
        if is_in_text and last + bool(stars) <= int(star.page) <= last + reach:
            last, reach = int(star.page), LARGEST_STEP
            stars.append(star)
    return stars


def find_place(analysis: Analysis, pin: str, citation: str) -> PinnedPlace | None:
    """`citation` is the report whose pages the pin counts. None unless the file shows that very number."""
    if not (found := _PIN.fullmatch(pin)):
        return None
    unit, number = (found["unit"] or "")[:1], int(found["number"])
    if unit == "¶":
        numbered = (at for at, one in enumerate(analysis.paragraphs) if one.printed_number == str(number))
        return next((PinnedPlace(at, 0) for at in numbered), None)
    first = None if unit else first_page(citation)
    if not (unit or first) or _has_pages_of_another_report(analysis, citation):
        return None
    return _by_star(analysis, number, first) or (_by_page(analysis, number, first) if first else None)


def not_shown(pin: str, citation: str) -> str:
    place = f"page {pin} of {citation}" if pin[0].isdigit() else pin
    return f"This file does not show where {place} is, so it is open at its beginning."


def _has_pages_of_another_report(analysis: Analysis, citation: str) -> bool:
    own = first_page(analysis.citation)
    is_own = identifiers.citation_key(analysis.citation or "") == identifiers.citation_key(citation)
    return bool(own and not is_own and stars_from(analysis, own))


def _by_star(analysis: Analysis, page: int, first: int | None) -> PinnedPlace | None:
    stars = stars_from(analysis, first)
    if page == first or (stars and page == int(stars[0].page) - 1):
        return PinnedPlace(0 if page == first else _opening(analysis, before=stars[0].paragraph), 0)
    return next((PinnedPlace(star.paragraph, star.start) for star in stars if int(star.page) == page), None)


def _opening(analysis: Analysis, before: int) -> int:
    """The page before the first star holds the opinion's first words."""
    return next((at for at, one in enumerate(analysis.paragraphs[: before + 1]) if one.opinion), 0)


def _by_page(analysis: Analysis, page: int, first: int) -> PinnedPlace | None:
    """In a scan or a PDF of the report itself."""
    printed = {start.printed: start for start in reversed(analysis.page_starts) if start.printed}
    is_report = first > 1 and printed and 0 <= min(printed) - first <= LONGEST_FRONT_MATTER
    return (
        PinnedPlace(printed[page].paragraph, printed[page].start) if is_report and page in printed else None
    )
