"""Whether what is typed is the name of a case, however it is shortened or drawn out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cases.names.abbreviations import other_forms
from cases.names.parsing import FILLER, parse
from nlp.lexicon.companies import COMMON_SUFFIXES
from nlp.lexicon.lists import word_set
from nlp.lexicon.places import STATE_WORDS

_VERSUS = re.compile(r"(?<=\S)\s+(?:vs?\s?\.?|versus|ضد)\s+(?=\S)|(?<=\w)\sv\.(?=\w)")
_VERSUS_IN_ANY_CASE = re.compile(_VERSUS.pattern, re.IGNORECASE)
_SILENT = (
    FILLER | COMMON_SUFFIXES | word_set("for in re ex rel parte matter estate et al ux petitioner respondent")
)
_COMMON = STATE_WORDS | word_set("united states america city county national department board new")
_COMMON_WEIGHT = 0.3
_TURNED_ROUND = 0.7  # the parties often change places on appeal
_LEAST = 0.5
_LONGEST_ACRONYM = 6
_MOST_WORDS = 40


@dataclass(frozen=True, slots=True)
class _Name:
    words: tuple[str, ...]
    forms: tuple[frozenset[str], ...]  # of each word: itself, its abbreviations, and acronyms it is part of

    def share_in(self, other: "_Name") -> float:
        """How much of it the other has."""
        theirs = frozenset[str]().union(*other.forms)
        found = [
            word in theirs or not forms.isdisjoint(other.words)
            for word, forms in zip(self.words, self.forms, strict=True)
        ]
        weights = [_COMMON_WEIGHT if word in _COMMON or len(word) == 1 else 1 for word in self.words]
        return sum(weight for weight, has in zip(weights, found, strict=True) if has) / (sum(weights) or 1)


def has_versus(typed: str) -> bool:
    return len(_halves(typed)) == 2


def labels(title: str) -> set[str]:
    """What a case is indexed under, and looked up by: each form of each word, and the whole."""
    halves = list(map(_name, _halves(title)))
    whole = " v ".join(" ".join(half.words) for half in halves)
    return {f"name {form}" for half in halves for forms in half.forms for form in (*forms, whole)}


def likeness(typed: str, title: str) -> float:
    """From 0, for another case, to 1."""
    asked, own = list(map(_name, _halves(typed))), list(map(_name, _halves(title)))
    if len(asked) == len(own) == 2:
        return max(_both(asked, own), _TURNED_ROUND * _both(asked, own[::-1]))
    if len(asked) == 2:
        return 0
    # "Katz" names Katz v. United States, but "insurance" does not name Hale v. Orca Insurance.
    whole = _name(" ".join(_halves(title)))
    has_a_first_word = any(_Name(half.words[:1], half.forms[:1]).share_in(asked[0]) for half in own)
    if whole.share_in(asked[0]) == 1 and len(own) == 1 and asked[0].share_in(whole) >= _LEAST:
        return asked[0].share_in(whole)
    return whole.share_in(asked[0]) if has_a_first_word and asked[0].share_in(whole) == 1 else 0


def _both(asked: Sequence[_Name], own: Sequence[_Name]) -> float:
    """On each side, one name must be mostly within the other."""
    shares = [(one.share_in(other), other.share_in(one)) for one, other in zip(asked, own, strict=True)]
    return sum(map(sum, shares)) / 4 if min(map(max, shares)) > _LEAST else 0


def _halves(title: str) -> list[str]:
    """A capital V. may be an initial, so it parts the sides only where nothing else does."""
    halves = _VERSUS.split(title, maxsplit=1)
    return halves if len(halves) == 2 else _VERSUS_IN_ANY_CASE.split(title, maxsplit=1)


@lru_cache(maxsize=2000)
def _name(written: str) -> _Name:
    every = parse(written).as_written[:_MOST_WORDS]
    words = tuple(word for word in every if word not in _SILENT) or every
    forms = [{word, *other_forms(word)} for word in words]
    for start, stop, short in _shortenings(words):
        for own in forms[start:stop]:
            own.add(short)
    return _Name(words, tuple(map(frozenset, forms)))


def _shortenings(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Of each run of words: "FCC", "N.Y.", or "Walmart" for Wal-Mart."""
    for start in range(len(words) - 1):
        two = words[start : start + 2]
        yield from ((start, start + 2, short) for short in ("".join(two), *other_forms(" ".join(two))))
        for stop in range(start + 3, min(start + _LONGEST_ACRONYM, len(words)) + 1):
            yield start, stop, "".join(word[0] for word in words[start:stop])
