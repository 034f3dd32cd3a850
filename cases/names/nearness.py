"""Names that are not the typed one, but that someone looking for it would want to see."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from cases.names import term_kinds, terms
from cases.names.parsing import ParsedName, parse
from nlp.lexicon.people import FAMILIAR_NAMES, GENERATIONS
from nlp.lexicon.places import STATES

_ARABIC_ARTICLE = "ال"
_ALIKE = str.maketrans("cqvz", "kkfs", "aeiouy")
_SHORTEST_SLIPPED, _LONGEST_SLIPPED = 4, 20  # one letter makes a shorter word another name altogether
_FEWEST_CONSONANTS = 4
_MOST_WORDS = 8
_MOST_AROUND = 16  # words of a typed line within which a name is looked for


def index_terms(printed: Iterable[str]) -> list[str]:
    found = set()
    for name in map(parse, printed):
        found |= set(map(term_kinds.acronym, _acronym(name)))
        full = _core(name)[:_MOST_WORDS]
        if len(full) > 1 and " ".join(full) not in STATES:
            without_middle = [full[0], full[-1]] if name.is_personal else full
            found |= set(map(term_kinds.within_longer_name, (full, without_middle)))
        for word in name.full_words[:_MOST_WORDS]:
            found |= {*map(term_kinds.less_a_letter, _less_a_letter(word)), *_sound(word)}
    return sorted(found)


def near(typed: str) -> terms.Pattern:
    """It also finds most of what `terms.matching` finds, which the caller leaves out."""
    name = parse(typed)
    if not name.parts:
        return ()
    respelt = tuple(terms.forms(word, name) | _respellings(word) for word in terms.required_words(name))
    other_forms = frozenset([term_kinds.acronym(name.whole), *_within(name)])
    return respelt + terms.telling_initial(name), *shorter(typed), (other_forms,)


def shorter(typed: str) -> terms.Pattern:
    """What a court might print for it: "Smith" for John Smith, "Acme" for Acme Holdings, "NLRB"."""
    name = parse(typed)
    full = _core(name)[:_MOST_WORDS]
    if name.is_personal:
        runs = [full, full[-1:], full[:1] + full[-1:], full[:2], full[:3], full[-2:]]
    else:
        runs = [full[:end] for end in range(1, len(full))]
    forms = {name.whole, *_acronym(name), *("".join(run) for run in runs if run)}
    return ((frozenset(map(term_kinds.whole_name, forms)),),)


def likeness(typed: str, printed: Iterable[str]) -> float:
    """From 0 to 1: how well the typed words are found in these names."""
    wanted = parse(typed).distinctive[:_MOST_WORDS]
    found = {part for name in printed for part in parse(name).distinctive} or {""}
    best = (1.0 if word in found else max(_ratio(word, part) for part in found) for word in wanted)
    return sum(best) / len(wanted)


def _core(name: ParsedName) -> list[str]:
    return [word for word in name.full_words if word not in GENERATIONS]


def _within(name: ParsedName) -> list[str]:
    """The terms of a name that stands among other words, or has a nickname in its middle."""
    full = _core(name)[:_MOST_AROUND]
    runs = [full[start:end] for start in range(len(full)) for end in range(start + 2, len(full) + 1)]
    runs += map(list, zip(full, full[2:], strict=False))
    return [term_kinds.within_longer_name(run) for run in runs]


def _ratio(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _respellings(word: str) -> set[str]:
    """The terms of a word that is a slip away, sounds the same, or is another form of the same name."""
    shortened = _less_a_letter(word)
    slips = {*shortened, *map(term_kinds.less_a_letter, (word, *shortened))}
    if not word.isascii():
        return {*slips, word.removeprefix(_ARABIC_ARTICLE) or word, _ARABIC_ARTICLE + word}
    return {
        *slips,
        *_sound(word),
        *(form for forms in FAMILIAR_NAMES if word in forms for form in forms),
    }


def _less_a_letter(word: str) -> set[str]:
    if not _SHORTEST_SLIPPED <= len(word) <= _LONGEST_SLIPPED or not word.isalpha():
        return set()
    return {word[:place] + word[place + 1 :] for place in range(len(word))}


def _sound(word: str) -> list[str]:
    consonants = re.sub(r"(.)\1+", r"\1", word.replace("ph", "f").replace("ck", "k")).translate(_ALIKE)
    is_telling = word.isascii() and word.isalpha() and len(consonants) >= _FEWEST_CONSONANTS
    return [term_kinds.sound(consonants)] if is_telling else []


def _acronym(name: ParsedName) -> list[str]:
    letters = "".join(word[0] for word in name.full_words[:_MOST_WORDS])
    return [letters] if len(letters) > 2 and not name.is_personal else []
