"""Finds where authorities are cited, so that the names in them are never taken for litigants.

This needs only the extent of each citation, and needs it for bare case names too, so it does not use eyecite.
"""

import re
from collections.abc import Iterator, Sequence

from nlp.annotation.runs import is_suffix
from nlp.annotation.words import is_capitalised
from nlp.lexicon.english import OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.titles import TITLES
from nlp.lexicon.versus import VERSUS_WORDS

_CASE_NAME_GLUE = frozenset({"of", "the", "&", "ex", "rel.", "for", "de", "du", "la", "van", "et", "al."})
_POSSESSIVES = frozenset({"'s", "’s", "'", "’"})
_PROCEEDINGS = {"In": "re", "in": "re", "Ex": "parte"}
_SERIES = re.compile(r"\d(?:d|nd|rd|st|th)")
_UNDOTTED_REPORTER = re.compile(r"US|WL|LEXIS|[A-Z]{1,3}\dd|USC|CFR")
_CODES = word_set("usc usca cfr stat fedreg")
_NO_REPORTERS = TITLES - {"rep", "rev"}
_PIN_WORDS = frozenset({",", "at", "n.", "nn.", "n", "supra", "-", "–", "—", "¶", "§", "&", "___", "__"})
_LONGEST_NAME = 14
_LONGEST_REPORTER = 8
_LONGEST_COURT_AND_YEAR = 16


def find_citations(words: Sequence[str]) -> Iterator[range]:
    """The ranges of one paragraph's words that are citations, in order and apart."""
    floor = at = 0
    while at < len(words):
        word = words[at]
        if word in VERSUS_WORDS and at > floor and _names_follow(words, at):
            start, end = _name_start(words, at, floor), _name_end(words, at + 1)
        elif word in _PROCEEDINGS and words[at + 1 : at + 2] == [_PROCEEDINGS[word]]:
            start, end = at, _name_end(words, at + 2)
        elif word == "supra" or (word[0].isdigit() and _reporter_end(words, at)):
            follows_name = at - 1 > floor and words[at - 1] == "," and not _cites_a_code(words, at)
            start, end = _name_start(words, at - 1, floor) if follows_name else at, at
        else:
            at += 1
            continue
        floor = at = _tail_end(words, end)
        yield range(start + (words[start] == ","), at)


def _names_follow(words: Sequence[str], versus: int) -> bool:
    return any(is_capitalised(word) or word[0].isdigit() for word in words[versus + 1 : versus + 3])


def _name_start(words: Sequence[str], end: int, floor: int) -> int:
    start = end
    for at in range(end - 1, max(floor, end - _LONGEST_NAME) - 1, -1):
        word = words[at]
        if is_capitalised(word) and word.lower() not in OPENERS:
            start = at
        elif not (
            word in _CASE_NAME_GLUE
            or (word == "," and is_suffix(words[at + 1]))
            or (word in _POSSESSIVES and words[end] != ",")
            # An abbreviation that the tokenizer does not know: "Cas. Co. v."
            or (word == "." and at > floor and words[at - 1].istitle() and _ends_name(words[at + 1]))
        ):
            break
    return start


def _ends_name(word: str) -> bool:
    return word in VERSUS_WORDS or word == "&" or is_suffix(word)


def _name_end(words: Sequence[str], start: int) -> int:
    """A name runs to its reporter if one is near; else only as far as its capitals do."""
    end, is_open = start, True
    for at in range(start, min(len(words), start + _LONGEST_NAME)):
        word = words[at]
        if at > start and word[0].isdigit() and _reporter_end(words, at):
            return at
        if is_capitalised(word) and (at == start or word.lower() not in OPENERS):
            end = at + 1 if is_open else end
        elif word in {".", "and"} or word in _POSSESSIVES or word[0].isdigit():
            is_open = False
        elif word == ",":
            is_open &= at + 1 < len(words) and is_suffix(words[at + 1])
        elif word not in _CASE_NAME_GLUE:
            break
    return end


def _reporter_end(words: Sequence[str], volume: int) -> int | None:
    """The end of "466 U. S. 668", "130 F.3d at 1193" or "42 U.S.C. § 1983", if one starts here."""
    if not words[volume].isdigit():
        return None
    is_reporter = False
    for at in range(volume + 1, min(len(words), volume + _LONGEST_REPORTER + 2)):
        word = words[at]
        if _SERIES.fullmatch(word) or (is_reporter and word in _PIN_WORDS and word[0] != "_"):
            continue
        if word[0].isdigit() or word[0] == "_":
            return at + 1 if is_reporter else None
        if not (word[0].isupper() or (word == "." and at > volume + 1)) or word.lower() in OPENERS:
            return None
        if fold(word) in _NO_REPORTERS:
            return None
        is_reporter |= word.endswith(".") or bool(_UNDOTTED_REPORTER.fullmatch(word))
    return None


def _cites_a_code(words: Sequence[str], volume: int) -> bool:
    reporter = words[volume + 1 : _reporter_end(words, volume) or volume]
    return "§" in reporter or fold("".join(reporter[:-1])) in _CODES


def _tail_end(words: Sequence[str], start: int) -> int:
    """Takes in reporters, pin cites and the bracket with court and year."""
    end = at = start
    while at < len(words):
        word = words[at]
        if word[0].isdigit():
            at = end = _reporter_end(words, at) or at + 1
        elif word == "(" and (closed := _court_and_year_end(words, at)):
            at = end = closed
        elif word in _PIN_WORDS:
            at += 1
            end = at if word == "supra" else end
        else:
            break
    return end


def _court_and_year_end(words: Sequence[str], bracket: int) -> int | None:
    inside = words[bracket + 1 : bracket + _LONGEST_COURT_AND_YEAR]
    if ")" not in inside:
        return None
    length = inside.index(")")
    is_subsection = length == 1 and len(inside[0]) <= 3
    return bracket + length + 2 if is_subsection or (length and inside[length - 1][-4:].isdigit()) else None
