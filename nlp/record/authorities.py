"""The cases and statutes that an opinion cites."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nlp.analysis import Authority, StarPage
from nlp.document import Document, Span
from nlp.record.case_names import LONGEST_CASE_NAME, case_name_ending
from nlp.record.model import Fact
from nlp.record.numbering import find_star_pages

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

_VOLUME = r"\d(?<![\w.-]\d)\d{0,3}"  # starts with a digit, which lets the search skip ahead
_REPORTER = r"[A-Z](?:[A-Za-z.&'’]{0,12}+ ?(?:\d(?:d|th|st|nd|rd) ?)?){1,5}?"
_PAGE = r"\d{1,8}(?!\d|d\b|th\b|nd\b|rd\b)(?:(?:[a-z]{1,2}|\.\d{1,4})(?:-\d{1,2}\b)?)?"
# eyecite takes 30 ms a page, so it is given only the stretches that have the shape of a citation.
_CANDIDATE = re.compile(rf"{_VOLUME} {_REPORTER}(?:§§? ?| |(?<=\.)){_PAGE}")
_FEDERAL_CODE = re.compile(
    r"(?P<title>\d+) (?P<code>U\. ?S\. ?C\.(?: ?A\.)?|C\. ?F\. ?R\.) ?(?:§+|Secs?\.) ?"
)
# States that cite their code by title, as a reporter is cited by volume. eyecite takes some for reporters.
_STATE_CODE = re.compile(
    rf"""
    (?P<title> {_VOLUME} [A-Z]? ) \s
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
_OTHER_REPORTERS_PAGE = re.compile(r"\*\*(?<!at \*\*)\*?\d{1,5}")
_BEFORE_PARALLEL = re.compile(r"(?:,? (?:at |n\. ?|¶+ ?)?[\d–-]{1,12}){0,4}(?:[,;] |,? [\[(])")
_BEFORE_LATER_HISTORY = re.compile(r"\b(?:denied|granted|dismissed|aff['’]d|rev['’]d|vacated|grounds),? $")


@dataclass(frozen=True, slots=True, order=True)
class Citation:
    span: Span
    standard_form: str
    is_case: bool


def find_authorities(document: Document, skipped: frozenset[int]) -> list[Fact[Authority]]:
    """Each once, where first named. A parallel citation or later history is left out, being the same case."""
    found: dict[str, Fact[Authority]] = {}
    stars: defaultdict[int, list[StarPage]] = defaultdict(list)
    for star in find_star_pages(document):
        stars[star.paragraph].append(star)
    for index, paragraph in enumerate(document.paragraphs):
        text, offsets = _without_stars(paragraph.text, stars[index])
        last_end = 0
        for cited in find_citations(text, index) if index not in skipped else ():
            before = text[max(last_end, cited.span.start - LONGEST_CASE_NAME) : cited.span.start]
            is_parallel = cited.is_case and last_end > 0 and _BEFORE_PARALLEL.fullmatch(before)
            known, last_end = found.get(cited.standard_form), cited.span.end
            if is_parallel or _BEFORE_LATER_HISTORY.search(before[-20:]) or (known and known.value.title):
                continue
            title = case_name_ending(before) if cited.is_case else None
            if title or not known:
                span = Span(index, offsets[cited.span.start], offsets[cited.span.end - 1] + 1)
                found[cited.standard_form] = Fact(Authority(cited.standard_form, title), span)
    return list(found.values())


def _without_stars(text: str, stars: list[StarPage]) -> tuple[str, Sequence[int]]:
    """A page can turn inside a citation or a name. Also gives where each character that is left stood."""
    if "*" not in text:
        return text, range(len(text))
    marks = [(star.start, star.end) for star in stars]
    marks += [found.span() for found in _OTHER_REPORTERS_PAGE.finditer(text)]
    dropped: set[int] = set()
    for start, end in marks:
        if text[start - 1 : start] == "[" and text[end : end + 1] == "]":
            start, end = start - 1, end + 1
        is_spaced = text[start - 1 : start] == " " == text[end : end + 1]
        dropped.update(range(start, end + is_spaced))
    offsets = [offset for offset in range(len(text)) if offset not in dropped]
    return "".join(text[offset] for offset in offsets), offsets


def find_citations(text: str, paragraph: int) -> list[Citation]:
    neutral = NEUTRAL_CITATION.finditer(text) if _MAY_HOLD_NEUTRAL.search(text) else ()
    by_end = {found.end(): Citation(Span(paragraph, *found.span()), found[0], True) for found in neutral}
    statutes = {cited.span.start: cited for cited in _state_statutes(text, paragraph)}
    for found in _CANDIDATE.finditer(text):
        is_taken = found.end() in by_end or found.start() in statutes or _EDITION_ALONE.search(found[0])
        if not is_taken and " at " not in found[0] and (recognised := _recognise(found[0])):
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
