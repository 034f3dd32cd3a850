"""Decides whether two printed names can be the same name."""

from collections.abc import Iterable
from functools import lru_cache

from nlp.analysis import EntityKind
from nlp.annotation.words import split_words
from nlp.lexicon.abbreviations import SHORT_WORDS
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.courts import COURTS
from nlp.lexicon.folding import fold
from nlp.lexicon.organizations import INSTITUTIONS
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.places import STATE_WORDS, STATES

NameKey = tuple[str, ...]

UNITED_STATES: NameKey = ("united", "states")
SOME_STATE: NameKey = ("state",)
_SILENT = COMPANY_SUFFIXES | GENERATIONS | {"", "the", "of", "and", "for", "on"}
_SPELLED_OUT = {short: long[0] for short, long in SHORT_WORDS.items()} | {"st": "saint"}
_BODY_WORDS = INSTITUTIONS | COMPANY_SUFFIXES | COURTS | {"of", "state", "states"}
_LONGEST_PERSON = 5


@lru_cache(maxsize=50_000)
def key_word(word: str) -> str:
    """The word as names are compared, or "" if it says nothing about which name it is in."""
    folded = "" if word.lower() in {"'s", "’s"} else fold(word)
    return "" if folded in _SILENT else _SPELLED_OUT.get(folded, folded)


def name_key(words: Iterable[str]) -> NameKey:
    key = tuple(filter(None, map(key_word, words)))
    if key in {
        ("united", "states", "america"),
        ("united", "states", "government"),
        ("federal", "government"),
    }:
        return UNITED_STATES
    place = tuple(word for word in key if word not in STATE_WORDS)
    if " ".join(place) in STATES and (key[0] in STATE_WORDS or key == place):
        return place
    return SOME_STATE if key and not place else key


@lru_cache(maxsize=10_000)
def key_of(name: str) -> NameKey:
    return name_key(split_words(name))


def is_state(key: NameKey) -> bool:
    return key == SOME_STATE or " ".join(key) in STATES


def is_sovereign(key: NameKey) -> bool:
    return key == UNITED_STATES or is_state(key)


def kind_of_name(name: str) -> EntityKind:
    """A guess from the words alone, for a name that has no sentence around it."""
    key, words = key_of(name), [fold(word) for word in split_words(name)]
    if is_sovereign(key):
        return EntityKind.LOCATION
    has_initial = len(key) == 3 and len(key[1]) == 1 and words[-1] == key[-1]  # "Ann B. Church"
    is_body = not _BODY_WORDS.isdisjoint(words[:-1] if has_initial else [*words, *key])
    if is_body or "&" in name or len(key) > _LONGEST_PERSON or any(map(str.isdigit, name)):
        return EntityKind.ORGANIZATION
    return EntityKind.PERSON


@lru_cache(maxsize=10_000)
def acronyms(name: str) -> frozenset[str]:
    """With and without the small words and the company suffix: DOJ, DJ, IBM, IBMC."""
    words = [word for word in map(fold, split_words(name.replace("-", " "))) if word and word != "s"]
    without_place = words[2:] if tuple(words[:2]) == UNITED_STATES else words
    choices = (
        [word for word in listed if word not in dropped]
        for listed in (words, without_place)
        for dropped in (_SILENT, _SILENT - COMPANY_SUFFIXES, _SILENT - {"of"}, {"inc", "of", "and", "the"})
    )
    return frozenset("".join(word[0] for word in choice) for choice in choices if len(choice) > 1)
