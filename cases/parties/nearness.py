"""Names that are not the typed one, but that someone looking for it would want to see."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from string import ascii_lowercase

from cases.parties import lexicon, terms
from cases.parties.names import Name, parse

_ARABIC_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
_ARABIC_ARTICLE = "ال"
_MISSPELT_LENGTHS = range(4, 21)  # one letter changes a shorter word into a different name altogether
_MOST_MISSPELT_WORDS = 4


def near(typed: str) -> terms.Pattern:
    """It also finds most of what `terms.matching` finds, which the caller leaves out."""
    name = parse(typed)
    if not name.parts:
        return ()
    required = terms.required_words(name)
    loosened = sorted(required, key=len)[-_MOST_MISSPELT_WORDS:]
    respelt = tuple(
        terms.forms(word, name) | (_respellings(word) if word in loosened else set()) for word in required
    )
    shorter = frozenset(f"=={form}" for form in _shorter_forms(name))
    is_one_initial = len(required) == 1 < len(name.distinctive)
    if is_one_initial:
        respelt += tuple(frozenset([f"{part}."]) for part in name.distinctive[:2] if part not in required)
    return respelt, (shorter | {f"^{name.whole}"},)


def likeness(typed: str, names: Iterable[str]) -> float:
    """From 0 to 1, for putting the nearest first."""
    wanted = parse(typed).distinctive[: _MOST_MISSPELT_WORDS * 2]
    found = {part for name in names for part in parse(name).distinctive} or {""}
    best = (max(SequenceMatcher(None, word, part).ratio() for part in found) for word in wanted)
    return sum(best) / len(wanted)


def _respellings(word: str) -> set[str]:
    found = {form for forms in lexicon.FAMILIAR_NAMES if word in forms for form in forms}
    if word[0] in _ARABIC_LETTERS:
        found |= {word.removeprefix(_ARABIC_ARTICLE), _ARABIC_ARTICLE + word}
    if len(word) in _MISSPELT_LENGTHS and word.isalpha():
        found |= {*_one_edit_from(word), terms.sound(word) or word}
    return found


def _one_edit_from(word: str) -> set[str]:
    alphabet = _ARABIC_LETTERS if word[0] in _ARABIC_LETTERS else ascii_lowercase
    edits = set()
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        edits |= {before + after[1:], before + after[1:2] + after[:1] + after[2:]}
        edits |= {before + letter + rest for letter in alphabet for rest in (after, after[1:])}
    return edits


def _shorter_forms(name: Name) -> set[str]:
    """What a court might print for it: "Smith" for John Smith, "Acme" for Acme Holdings, "NLRB"."""
    full = [word for word in name.full_words if word not in lexicon.GENERATIONS][: _MOST_MISSPELT_WORDS * 2]
    if name.is_personal:
        runs = [full, full[-1:], full[:1] + full[-1:], full[:2], full[:3], full[-2:]]
    else:
        runs = [full[:end] for end in range(1, len(full))]
    return {"".join(run) for run in runs if run} | {terms.acronym(name) or name.whole}
