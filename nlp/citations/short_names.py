"""Finds the cited cases where the text calls them by a party: "Jones", "the Jones Court", "Swift & Co."."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.analysis import Analysis
from nlp.citations.model import Cited
from nlp.lexicon.english import CONNECTIVES, OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.places import STATE_WORDS, STATES
from nlp.lexicon.titles import OFFICES, TITLES
from nlp.lexicon.versus import VERSUS, sides_of_title

_WORD = re.compile(r"[^\W\d_](?:[\w'’-]*\w)?(?<!['’]s)\b|&")
_CAPITALISED = re.compile(r"(?<![\w'’-])[A-Z][\w'’-]+")
_BETWEEN_WORDS = re.compile(r"(?:['’]s?)?\.?,? ?")
_PROCEEDING = re.compile(r"^(?:In re|Ex parte|Matter of) (?:(?:the )?(?:Estate|Marriage|Matter) of )?", re.I)
_VERSUS_AFTER = re.compile(rf"\.? {VERSUS} ")
_WORD_BEFORE = re.compile(r"([\w.]{1,20}) $")
_NAME_GOES_ON = re.compile(r" (?!Court\b|I{1,3}\b)[A-Z][a-z]")
_GOVERNMENTS = STATE_WORDS | {"unitedstates", "us", "united", "rex", "regina", "r", *map(fold, STATES)}
_COMMON = OPENERS | ORGANIZATION_WORDS | OFFICES | word_set("american national federal new north south west")
_LONGEST_FORM = 12  # words

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Name:
    start: int
    end: int
    cases: Sequence[Cited]  # all that go by it
    may_be_other: bool  # a party, a judge or a common word, unless a citation follows


class ShortNames:
    def __init__(self, cases: Sequence[Cited], analysis: Analysis) -> None:
        self._cases: defaultdict[Words, list[Cited]] = defaultdict(list)
        for case in cases:
            for form in dict.fromkeys([*_forms(case.title or ""), _words(case.nickname or "")]):
                self._cases[form].append(case)
        self._usual = set(self._cases)
        for case in cases:
            for form in set(_inner_forms(case.title or "")) - self._usual:
                self._cases[form].append(case)
        self._starts = {form[:length] for form in self._cases for length in range(1, len(form) + 1)}
        people = [*analysis.judges, *(opinion.author for opinion in analysis.opinions), analysis.title]
        people += [name for e in analysis.entities if e.side for name in (e.name, *e.aliases)]
        self._own = {word for name in people for word in _words(name or "")}
        self._in_lower_case = {word for p in analysis.paragraphs for word in p.text.split() if word.islower()}

    def find(self, text: str, start: int, end: int) -> Iterator[Name]:
        for first in _CAPITALISED.finditer(text, start, end):
            if first.start() >= start and (found := self._longest_form(text, first.start(), end)):
                form, start = found
                is_whole = "v" in form
                if is_whole or not _is_in_other_title(text, first.start(), start):
                    is_unsure = not is_whole and self._may_be_other(form, text, first.start(), start)
                    yield Name(first.start(), start, self._cases[form], is_unsure)

    def _longest_form(self, text: str, at: int, end: int) -> tuple[Words, int] | None:
        read: Words = ()
        longest = None
        while (word := _WORD.match(text, at, end)) and (read := (*read, _key(word[0]))) in self._starts:
            if read in self._cases:
                longest = read, word.end()
            at = gap.end() if (gap := _BETWEEN_WORDS.match(text, word.end())) else end
        return longest

    def _may_be_other(self, form: Words, text: str, start: int, end: int) -> bool:
        before = _WORD_BEFORE.search(text[max(0, start - 20) : start])
        previous = before[1] if before else ""
        ends_longer_name = previous.istitle() and "." not in previous and fold(previous) not in OPENERS
        return (
            form not in self._usual
            or self._own.issuperset(form)
            or (len(form) == 1 and (form[0] in self._in_lower_case or form[0] in _COMMON))
            or _COMMON.issuperset(form)
            or (previous[:1].isupper() and fold(previous) in TITLES)
            or ends_longer_name
            or bool(_NAME_GOES_ON.match(text, end))
        )


def _is_in_other_title(text: str, start: int, end: int) -> bool:
    return bool(_VERSUS_AFTER.match(text, end)) or text.endswith((" v. ", " v ", " vs. "), 0, start)


def _forms(title: str) -> Iterator[Words]:
    """The title, shortened in the usual ways, and the start of either party unless it is a government."""
    parties = [_words(party) for party in sides_of_title(_PROCEEDING.sub("", title))]
    if len(parties) == 2 and parties[0]:
        first, second = parties
        for short in {first, first[:1], first[:2], first[-1:], first[-2:]}:  # "Kirschbaum v. Walling"
            yield from ((*short, "v", *second[:length]) for length in range(1, len(second) + 1))
    else:
        yield _words(title)
    for party in parties:
        if "".join(party) in _GOVERNMENTS:
            continue
        starts = (party[:length] for length in range(1, min(len(party), _LONGEST_FORM) + 1))
        yield from (s for s in starts if s[-1] not in CONNECTIVES and "".join(s) not in _GOVERNMENTS)
        if party[-2:-1] in (("of",), ("rel",)) and party[-1] not in _GOVERNMENTS:  # "City of Boerne"
            yield party[-1:]


def _inner_forms(title: str) -> Iterator[Words]:
    """As "Bellas Hess" is of "National Bellas Hess, Inc."."""
    for party in map(_words, sides_of_title(title)):
        for start in range(1, len(party)):
            if len(word := party[start]) > 3 and word not in _COMMON and word not in _GOVERNMENTS:
                yield from (party[start:end] for end in range(start + 1, min(start + 3, len(party)) + 1))


def _words(name: str) -> Words:
    return tuple(map(_key, _WORD.findall(name)))


def _key(word: str) -> str:
    return {"&": "and", "vs": "v"}.get(word) or fold(word)
