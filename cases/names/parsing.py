"""Takes a name apart, whether a court printed it or someone typed it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from uuid import UUID, uuid5

from cases.names import lexicon
from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATES

_WORD = re.compile(r"[^\W_]+")
_BEFORE_STOP = re.compile(r"(?<![^\W_])([^\W_]+)\.")
_APOSTROPHES = "'’‘ʼ`´"
# These letters carry their accent within them, so Unicode does not take them apart.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys(_APOSTROPHES, "")
)
_LONGEST_TERM = 200  # Postgres cannot index a value of some thousand bytes
_LONGEST_NAME = 1000
_LONGEST_PERSON = 6
_MOST_ANONYMOUS_INITIALS = 2  # more are as often a body's: N.L.R.B.
_SUFFIXES = GENERATIONS | lexicon.DEGREES
_BODY_WORDS = (
    INSTITUTIONS | lexicon.COMPANY_WORDS | lexicon.TRADE_WORDS | {"of", "and", "the", "state", "states"}
)
_SOVEREIGN_WORDS = frozenset({"state", "commonwealth", "people"})
_PLACES_AFTER_COMMA = STATES - {"virginia", "georgia"}  # these two are given names more often
_PARTY_IDS = UUID("6f1d0c0e-52b7-4c59-9d0a-3b6a8e1f7c24")


@dataclass(frozen=True, slots=True)
class ParsedName:
    as_written: tuple[str, ...]  # every word, with "J. B." as one
    parts: tuple[str, ...]  # less titles, and with "Smith, John" the right way round
    distinctive: tuple[str, ...]  # less company suffixes and small words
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
        kept = [part for part in self.parts if part not in lexicon.FILLER] or self.parts
        long = " ".join(self.readings.get(part, [part])[0] for part in kept).split()
        place = " ".join(word for word in long if word not in _SOVEREIGN_WORDS)
        if place in STATES and long[-1] not in _SOVEREIGN_WORDS:
            long = place.split()
        if long == ["united", "states", "america"]:
            long.pop()
        return "".join(word if len(word) > 1 else f".{word}." for word in long)[:_LONGEST_TERM]


def words(text: str) -> list[str]:
    """The words without case, accents or punctuation, and with one spelling of each Arabic letter."""
    return [word[:_LONGEST_TERM] for word in _WORD.findall(_plain(text))]


@lru_cache(maxsize=10_000)
def parse(text: str) -> ParsedName:
    text = _plain(text[:_LONGEST_NAME])
    parts, initials = _join_initials(words(text))
    as_written = tuple(parts)
    if len(parts) > 2 and parts[-2:] == ["et", "al"]:
        del parts[-2:]
    stopped = set(_BEFORE_STOP.findall(text))
    readings = _readings(parts, stopped)
    is_personal = (
        len(parts) <= _LONGEST_PERSON
        and not any(character == "&" or character.isdigit() for character in text)
        and _BODY_WORDS.isdisjoint(" ".join(readings.get(part, [part])[0] for part in parts).split())
    )
    if is_personal:
        parts = _without_courtesies(_given_names_first(parts, text), stopped)
    silent = lexicon.FILLER | lexicon.COMPANY_WORDS
    distinctive = [part for part in parts if part not in silent] or parts
    return ParsedName(as_written, tuple(parts), tuple(distinctive), initials, readings, is_personal)


def party_id(name: str) -> UUID | None:
    """The party that bears this name unless the team decides otherwise. "Defendant" is nobody in
    particular, and nor is "J.B."."""
    parsed = parse(name)
    is_anonymous = not parsed.full_words and len(parsed.key.strip(".")) <= _MOST_ANONYMOUS_INITIALS
    if is_anonymous or parsed.key in lexicon.PLACEHOLDERS:
        return None
    return uuid5(_PARTY_IDS, parsed.key)


def _plain(text: str) -> str:
    if text.isascii():  # most are, and this is many times quicker
        return text.lower().translate(_PLAIN_LETTERS)
    apart = unicodedata.normalize("NFKD", fold_arabic(text.translate(_PLAIN_LETTERS))).casefold()
    plain = "".join(character for character in apart if not unicodedata.combining(character))
    return plain.translate(_PLAIN_LETTERS)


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


def _without_courtesies(parts: list[str], stopped: set[str]) -> list[str]:
    """Less "Mr." and "Esq.". Dr Pepper, having no full stop, keeps its title."""
    if len(parts) > 2 and parts[-1] in lexicon.DEGREES:
        parts = parts[:-1]
    has_title = len(parts) > 1 and parts[0] in lexicon.TITLES and (len(parts) > 2 or parts[0] in stopped)
    return parts[1:] if has_title else parts


def _readings(parts: list[str], stopped: set[str]) -> dict[str, tuple[str, ...]]:
    is_long_body = len(parts) > 2 and any(
        part in _BODY_WORDS or part in lexicon.ABBREVIATIONS for part in parts
    )
    found = {
        part: lexicon.ABBREVIATIONS.get(part)
        or (before in lexicon.FILLER and lexicon.COUNTRIES.get(part))
        or (part in stopped and lexicon.ABBREVIATIONS_WITH_STOP.get(part))
        or (is_long_body and lexicon.ABBREVIATIONS_IN_LONG_NAMES.get(part))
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
