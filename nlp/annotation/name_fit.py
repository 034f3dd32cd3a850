"""How well one printed name fits an entity that is already known by another."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import IntEnum

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import UNITED_STATES, NameKey, acronyms, key_of, kind_of_name
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import INSTITUTIONS, MUNICIPALITIES
from nlp.lexicon.places import STATES

# They begin so many names that they do not stand for one.
_COMMONPLACE = INSTITUTIONS | word_set(
    """american national united federal general international first new north south east west northern
    southern eastern western central state states public internal social local great saint"""
)
_GEOGRAPHY = frozenset(
    {*UNITED_STATES, "us", "america", "state", *(w for state in STATES for w in state.split())}
)


class Fit(IntEnum):
    NONE = 0
    LOOSE = 1  # enough for a name that the tagger found, but not for any capitalised word
    SHORTENED = 2
    CLOSE = 3
    SAME = 4


@dataclass(frozen=True, slots=True)
class Spelling:
    key: NameKey
    kind: EntityKind
    printed: str


def fit_of(found: Spelling, full: Spelling, *, is_party: bool) -> Fit:
    """A party's name is matched more freely, both ways round, as the text is sure to use it."""
    if found.key == full.key:
        return Fit.SAME if len(found.key) > 1 else Fit.CLOSE
    # A caption's "Kestrel Freight" looks like a person, so a party gets both tests.
    if full.kind is EntityKind.PERSON and (
        (fit := _person_fit(found, full, is_party=is_party)) or not is_party
    ):
        return fit
    if full.key[0] in MUNICIPALITIES:
        if sorted(full.key) == sorted(found.key):  # "County of Kern", "Kern County"
            return Fit.CLOSE
        return Fit.SHORTENED if full.key[1:] == found.key else Fit.NONE
    if full.kind is EntityKind.LOCATION and not is_party:
        return Fit.NONE
    return _organization_fit(found, full, is_party=is_party)


def _person_fit(found: Spelling, full: Spelling, *, is_party: bool) -> Fit:
    short, key = found.key, full.key
    if len(short) == 1:
        (word,) = short
        if len(word) > 1 and word in (key[-1], "".join(key[-2:])):
            return Fit.CLOSE
        # A given name, or half of "Vega Ortiz" or "Vega-Ortiz".
        return (
            Fit.SHORTENED
            if len(word) > 2 and word in (*key, *key_of(full.printed.replace("-", " ")))
            else Fit.NONE
        )
    if found.kind is not EntityKind.PERSON and not (
        is_party and kind_of_name(found.printed) is EntityKind.PERSON
    ):
        return Fit.NONE
    if _shortens_person(short, key):
        return Fit.CLOSE
    is_fuller = len(key) < len(short) <= len(key) + 2 and (short[-1:] == key or _shortens_person(key, short))
    return Fit.SHORTENED if is_party and is_fuller else Fit.NONE


def _shortens_person(short: NameKey, full: NameKey) -> bool:
    """True of "O. Hale" for "Omar T. Hale", and of "Ana Vega" for "Ana Vega Ortiz"."""
    if len(short) < 2 or len(full) < 2:
        return False
    if short[-1] in full[1:] or _nearly(short[-1], full[-1], 0.85):
        return _same_given_name(short[0], full[0]) or (len(short[0]) > 1 and short[0] in full[1:-1])
    # One printing hyphenates a double surname and the other does not.
    return short[0] == full[0] and (short[-1] == "".join(full[-2:]) or "".join(short[-2:]) == full[-1])


def _same_given_name(one: str, other: str) -> bool:
    brief, long = sorted((one, other), key=len)
    if long.startswith(brief):
        return len(long) - len(brief) != 1 or len(brief) == 1  # Paul is not Paula
    return _nearly(brief, long, 0.75)


def _nearly(one: str, other: str, least: float) -> bool:
    if min(len(one), len(other)) <= 4:
        return False
    matcher = SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= least and matcher.ratio() >= least


def _organization_fit(found: Spelling, full: Spelling, *, is_party: bool) -> Fit:
    short, key = found.key, full.key
    if "".join(short) == "".join(key) or (len(key) > 2 and sorted(short) == sorted(key)):
        return Fit.CLOSE
    if found.printed.isupper() and "".join(short) in acronyms(full.printed):
        return Fit.SHORTENED
    if len(short) == 1:
        (word,) = short
        if word == key[-1] and found.printed.endswith(" Company"):  # "the Gas Company"
            return Fit.SHORTENED
        if word == key[0] and len(word) > 1:
            return Fit.SHORTENED if word not in _COMMONPLACE else Fit(is_party and word not in INSTITUTIONS)
        return Fit(is_party and len(word) > 3 and word in key and word not in _COMMONPLACE | _GEOGRAPHY)
    is_place = found.kind is EntityKind.LOCATION and not (is_party and short[0] == key[0])
    if is_place or short[-1] in MUNICIPALITIES:
        return Fit.NONE
    if _shortens_organization(short, key):
        return Fit.SHORTENED
    return Fit(is_party and _varies(short, key))


def _shortens_organization(short: NameKey, full: NameKey) -> bool:
    """True of "Prairie Mutual" and "Mutual Insurance" for "Prairie Mutual Insurance Company"."""
    rest = iter(full)
    in_order = all(any(word.removesuffix("s") == other.removesuffix("s") for other in rest) for word in short)
    return in_order and (short[0] == full[0] or short[-1] == full[-1] or short[0] in INSTITUTIONS)


def _varies(found: NameKey, key: NameKey) -> bool:
    """The same body with its state or nation added, or with one inner word changed."""
    added = set(found) - set(key)
    if set(key) <= set(found) and added <= _GEOGRAPHY | {"administration"}:
        return True
    return len(key) == len(found) > 3 and len(added) == 1 and (found[0], found[-1]) == (key[0], key[-1])
