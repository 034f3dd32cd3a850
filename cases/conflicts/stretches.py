"""Every stretch of a pasted entry that could be a name, so that no word beside a name can hide it.

The kinds of its words decide only how widely a stretch is searched for. A note that no list knows is searched
for too, which costs the reader a hit too many and never one too few.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

from cases.conflicts.entry_words import JOINING, OPENING_TRADES, TRADES, EntryWord, entry_words, is_break
from cases.names import parse, words
from legalsite.limits import MAX_NAME_CHARACTERS
from nlp.lexicon.arabic import AND
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.folding import fold
from nlp.lexicon.places import STATES

_PLACES = STATES | {"united states", "us", "usa"}

_SETS_OFF = ',،:;/()[]<>"“”«»'
_POSSESSIVE = re.compile(r"['’][sS]\b")
_COUPLE = re.compile(r"\b([^\W\d_]+(?: \w\.)?) (?:(?i:and)|&) [^\W\d_]+ (?:\w\. )?([^\W\d_][\w'’-]+)")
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


def stretches(entry: str) -> list[Stretch]:
    """The entry itself, and then the likelier names first."""
    whole = [Stretch(entry, 0, len(entry), Reach.EVERYWHERE, True)] * (len(entry) <= MAX_NAME_CHARACTERS)
    parts = [variant for part in _Entry(entry).stretches() for variant in _variants(part, entry)]
    parts += _couples(entry)
    found: dict[tuple[str, ...], Stretch] = {}
    for part in whole + sorted(parts, key=lambda one: (-one.reach, not one.stands_apart, -len(one.text))):
        found.setdefault(tuple(words(part.text)), part)
    return list(found.values())


def whole_names(entry: str, own: Iterable[Stretch]) -> list[Stretch]:
    """Ada Voll in "Ada Voll (tenant)" or "Ada Voll of Leeds", but no piece of "Ada Reyle Voll"."""

    def is_set_off(one: Stretch) -> bool:
        beside = entry[: one.start].split()[-1:], entry[one.end :].split()[:1]
        is_capitalised_phrase = " " in one.text and not one.text.islower()
        return all(
            not word
            or word[0][edge] in _SETS_OFF
            or (is_capitalised_phrase and (word[0].islower() or word[0].lower() in JOINING))
            for word, edge in zip(beside, (-1, 0), strict=True)
        )

    return [one for one in own if one.reach == Reach.EVERYWHERE and is_set_off(one)]


def _couples(entry: str) -> Iterator[Stretch]:
    """Ada Voll in "Ada and Ben Voll"."""
    is_lower_case = entry.islower()
    for couple in _COUPLE.finditer(entry):
        are_names = is_lower_case or not (couple[1].islower() or couple[2].islower())
        if are_names and fold(couple[1]) not in TRADES:
            yield Stretch(f"{couple[1]} {couple[2]}", *couple.span(), Reach.EVERYWHERE, True)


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
        self.words = list(entry_words(text))
        self.is_prose = len(self.words) >= _SHORTEST_PROSE
        # For the place before each word, and that after the last.
        self.breaks = [True, *(is_break(*two) for two in pairwise(self.words)), True]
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
        end += self.text.startswith(".", end) and own[-1].keeps_stop
        text = self.text[start:end]
        if len(text) > MAX_NAME_CHARACTERS or all(word.is_number or word.is_initial for word in own):
            return None
        is_cut = not (self.breaks[first] and self.breaks[last + 1])
        is_running_text = self.is_prose and text.islower()
        stands_apart = not (is_cut or all(word.is_common for word in own))
        if " ".join(word.folded for word in own) in _PLACES:  # after a name it is an address
            reach = Reach.EVERYWHERE if own[0] is self.first_name and not is_cut else Reach.WHOLE_NAME
        elif len(parse(text).full_words) > 1:
            reach = _reach_of_several(own, is_cut or self._follows_a_trade(first))
        elif all(word.is_common for word in own):
            reach = Reach.NAMES if not is_cut and self._may_be_a_name(first, last) else Reach.WHOLE_NAME
        elif self._is_half_a_person(first, last, is_cut):
            reach = Reach.WHOLE_NAME
        else:
            reach = Reach.NAMES if is_cut or is_running_text else Reach.EVERYWHERE
        return Stretch(text, start, end, reach, stands_apart, is_running_text)

    def _follows_a_trade(self, first: int) -> bool:
        """As Marine Insurance does in "Orca Fire & Marine Insurance", and in "Board of Marine Insurance"."""
        if self.words[first].gap == " & ":
            before = first - 1
        else:
            before = first - 2 if self.words[first - 1].is_small else -1
        if before < 0 or not self.words[before].names_a_trade:
            return False
        return self.words[first].text.islower() or not self.words[before].text.islower()

    def _may_be_a_name(self, first: int, last: int) -> bool:
        """Of a common word between punctuation: Pacific or Warden, but not the Warden of "Voll, Warden"."""
        word, after = self.words[first], self.words[last + 1 : last + 2]
        is_enclosed = (not first or word.gap != " ") and not (after and after[0].gap == " ")
        return is_enclosed and (not first or word.names_a_trade)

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


def _reach_of_several(own: list[EntryWord], is_cut: bool) -> Reach:
    """Cut from a longer name, "Mutual Insurance" would find a crowd of strangers."""
    if all(word.is_note or word.folded in COMPANY_SUFFIXES for word in own):
        return Reach.WHOLE_NAME
    if is_cut and all(word.is_common or word.is_given_name for word in own):
        is_telling = any(word.is_given_name or word.is_number for word in own)  # John Thomas, Local 12
        return Reach.NAMES if is_telling or own[0].is_one_of(OPENING_TRADES) else Reach.WHOLE_NAME
    return Reach.EVERYWHERE
