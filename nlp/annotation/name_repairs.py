"""Mends the tagger's spans, in the ways that it goes wrong on opinions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import NameKey, is_sovereign, is_state, name_key
from nlp.annotation.phrases import addresses_a_judge, in_heading
from nlp.annotation.runs import is_suffix, may_be_name
from nlp.annotation.tokens import BREAK, POSSESSIVES, Tokens, longest_apart
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.courts import COURTS
from nlp.lexicon.english import INSTRUMENTS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.months import CALENDAR
from nlp.lexicon.organizations import INSTITUTIONS, MUNICIPALITIES
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.places import STATE_WORDS
from nlp.lexicon.roles import NICKNAMES
from nlp.lexicon.titles import DEGREES_IN_TEXT, FEMALE_TITLES, MALE_TITLES, TITLES

LONGEST_NAME = 20
_NOT_ALONE = INSTITUTIONS | TITLES | NICKNAMES | STATE_WORDS | {"states", "crown"}
_BEFORE_A_SURNAME = MALE_TITLES | FEMALE_TITLES
_RECORD_CITES = word_set("decl dep depo aff tr ex exh exs br mem mot")
_TERMS_OF_ART = frozenset(
    {("appellate", "division"), ("habeas", "corpus"), ("per", "curiam"), ("en", "banc")}
)
_LETTERS_AFTER_A_NAME = DEGREES_IN_TEXT | {"do", "rn", "pj", "cj", "jj", "dj"}
_ADJECTIVE = re.compile(r"[A-Z]-[a-z]+$|-[a-z]{3,12}ed$")
_OUTLINE_LETTER = re.compile(r"[A-Z]\.")


@dataclass(frozen=True, slots=True)
class NameInText:
    start: int
    stop: int
    kind: EntityKind
    key: NameKey
    surname_at: int | None = None  # a surname that it shares with the next name


def tidy(tokens: Tokens, start: int, stop: int, kind: EntityKind) -> Iterator[NameInText]:
    """The names in one tagged span: usually one, with no title before it and its suffix after it."""
    words = tokens.words
    if _is_title_and_surname(words[start:stop]):
        kind = EntityKind.PERSON
    if kind is EntityKind.PERSON and "and" in words[start:stop]:
        seam = words.index("and", start)
        yield from tidy(tokens, start, seam, kind)
        yield from tidy(tokens, seam + 1, stop, kind)
        return
    if words[start - 1] == BREAK and _OUTLINE_LETTER.fullmatch(words[start]) and in_heading(tokens, start):
        start += 1
    if addresses_a_judge(tokens, start):
        start += 1
    if words[start] in CALENDAR and words[start - 1].lower() in {"in", "since", "until", "last"}:
        start += 1
    if start + 1 < stop and words[start - 1] == "," and fold(words[start]) in DEGREES_IN_TEXT:
        start += 1  # the sentence ended with "Ada Voll, M.D."
    while start < stop and not _may_open(words[start], kind):
        start += 1
    while start < stop and (not may_be_name(words[stop - 1]) or fold(words[stop - 1]) in _RECORD_CITES):
        stop -= 1
    stop = past_suffixes(tokens, stop)
    key = name_key(words[start:stop])
    if not key or stop - start > LONGEST_NAME or (stop - start == 1 and fold(words[start]) in _NOT_ALONE):
        return
    if key[-2:] in _TERMS_OF_ART:
        return
    if is_sovereign(key):
        yield NameInText(start, stop, EntityKind.LOCATION, key)
    elif len("".join(key)) > 1 and not names_a_law(tokens, stop) and not _is_shorthand(words, start, stop):
        is_company = any(fold(word) in COMPANY_SUFFIXES for word in words[start + 1 : stop])
        yield NameInText(start, stop, EntityKind.ORGANIZATION if is_company else kind, key)


def _is_title_and_surname(words: Sequence[str]) -> bool:
    """The tagger learned from US opinions, which seldom print "Ms" with no stop. "MS Orca" is a company."""
    is_titled = len(words) == 2 and words[0].istitle() and fold(words[0]) in _BEFORE_A_SURNAME
    return is_titled and fold(words[1]) not in INSTITUTIONS


def _may_open(word: str, kind: EntityKind) -> bool:
    is_title = kind is EntityKind.PERSON and fold(word) in TITLES
    return not is_title and fold(word) not in GENERATIONS and (may_be_name(word) or word in PARTICLES)


def _is_shorthand(words: Sequence[str], start: int, stop: int) -> bool:
    """A code before its section ("RCW 4.16"), a degree ("M. D."), or an adjective ("ERISA-governed")."""
    last, following = words[stop - 1], words[stop]
    is_section = following[0].isdigit() and (
        last.endswith(".") or (last.isupper() and not following.isdigit())
    )
    is_degree = words[start - 1] == "," and fold("".join(words[start:stop])) in _LETTERS_AFTER_A_NAME
    return (
        ((following == "§" or is_section) and not is_suffix(last))
        or is_degree
        or bool(_ADJECTIVE.search(last))
    )


def past_suffixes(tokens: Tokens, stop: int) -> int:
    for _ in range(LONGEST_NAME):
        step = 1 + (tokens.words[stop] in {",", "&"})
        if not is_suffix(tokens.words[stop + step - 1]) or tokens.words[stop + step - 1] == "Pa.":
            break
        stop += step
    return stop


def names_a_law(tokens: Tokens, stop: int) -> bool:
    """True after "Sherman" in "Sherman Act", and "Marion County" in "Marion County Circuit Court"."""
    following = tokens.words[stop]
    return following.istitle() and (fold(following) in INSTRUMENTS or fold(following) in COURTS)


def reconcile(tokens: Tokens, names: Sequence[NameInText]) -> list[NameInText]:
    """The repairs that need the other names of the opinion."""
    in_prose = {name.key for name in names if not in_heading(tokens, name.start)}
    kept = [_without_possession(tokens, name, in_prose) for name in names]
    kept = [name for name in kept if name.key in in_prose or tokens.words[name.stop] == ","]
    return longest_apart([*kept, *_partnerships(tokens, kept), *_towns(tokens, kept)])


def _without_possession(tokens: Tokens, name: NameInText, known: set[NameKey]) -> NameInText:
    """Cuts "Kestrel's Pension Plan" to "Kestrel", if that is a name elsewhere."""
    for at in range(name.start + 1, name.stop):
        if tokens.words[at] in POSSESSIVES and (owner := name_key(tokens.words[name.start : at])) in known:
            return replace(name, stop=at, key=owner)
    return name


def _partnerships(tokens: Tokens, names: Sequence[NameInText]) -> Iterator[NameInText]:
    """Joins "Pike, Orr & Co." and "Hale, Jr. & Sons", which the tagger reads as lists."""
    for number, last in enumerate(names):
        if "&" not in (tokens.words[last.start + 1], tokens.words[last.start - 1]):
            continue
        start = last.start
        for name in reversed(names[max(0, number - 3) : number]):
            gap = tokens.words[name.stop : start]
            is_partner = gap == [","] and len(name.key) == 1 and not is_suffix(tokens.words[name.stop - 1])
            if not is_partner and not (gap == ["&"] and is_suffix(tokens.words[last.stop - 1])):
                break
            start = name.start
        if start < last.start:
            yield NameInText(
                start, last.stop, EntityKind.ORGANIZATION, name_key(tokens.words[start : last.stop])
            )


def _towns(tokens: Tokens, names: Sequence[NameInText]) -> Iterator[NameInText]:
    """In "City of Akron, Ohio, appeals", Ohio does not appeal."""
    for town, state in pairwise(names):
        is_town = not MUNICIPALITIES.isdisjoint((town.key[0], town.key[-1]))
        if is_town and is_state(state.key) and tokens.words[town.stop : state.start] == [","]:
            yield replace(town, stop=state.stop)
