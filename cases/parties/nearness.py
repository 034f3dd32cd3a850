"""Names that are not the typed one, but that someone looking for it would want to see."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from string import ascii_lowercase

from cases.parties import lexicon, terms
from cases.parties.names import parse

_ARABIC_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
_ARABIC_ARTICLE = "ال"
_SHORTEST_MISSPELT, _LONGEST_MISSPELT = 3, 20
_MOST_MISSPELT_WORDS = 4
_MOST_WEIGHED_WORDS = 8


def near(typed: str) -> terms.Pattern:
    """It also finds most of what `terms.matching` finds, which the caller leaves out."""
    name = parse(typed)
    if not name.parts:
        return ()
    required = terms.required_words(name)
    # One letter makes a short word another name altogether, unless other words bear it out.
    shortest = _SHORTEST_MISSPELT + (len(required) == 1)
    loosened = sorted((word for word in required if len(word) >= shortest), key=len)[-_MOST_MISSPELT_WORDS:]
    respelt = tuple(
        terms.forms(word, name) | _other_forms(word) | (_misspellings(word) if word in loosened else set())
        for word in required
    )
    return respelt + terms.telling_initial(name), *shorter(typed), terms.way(f"^{name.whole}")


def shorter(typed: str) -> terms.Pattern:
    """What a court might print for it: "Smith" for John Smith, "Acme" for Acme Holdings, "NLRB"."""
    name = parse(typed)
    full = [word for word in name.full_words if word not in lexicon.GENERATIONS][:_MOST_WEIGHED_WORDS]
    if name.is_personal:
        runs = [full, full[-1:], full[:1] + full[-1:], full[:2], full[:3], full[-2:]]
    else:
        runs = [full[:end] for end in range(1, len(full))]
    forms = {"".join(run) for run in runs if run} | {terms.acronym(name) or name.whole}
    return ((frozenset(f"=={form}" for form in forms),),)


def likeness(typed: str, names: Iterable[str]) -> float:
    """From 0 to 1, for putting the nearest first."""
    wanted = parse(typed).distinctive[:_MOST_WEIGHED_WORDS]
    found = {part for name in names for part in parse(name).distinctive} or {""}
    best = (max(SequenceMatcher(None, word, part).ratio() for part in found) for word in wanted)
    return sum(best) / len(wanted)


def _other_forms(word: str) -> set[str]:
    """Bob for Robert, and an Arabic name with or without its article."""
    if word[0] in _ARABIC_LETTERS:
        return {word.removeprefix(_ARABIC_ARTICLE), _ARABIC_ARTICLE + word}
    return {form for forms in lexicon.FAMILIAR_NAMES if word in forms for form in forms}


def _misspellings(word: str) -> set[str]:
    """Its sound, and every word that is one slip away. The index looks up hundreds in a millisecond."""
    if len(word) > _LONGEST_MISSPELT or not word.isalpha():
        return set()
    alphabet = _ARABIC_LETTERS if word[0] in _ARABIC_LETTERS else ascii_lowercase
    found = {terms.sound(word) or word}
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        found |= {before + after[1:], before + after[1:2] + after[:1] + after[2:]}
        found |= {before + letter + rest for letter in alphabet for rest in (after, after[1:])}
    return found
