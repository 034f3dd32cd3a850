"""One spelling of a citation and of a docket number, however each was printed or typed."""

import re
from functools import lru_cache

from nlp.lexicon.folding import fold

_LAST_BRACKET = re.compile(r"(?:\s{0,10}\([^()]*\)){1,10}\.?$")
_BETWEEN_CITATIONS = re.compile(r"[,;]\s")
_CITATION = re.compile(r"(?:\[\d{4}\] ?)?(?:\d+\W)?[^\W\d].{0,40}\d(?:-?[A-Z]{1,2})?|\d+ \D{1,20}\d+")
_REPORT = re.compile(r"\d{1,4} [A-Z][A-Za-z]*\.[A-Za-z.' ]{0,15}(?:\d(?:d|th))? \d{1,5}")
# The Supreme Court's first reports bear their reporters' names. Each began after this volume of U.S.
_NOMINATIVE = {"dall": 0, "cranch": 4, "wheat": 13, "pet": 25, "how": 41, "black": 65, "wall": 67}
_NOMINATIVE_BRACKET = re.compile(r"\(\d+ \w+\.?\)")  # as in 5 U.S. (1 Cranch) 137
_VOLUME_REPORTER_PAGE = re.compile(r"(\d+)([a-z]+)(\d+)")
_EDITION_OR_NUMBER = re.compile(r"\d+(?:d|th|st)?")
_BETWEEN_DOCKETS = re.compile(r"[,;&]| and ")
_OFFICE = re.compile(r"(?<![\d-])\d{1,2}:(?=\d)")  # the "2:" of 2:95-cv-03377
_LONGEST = 100


def citations_in(typed: str | None) -> list[str]:
    """A lawyer may have typed parallel citations, or added the year."""
    pieces = _BETWEEN_CITATIONS.split(_LAST_BRACKET.sub("", (typed or "")[: 3 * _LONGEST]))
    return [piece.strip() for piece in pieces if _CITATION.fullmatch(piece.strip())]


def listed_citations(line: str) -> list[str]:
    """Those of a line that holds nothing but reports: "68 S. Ct. 367; 92 L. Ed. 436"."""
    pieces = _BETWEEN_CITATIONS.split(_LAST_BRACKET.sub("", line[: 3 * _LONGEST]))
    return pieces if all(map(_REPORT.fullmatch, pieces)) else []


@lru_cache(maxsize=50_000)
def citation_key(citation: str) -> str | None:
    """A citation whose page is still blank is shared by a whole volume, so it has none."""
    if "_" in citation:
        return None
    key = fold(_NOMINATIVE_BRACKET.sub("", _LAST_BRACKET.sub("", citation)))
    parts = _VOLUME_REPORTER_PAGE.fullmatch(key)
    if parts and parts[2] in _NOMINATIVE:
        return f"{int(parts[1]) + _NOMINATIVE[parts[2]]}us{parts[3]}"
    return re.sub(r"(?<=[23])[nr]d", "d", key)[:_LONGEST]


def citation_keys(citations: list[str]) -> list[str]:
    return [key for key in map(citation_key, citations) if key]


def series(key: str) -> str:
    """A decision is reported only once in a series: F.2d, F.3d and their appendix are one."""
    return _EDITION_OR_NUMBER.sub("", key).removesuffix("appx")


def docket_keys(docket: str | None) -> set[str]:
    """A court's "2:95-cv-03377-EEF" is "95-3377" in the court above it."""
    keys = set()
    for one in _BETWEEN_DOCKETS.split((docket or "")[: 3 * _LONGEST]):
        numbers = re.findall(r"\d+", _OFFICE.sub("", one))
        if len(numbers) == 3 and len(numbers[1]) > 2 >= len(numbers[2]):  # the last counts the defendants
            numbers.pop()
        if len(numbers) > 1 and re.fullmatch(r"(?:19|20)\d\d", numbers[0]):
            numbers[0] = numbers[0][2:]
        if numbers:
            keys.add("-".join(number.lstrip("0") or "0" for number in numbers))
    return keys
