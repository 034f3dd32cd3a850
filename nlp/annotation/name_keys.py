"""Decides whether two printed names can be the same name."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from nlp.annotation.lexicon import COMPANY_SUFFIXES, GENERATIONS, INSTITUTIONS, STATES
from nlp.annotation.words import fold, split_words

NameKey = tuple[str, ...]

UNITED_STATES: NameKey = ("united", "states")
SOME_STATE: NameKey = ("state",)
STATE_WORDS = frozenset({"state", "commonwealth", "people"})
_SILENT = COMPANY_SUFFIXES | GENERATIONS | {"", "the", "of", "and", "for", "on"}
_SPELLED_OUT = dict(
    pair.split("=")
    for pair in """assn=association assoc=association dept=department commn=commission commr=commissioner
    natl=national intl=international mfg=manufacturing ins=insurance mut=mutual bd=board univ=university
    hosp=hospital elec=electric indus=industries servs=services serv=service sys=systems educ=education
    transp=transportation admin=administration auth=authority sav=savings ry=railway rr=railroad sch=school
    dist=district cnty=county cty=county twp=township bros=brothers st=saint""".split()
)
# They begin so many names that they do not stand for one.
_COMMONPLACE = INSTITUTIONS | frozenset(
    """american national united federal general international first new north south east west northern southern
    eastern western central state states public internal social local great saint""".split()
)


@lru_cache(maxsize=200_000)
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


def key_of(name: str) -> NameKey:
    return name_key(split_words(name))


def is_state(key: NameKey) -> bool:
    return key == SOME_STATE or " ".join(key) in STATES


def is_sovereign(key: NameKey) -> bool:
    return key == UNITED_STATES or is_state(key)


def shortens_person(short: NameKey, full: NameKey) -> bool:
    """ "Hale" and "O. Hale" shorten "Omar T. Hale", and "Vega" and "Ana Vega" shorten "Ana Vega Ortiz"."""
    surname = short[-1]
    if len(short) == 1:
        return len(surname) > 1 and (surname in full[1:] or surname == "".join(full[-2:]))
    if not (surname in full[1:] or _nearly(surname, full[-1], 0.85)):
        # One printing hyphenates a double surname and the other does not.
        return short[0] == full[0] and (surname == "".join(full[-2:]) or "".join(short[-2:]) == full[-1])
    return any(_same_given_name(short[0], given) for given in full[:-1]) or short[0] == full[0]


def _same_given_name(one: str, other: str) -> bool:
    brief, long = sorted((one, other), key=len)
    is_clipped = long.startswith(brief) and len(long) - len(brief) != 1  # Paul is not Paula
    return is_clipped or (not long.startswith(brief) and _nearly(brief, long, 0.75))


def _nearly(one: str, other: str, least: float) -> bool:
    return one == other or (
        min(len(one), len(other)) > 4 and SequenceMatcher(None, one, other).ratio() >= least
    )


def shortens_organization(short: NameKey, full: NameKey) -> bool:
    """ "Prairie Mutual", "PMI" and "Mutual Insurance" shorten "Prairie Mutual Insurance Company"."""
    if "".join(short) == "".join(full):
        return True
    if len(short) == 1:
        return short[0] == full[0] and short[0] not in _COMMONPLACE and len(short[0]) > 1
    rest = iter(full)
    in_order = all(any(word.removesuffix("s") == other.removesuffix("s") for other in rest) for word in short)
    return in_order and (short[0] == full[0] or short[-1] == full[-1] or short[0] in INSTITUTIONS)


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
