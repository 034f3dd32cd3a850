"""Finds the citations in a text, such as "362 U.S. 257", and gives each its standard form."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from nlp.document import Span

# eyecite knows American reporters only, and not every state's neutral form.
NEUTRAL_CITATION = re.compile(
    r"""
      \[\d{4}\] \s (?:\d{1,2}\s)? [A-Z][A-Za-z.]{1,8} (?:\s[A-Z][A-Za-z]{1,5})?
      \s \d{1,5}\b                                            # [2016] EWCA Civ 9
    | \b\d{4} \s (?:SCC|[A-Z]{2}(?:CA|SC)) \s \d{1,4}\b       # 2019 SCC 65, 2021 ONCA 7
    | \b\d{4} \s IL\ App \s \(\w{2,3}\) \s \d{6} (?:-U)?      # 2020 IL App (1st) 190417-U
    | \b\d{4} - (?:N[CM][A-Z]{2,3}|Ohio|OHIO) - \d{1,5}\b     # 2004-NMCA-017, 2019-Ohio-417
    | \bT\.C\.\ Memo\. \s \d{4}-\d{1,3}\b                     # T.C. Memo. 2010-112
    """,
    re.X,
)
_MAY_HOLD_NEUTRAL = re.compile(r"\d\d\d[\]-]| SCC | IL App|[CS][AC] \d")

VOLUME = r"\d(?<![\w.-]\d)\d{0,3}"  # starts with a digit, which lets the search skip ahead
REPORTER = r"[A-Z](?:[A-Za-z.&'’]{0,12}+ ?(?:\d(?:d|th|st|nd|rd) ?|\(2d\) ?)?){1,5}?"
_PAGE = r"\d{1,8}(?!\d|d\b|th\b|nd\b|rd\b)(?:(?:[a-z]{1,2}|\.\d{1,4})(?:-\d{1,2}\b)?)?"
_EARLY_REPORTER = r"\(\d{1,2} [A-Z][a-z]{2,7}\.?\) "  # "5 U.S. (1 Cranch) 137"
BLANK = r"[_–—-]{2,9}|—|(?<=\.)-(?=,|$)"
# eyecite takes 30 ms a page, so it is given only the stretches that have the shape of a citation.
_CANDIDATE = re.compile(
    rf"{VOLUME} {REPORTER}(?:§§? ?| |(?<=\.))(?:{_EARLY_REPORTER})?(?:{_PAGE}|(?P<blank>{BLANK}))"
)
BLANK_PAGE = "___"  # of a case too new to have one
_FEDERAL_CODE = re.compile(
    r"(?P<title>\d+) (?P<code>U\. ?S\. ?C\.(?: ?A\.)?|C\. ?F\. ?R\.) ?(?:§+|Secs?\.) ?"
)
# States that cite their code by title, as a reporter is cited by volume. eyecite takes some for reporters.
_STATE_CODE = re.compile(
    rf"""
    (?P<title> {VOLUME} [A-Z]? ) \s
    (?P<code> O\.\s?S\.(?:A\.)? | Okla?\.\s?St(?:at)?\.(?:\s?Ann\.)?     # Oklahoma
            | P\.\s?S\. | Pa\.\s?C\.\s?S\.(?:A\.)?                       # Pennsylvania
            | Del\.\s?C\. | M\.R\.S\.(?:A\.)? | V\.S\.A\.                # Delaware, Maine, Vermont
            | L\.P\.R\.A\. | V\.I\.C\. )                                 # Puerto Rico, the Virgin Islands
    (?P<edition> \s? (?:Supp\.\s?)? (?:19|20)\d\d \b (?:\s?Supp\.)? )?   # "2001", "Supp. 2004"
    (?: ,? \s? (?: §§? | [Ss]ec(?:tion|\.) ) \s? | (?(edition) \s | (?!) ) )   # "O.S. 1971 95" has no sign
    (?P<section> \d+ [A-Za-z]? (?: [.-]\d+ )* )
    """,
    re.X,
)
# No report of Ohio's reaches such a page, so it is an edition of Oklahoma's statutes.
_EDITION_ALONE = re.compile(r"O\. ?S\. ?(?:19|20)\d\d$")


@dataclass(frozen=True, slots=True, order=True)
class Citation:
    span: Span
    standard_form: str
    is_case: bool

    @property
    def has_page(self) -> bool:
        """Whether it names one case by itself."""
        return self.is_case and BLANK_PAGE not in self.standard_form


def find_citations(text: str, paragraph: int) -> list[Citation]:
    neutral = NEUTRAL_CITATION.finditer(text) if _MAY_HOLD_NEUTRAL.search(text) else ()
    by_end = {found.end(): Citation(Span(paragraph, *found.span()), found[0], True) for found in neutral}
    statutes = {cited.span.start: cited for cited in _state_statutes(text, paragraph)}
    for found in _CANDIDATE.finditer(text):
        is_taken = found.end() in by_end or found.start() in statutes or _EDITION_ALONE.search(found[0])
        if is_taken or " at " in found[0]:
            continue
        printed = text[found.start() : found.start("blank")] + BLANK_PAGE if found["blank"] else found[0]
        if recognised := _recognise(re.sub(_EARLY_REPORTER, "", printed)):
            by_end[found.end()] = Citation(Span(paragraph, *found.span()), *recognised)
    return sorted([*by_end.values(), *statutes.values()])


def _state_statutes(text: str, paragraph: int) -> Iterator[Citation]:
    for found in _STATE_CODE.finditer(text):
        code = re.sub(r"(?<=\b[A-Z]\.) ", "", found["code"])
        yield Citation(Span(paragraph, *found.span()), f"{found['title']} {code} § {found['section']}", False)


@lru_cache(maxsize=8192)
def _recognise(printed: str) -> tuple[str, bool] | None:
    """The citation's standard form, and whether it is to a case."""
    if code := _FEDERAL_CODE.match(printed):
        return f"{code['title']} {code['code'].replace(' ', '')} § {printed[code.end() :]}", False
    # Imported here because it builds its patterns on import, which takes over a second.
    from eyecite import get_citations
    from eyecite.models import FullCaseCitation, FullLawCitation

    for citation in get_citations(printed):
        if isinstance(citation, FullCaseCitation | FullLawCitation):
            standard_form: Callable[[], str] = citation.corrected_citation
            return standard_form(), isinstance(citation, FullCaseCitation)
    return None
