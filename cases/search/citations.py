"""Finds the citations in what is typed under Words, and what a brief puts around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from cases.index.words import CODES, SECTION, LocatedWord, words
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.people import PARTICLES

_LONGEST_REPORTER = 8  # words
_PIN = r"(?:,\s*+(?:at\s)?|\s+at\s|,?\s*(?=¶))[*¶\s]*\d+(?:\s?[-–—]\s?\*?\d+)?(?:\s*(?:&\s*)?nn?\.\s?\d+)?"
_PINS_AND_PARENTHESES = re.compile(rf"(?:{_PIN}){{0,50}}(?:\s*[(\[][^()\[\]]*[)\]])*")
_WITHIN_NAMES = CONNECTIVES | PARTICLES | {"ex", "rel.", "et", "al.", "see", "also", "e.g.,", "cf."}
_CASE_NAME = re.compile(r"\svs?\.?\s|\b(?:in re|ex parte|matter of)\s", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TypedCitation:
    start: int
    end: int
    forms: tuple[str, ...]  # one for each reporter that is cited in parallel
    typed: tuple[str, ...]  # the same, as they were written


def within_citations(spellings: list[str]) -> set[int]:
    """The places of the words that continue a citation: volume, reporter, page."""
    continuing: set[int] = set()
    for start, end in _reporters_in(spellings):
        if _has_volume_and_page(spellings, start, end):
            continuing.update(range(start, end + 1))
        elif any(map(str.isdecimal, spellings[start:end])):  # "F. 3d" alone
            continuing.update(range(start + 1, end))
    return continuing


def case_citations(text: str, located: list[LocatedWord]) -> list[TypedCitation]:
    """Each with its case name, pin, court and year, which a citing opinion gives in its own way or omits."""
    spellings = [word.spelling for word in located]
    cited = {
        start - 1: end
        for start, end in _reporters_in(spellings)
        if _has_volume_and_page(spellings, start, end)
        and SECTION not in spellings[start:end]
        and "(" not in text[located[start - 1].end : located[end].start]  # Rule 12(b)(6)
    }
    found: list[TypedCitation] = []
    for volume, page in cited.items():
        start, end, form = located[volume].start, located[page].end, " ".join(spellings[volume : page + 1])
        typed = text[start:end]
        done = found[-1].end if found else 0
        if end <= done:  # it is in the parenthesis of the one before
            continue
        if after := _PINS_AND_PARENTHESES.match(text, end):
            end = after.end()
        if start < done:  # its volume was taken for a pin of the citation before
            last = found.pop()
            found.append(TypedCitation(last.start, end, (*last.forms, form), (*last.typed, typed)))
        else:
            found.append(TypedCitation(_name_start(text, done, start), end, (form,), (typed,)))
    return found


def _name_start(text: str, earliest: int, end: int) -> int:
    """Where the name before a citation begins, with its signal. Words sought beside it are not in it."""
    if not (versus := _CASE_NAME.search(text, earliest, end)):
        return end
    start = versus.start()
    must_take_word = versus[0][0].isspace()  # "In re" has no name before it
    for word in reversed(list(re.finditer(r"\S+", text[earliest:start]))):
        if word[0].islower() and word[0] not in _WITHIN_NAMES and not must_take_word:
            break
        start, must_take_word = earliest + word.start(), False
    return start


def _has_volume_and_page(spellings: list[str], start: int, end: int) -> bool:
    return start > 0 and end < len(spellings) and (spellings[start - 1] + spellings[end]).isdecimal()


def _reporters_in(spellings: list[str]) -> Iterator[tuple[int, int]]:
    for start in range(len(spellings)) if any(map(str.isdecimal, spellings)) else ():
        for end in range(start + 1, min(start + _LONGEST_REPORTER, len(spellings)) + 1):
            if tuple(spellings[start:end]) in _reporters():
                yield start, end


@cache
def _reporters() -> frozenset[tuple[str, ...]]:
    # Imported here because it parses megabytes of JSON, which most searches do not need.
    from reporters_db import EDITIONS, LAWS, VARIATIONS_ONLY

    codes = [("fed", "reg"), *((code, SECTION) for code in CODES)]
    return frozenset([*codes, *(tuple(words(name)) for name in (*EDITIONS, *VARIATIONS_ONLY, *LAWS))])
