"""From what is typed under Words to the phrases that an opinion must hold."""

import re
from functools import cache

from cases.index.words import CODES, SECTION, LocatedWord, Phrase, located_words, words

_QUOTATION_MARK = re.compile('["“”„«»]')
# The "No." of a docket number and the "v." of a case name are printed in many ways, or not at all.
_CONNECTIVE = re.compile(r"\bnos?\.\s*(?=\w{0,4}-?\d)|(?<=\S\s)vs?\.?\s(?=\w)", re.IGNORECASE)
_LONGEST_REPORTER = 8  # words


def phrases(typed: str) -> list[Phrase]:
    """A quotation is one phrase, closed or not. So is a citation, and anything written without a space."""
    found: list[Phrase] = []
    for number, part in enumerate(_QUOTATION_MARK.split(typed)):
        found += [tuple(words(part))] if number % 2 else _unquoted(_CONNECTIVE.sub(" ", part))
    return list(dict.fromkeys(filter(None, found)))


def _unquoted(text: str) -> list[Phrase]:
    located = list(located_words(text))
    cited = _within_citations([word.spelling for word in located])
    found: list[Phrase] = []
    for index, word in enumerate(located):
        if index and (index in cited or _runs_on(text, located[index - 1], word)):
            found[-1] += (word.spelling,)
        else:
            found.append((word.spelling,))
    return found


def _runs_on(text: str, before: LocatedWord, word: LocatedWord) -> bool:
    if before.spelling == SECTION and word.spelling.isdecimal():
        return True
    return not any(character.isspace() for character in text[before.end : word.start])


def _within_citations(spellings: list[str]) -> set[int]:
    """The places of the words that continue a citation: volume, reporter, page."""
    numbers = {index for index, spelling in enumerate(spellings) if spelling.isdecimal()}
    continuing: set[int] = set()
    if not numbers:
        return continuing
    for start in range(len(spellings)):
        for end in range(start + 1, min(start + _LONGEST_REPORTER, len(spellings)) + 1):
            if tuple(spellings[start:end]) not in _reporters():
                continue
            if start - 1 in numbers and end in numbers:
                continuing.update(range(start, end + 1))
            elif numbers.intersection(range(start, end)):  # "F. 3d" alone
                continuing.update(range(start + 1, end))
    return continuing


@cache
def _reporters() -> frozenset[Phrase]:
    # Imported here because it parses megabytes of JSON, which most searches do not need.
    from reporters_db import EDITIONS, LAWS, VARIATIONS_ONLY

    codes = [("fed", "reg"), *((code, SECTION) for code in CODES)]
    return frozenset([*codes, *(tuple(words(name)) for name in (*EDITIONS, *VARIATIONS_ONLY, *LAWS))])
