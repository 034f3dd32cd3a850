"""Takes a name apart, whether a court printed it or someone typed it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from uuid import UUID, uuid5

from nlp.lexicon.abbreviations import ABBREVIATIONS, ABBREVIATIONS_IN_LONG_NAMES, ABBREVIATIONS_WITH_STOP
from nlp.lexicon.companies import ARABIC_COMPANY_WORDS, COMMON_SUFFIXES, COMPANY_FORMS, FORMS_THAT_ARE_NAMES
from nlp.lexicon.folding import plain
from nlp.lexicon.organizations import ARABIC_TRADE_WORDS, INSTITUTIONS, TRADE_WORDS
from nlp.lexicon.people import ARABIC_PARTICLES, GENERATIONS
from nlp.lexicon.places import COUNTRIES, STATE_WORDS, STATES
from nlp.lexicon.roles import PLACEHOLDERS
from nlp.lexicon.titles import ARABIC_HONORIFICS, COMMON_DEGREES, SHORT_HONORIFICS

FILLER = ARABIC_PARTICLES | {"the", "and", "of"}

_WORD = re.compile(r"[^\W_]+")
_BEFORE_STOP = re.compile(r"(?<![^\W_])([^\W_]+)\.")
_LONGEST_TERM = 200  # Postgres cannot index a value of some thousand bytes
_LONGEST_NAME = 1000
_LONGEST_PERSON = 6
_MOST_ANONYMOUS_INITIALS = 2  # more are as often a body's: N.L.R.B.
_SUFFIXES = GENERATIONS | COMMON_DEGREES
_HONORIFICS = SHORT_HONORIFICS | ARABIC_HONORIFICS
_COMPANY_WORDS = COMMON_SUFFIXES | ARABIC_COMPANY_WORDS
_BODY_WORDS = (
    INSTITUTIONS | _COMPANY_WORDS | TRADE_WORDS | ARABIC_TRADE_WORDS | {"of", "and", "the", "state", "states"}
)
_PLACES_AFTER_COMMA = STATES - {"virginia", "georgia"}  # these two are given names more often
_PARTY_IDS = UUID("6f1d0c0e-52b7-4c59-9d0a-3b6a8e1f7c24")


@dataclass(frozen=True, slots=True)
class ParsedName:
    as_written: tuple[str, ...]  # every word, with "J. B." as one
    parts: tuple[str, ...]  # less titles, and with "Smith, John" the right way round
    distinctive: tuple[str, ...]  # less company suffixes and small words
    company_words: frozenset[str]  # the parts that give its legal form
    initials: frozenset[str]  # the parts that were single letters, or a run of them
    readings: dict[str, tuple[str, ...]]  # what each abbreviation among the parts can stand for
    is_personal: bool  # as far as its words can tell

    @property
    def full_words(self) -> tuple[str, ...]:
        return tuple(part for part in self.distinctive if part not in self.initials)

    @property
    def whole(self) -> str:
        return "".join(self.distinctive)[:_LONGEST_TERM]

    @property
    def key(self) -> str:
        """Equal for two ways of writing one name. Acme Corp. and Acme LLC are two names, as are
        John Smith and John Q. Smith."""
        kept = [part for part in self.parts if part not in FILLER] or self.parts
        long = " ".join(self.readings.get(part, [part])[0] for part in kept).split()
        place = " ".join(word for word in long if word not in STATE_WORDS)
        if place in STATES and long[-1] not in STATE_WORDS:
            long = place.split()
        if long == ["united", "states", "america"]:
            long.pop()
        return "".join(word if len(word) > 1 else f".{word}." for word in long)[:_LONGEST_TERM]


def words(text: str) -> list[str]:
    """The words without case, accents or punctuation, and with one spelling of each Arabic letter."""
    return [word[:_LONGEST_TERM] for word in _WORD.findall(plain(text))]


@lru_cache(maxsize=10_000)
def parse(written: str) -> ParsedName:
    written = written[:_LONGEST_NAME]
    text = plain(written)
    parts, initials = _join_initials(words(text))
    as_written = tuple(parts)
    if len(parts) > 2 and parts[-2:] == ["et", "al"]:
        del parts[-2:]
    stopped = set(_BEFORE_STOP.findall(text))
    readings = _readings(parts, stopped)
    company_words = _COMPANY_WORDS.intersection(parts) | _closing_forms(parts, initials, written)
    # The rarer forms have no say here, since the order of the parts decides the party's id.
    could_be_personal = (
        len(parts) <= _LONGEST_PERSON
        and not any(character == "&" or character.isdigit() for character in text)
        and _BODY_WORDS.isdisjoint(" ".join(readings.get(part, [part])[0] for part in parts).split())
    )
    if could_be_personal:
        parts = _without_courtesies(_given_names_first(parts, text), stopped)
    distinctive = [part for part in parts if part not in FILLER and part not in company_words] or parts
    is_personal = could_be_personal and not company_words
    return ParsedName(
        as_written, tuple(parts), tuple(distinctive), company_words, initials, readings, is_personal
    )


def party_id(name: str) -> UUID | None:
    """The party that bears this name unless the team decides otherwise. "Defendant" is nobody in
    particular, and nor is "J.B."."""
    parsed = parse(name)
    is_anonymous = not parsed.full_words and len(parsed.key.strip(".")) <= _MOST_ANONYMOUS_INITIALS
    if is_anonymous or parsed.key in PLACEHOLDERS:
        return None
    return uuid5(_PARTY_IDS, parsed.key)


def _join_initials(parts: list[str]) -> tuple[list[str], frozenset[str]]:
    """Make one word of "J. B.", and of "L.L.C."."""
    joined, initials = [], set()
    for are_initials, run in groupby(parts, key=lambda part: len(part) == 1 and part.isalpha()):
        if are_initials:
            joined.append("".join(run)[:_LONGEST_TERM])
            initials.add(joined[-1])
        else:
            joined += run
    return joined, frozenset(initials)


def _closing_forms(parts: list[str], initials: frozenset[str], written: str) -> set[str]:
    """The forms that end "Orca AB" and "Orca Pte. Ltd.", but not "Voll, A.B." or "Voll, Asa"."""
    return {
        form
        for form in takewhile(COMPANY_FORMS.__contains__, reversed(parts[1:]))
        if not (len(form) == 2 and form in initials)
        and not (form in FORMS_THAT_ARE_NAMES and form.title() in written)
    }


def _without_courtesies(parts: list[str], stopped: set[str]) -> list[str]:
    """Less "Mr." and "Esq.". Dr Pepper, having no full stop, keeps its title."""
    if len(parts) > 2 and parts[-1] in COMMON_DEGREES:
        parts = parts[:-1]
    has_title = len(parts) > 1 and parts[0] in _HONORIFICS and (len(parts) > 2 or parts[0] in stopped)
    return parts[1:] if has_title else parts


def _readings(parts: list[str], stopped: set[str]) -> dict[str, tuple[str, ...]]:
    is_long_body = len(parts) > 2 and any(part in _BODY_WORDS or part in ABBREVIATIONS for part in parts)
    found = {
        part: ABBREVIATIONS.get(part)
        or (before in FILLER and COUNTRIES.get(part))
        or (part in stopped and ABBREVIATIONS_WITH_STOP.get(part))
        or (is_long_body and ABBREVIATIONS_IN_LONG_NAMES.get(part))
        for before, part in pairwise(["the", *parts])
    }
    return {part: readings for part, readings in found.items() if readings}


def _given_names_first(parts: list[str], text: str) -> list[str]:
    """Turn "Smith, John Q., Jr." round, and leave "John Smith, Jr." and "Chester, New York" alone."""
    surname = _join_initials(words(re.split("[,،]", text)[0]))[0]
    rest = parts[len(surname) :]
    if parts[: len(surname)] != surname or " ".join(rest) in _PLACES_AFTER_COMMA:
        return parts
    return sorted([*rest, *surname], key=lambda part: part in _SUFFIXES)
