"""Every stretch of a pasted entry that could be a name, so that no word beside a name can hide it.

The word lists here decide only how widely a stretch is searched for. A note that no list knows is searched
for too, which costs the reader a hit too many and never one too few.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

from cases.names import parse, words
from legalsite.limits import MAX_NAME_CHARACTERS
from nlp.annotation.gender import given_name_gender
from nlp.lexicon.abbreviations import is_abbreviation
from nlp.lexicon.arabic import AND, DIACRITICS
from nlp.lexicon.companies import ARABIC_COMPANY_WORDS, COMPANY_FORMS, COMPANY_SUFFIXES
from nlp.lexicon.english import AUXILIARIES, OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.months import MONTHS
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATES
from nlp.lexicon.roles import NICKNAMES, role_of
from nlp.lexicon.titles import DEGREES_IN_TEXT, OFFICES, TITLES

CAPTIONS = word_set(  # what a list says of its names, as a role does
    """client clients adverse opposing related other party parties witness witnesses co spouse husband wife
    counsel attorney trustee executor ceo cfo individually as and of"""
)
_NOTES = CAPTIONS | OFFICES | TITLES | NICKNAMES | GENERATIONS | DEGREES_IN_TEXT | {*map(str.lower, MONTHS)}
_SMALL_WORDS = OPENERS | AUXILIARIES | ARABIC_COMPANY_WORDS
_COMMON_WORDS = ORGANIZATION_WORDS | COMPANY_SUFFIXES | _SMALL_WORDS | {"general"}
_PLACES = STATES | {"united states", "us", "usa"}

_LETTER = rf"(?:[^\W\d_]|[\u0300-\u036f{DIACRITICS}])"
_WORD = re.compile(
    rf"""
      {_LETTER} (?:\.{_LETTER}(?!{_LETTER}))+                 # U.S.
    | {_LETTER}+ (?: ['’] (?![sS]\b) {_LETTER}+ )*            # O'Brien, but not the end of Voll's
    | \d+ (?: [A-Z]\b )?                                      # 84, 3M
    """,
    re.VERBOSE,
)
_POSSESSIVE = re.compile(r"['’][sS]\b")
_COUPLE = re.compile(r"\b([^\W\d_]+(?: \w\.)?) (?:and|&) [^\W\d_]+ (?:\w\. )?([^\W\d_][\w'’-]+)")
# A name is found by any of its words, so a few of them are enough to find a longer one.
_MOST_WORDS = 3
_MOST_IN_PIECE = 10  # of a stretch that nothing but small words interrupts
_SHORTEST_PROSE = 25  # words


class Reach(IntEnum):
    """How widely a stretch is searched for."""

    WHOLE_NAME = 0  # "Bank", or Voll in "Ada Voll": only a party that has no other name, listed as near
    NAMES = 1  # a word cut from a longer name: everyone who bears it, with the parties listed as near
    EVERYWHERE = 2


@dataclass(frozen=True, slots=True)
class Stretch:
    text: str
    start: int
    end: int
    reach: Reach
    stands_apart: bool  # it may be a name of its own, even inside one that the library has
    is_running_text: bool = False  # in lower case, in a long entry

    def is_inside(self, other: "Stretch") -> bool:
        return other.start <= self.start and self.end <= other.end and len(self.text) < len(other.text)


@dataclass(frozen=True, slots=True)
class _Word:
    start: int
    end: int
    text: str
    folded: str
    gap: str  # between it and the word before

    @property
    def shape(self) -> tuple[bool, ...]:
        return self.text.islower(), self.text.isupper() and not self.is_initial, self.text.isdigit()

    @property
    def is_initial(self) -> bool:
        return len(self.folded) == 1 and self.text.isupper()

    @property
    def is_small(self) -> bool:
        is_letter = len(self.folded) == 1 and not self.is_number
        return not self.text[0].isupper() and (self.folded in _SMALL_WORDS or is_letter)

    @property
    def is_number(self) -> bool:
        return self.text.isdigit()

    @property
    def is_given_name(self) -> bool:
        return given_name_gender(self.folded) is not None

    @property
    def is_note(self) -> bool:
        return (self.folded in _NOTES and not self.is_given_name) or role_of(self.folded) is not None

    @property
    def is_common(self) -> bool:
        return self.folded in _COMMON_WORDS or self.is_note or self.is_number or self.is_initial


def stretches(entry: str) -> list[Stretch]:
    """The entry itself, and then the likelier names first."""
    whole = [Stretch(entry, 0, len(entry), Reach.EVERYWHERE, True)] * (len(entry) <= MAX_NAME_CHARACTERS)
    parts = [variant for part in _Entry(entry).stretches() for variant in _variants(part, entry)]
    parts += [
        Stretch(f"{couple[1]} {couple[2]}", *couple.span(), Reach.EVERYWHERE, True)
        for couple in _COUPLE.finditer(entry)
        if entry.islower() or not (couple[1].islower() or couple[2].islower())
    ]
    found: dict[tuple[str, ...], Stretch] = {}
    for part in whole + sorted(parts, key=lambda one: (-one.reach, not one.stands_apart, -len(one.text))):
        found.setdefault(tuple(words(part.text)), part)
    return list(found.values())


def _variants(part: Stretch, entry: str) -> Iterator[Stretch]:
    """What is attached may belong to the name: McDonald's, but Voll's insurer; and so with Arabic "and"."""
    yield part
    if possessive := _POSSESSIVE.match(entry, part.end):
        yield replace(part, text=part.text + possessive[0], end=possessive.end())
    if part.text.startswith(AND) and len(part.text) > 3:
        yield replace(part, text=part.text[1:], start=part.start + 1)


class _Entry:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = list(_words(text))
        self.is_prose = len(self.words) >= _SHORTEST_PROSE
        # For the place before each word, and that after the last.
        self.breaks = [True, *(_is_break(*two) for two in pairwise(self.words)), True]
        self.first_name = next((word for word in self.words if not (word.is_note or word.is_small)), None)

    def stretches(self) -> Iterator[Stretch]:
        for first, word in enumerate(self.words):
            if not word.is_small:
                yield from filter(None, (self._stretch(first, last) for last in self._ends(first)))

    def _ends(self, first: int) -> list[int]:
        """Each of the next few words, and then the nearest and the farthest end of a long name."""
        near, far = [], []
        length, is_one_piece = 0, self.breaks[first]
        for last, word in enumerate(self.words[first : first + 2 * _MOST_IN_PIECE], first):
            is_one_piece &= last == first or word.gap.strip() in ("", ".", "-", "&")
            if word.is_small:
                continue
            length += not word.is_initial
            is_one_piece &= not (self.is_prose and word.text.islower())
            if length <= _MOST_WORDS:
                near.append(last)
            elif not is_one_piece or length > _MOST_IN_PIECE:
                break
            elif self.breaks[last + 1]:
                far.append(last)
        return near + far[:1] + far[1:][-1:]

    def _stretch(self, first: int, last: int) -> Stretch | None:
        own = [word for word in self.words[first : last + 1] if not word.is_small]
        start, end = own[0].start, own[-1].end
        end += self.text.startswith(".", end) and is_abbreviation(own[-1].text)
        text = self.text[start:end]
        if len(text) > MAX_NAME_CHARACTERS or all(word.is_number or word.is_initial for word in own):
            return None
        is_cut = not (self.breaks[first] and self.breaks[last + 1])
        is_running_text = self.is_prose and text.islower()
        is_common = all(word.is_common for word in own)
        if " ".join(word.folded for word in own) in _PLACES:  # after a name it is an address
            reach = Reach.EVERYWHERE if own[0] is self.first_name and not is_cut else Reach.WHOLE_NAME
        elif len(parse(text).full_words) > 1:
            is_vague = is_cut and all(word.is_common or word.is_given_name for word in own)
            reach = Reach.WHOLE_NAME if is_vague or all(word.is_note for word in own) else Reach.EVERYWHERE
        elif is_common:
            reach = Reach.NAMES if self._may_be_a_name(first, last) else Reach.WHOLE_NAME
        elif self._is_half_a_person(first, last, is_cut):
            reach = Reach.WHOLE_NAME
        else:
            reach = Reach.NAMES if is_cut or is_running_text else Reach.EVERYWHERE
        return Stretch(text, start, end, reach, not (is_cut or is_common), is_running_text)

    def _may_be_a_name(self, first: int, last: int) -> bool:
        """Of a common word between punctuation: Pacific or Warden, but not the Warden of "Voll, Warden"."""
        word, after = self.words[first], self.words[last + 1 : last + 2]
        is_enclosed = (not first or word.gap != " ") and not (after and after[0].gap == " ")
        return is_enclosed and (not first or word.folded in ORGANIZATION_WORDS - COMPANY_FORMS)

    def _is_half_a_person(self, first: int, last: int, is_cut: bool) -> bool:
        """Ada Voll is not every Ada, nor every Voll. Nor is "Voll, Ada", or Ada in "Ada and Ben Voll"."""
        word = self.words[first]
        before, after = self.words[max(first - 1, 0) : first], self.words[last + 1 : last + 3]
        if before and not self.breaks[first] and (before[0].is_given_name or before[0].is_initial):
            return True
        if word.is_given_name and (is_cut or _COUPLE.match(self.text, word.start)):
            return True
        if word.is_given_name and word.gap.strip() == "," and self.breaks[first - 1]:
            return not before[0].is_common
        is_last_first = bool(after) and after[0].gap.strip() == "," and after[0].is_given_name
        return is_last_first and (self.breaks[last + 2] or after[1].is_initial or after[1].is_given_name)


def _words(text: str) -> Iterator[_Word]:
    done = 0
    for match in _WORD.finditer(text):
        if folded := fold(match[0]):
            yield _Word(*match.span(), match[0], folded, text[done : match.start()])
            done = match.end()


def _is_break(before: _Word, word: _Word) -> bool:
    """Whether one name is likely to end here, and another thing to begin."""
    keeps_stop = before.is_initial or is_abbreviation(before.text)
    if word.gap not in (" ", "-", *((". ", ".") if keeps_stop else ())):
        return True
    if before.folded in COMPANY_SUFFIXES or word.text.startswith(AND):
        return True
    return before.shape != word.shape or any(one.is_small or one.is_note for one in (before, word))
