"""Shows a caption's "OMAR McHALE" as the opinion itself spells it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from nlp.annotation.lexicon import PARTICLES
from nlp.annotation.words import fold

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_SMALL_WORDS = frozenset({"of", "the", "and", "for", "in", "on", "to", "ex", "rel", "at", "by"}) | PARTICLES
_INITIALISMS = frozenset(
    {"llc", "llp", "pllc", "plc", "lp", "usa", "ii", "iii", "iv", "afl", "cio", "fsb", "ag"}
)
_VOWELS = frozenset("aeiouy")
_CLIPPED = frozenset(
    {"jr", "sr", "ltd", "st", "mt", "mfg", "dr", "mr", "mrs", "ms", "bd", "ry", "sch", "cty"}
)


def respell(printed: str, spellings: Iterable[str]) -> str:
    """Words that the text lacks follow ordinary rules. If it has none of them, the name stays as printed."""
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in (word for spelling in spellings for word in _WORD.findall(spelling)):
        seen[fold(word)][word] += 1
    if not any(fold(word) in seen for word in _WORD.findall(printed)):
        return printed

    def spell(match: re.Match[str]) -> str:
        word = match[0]
        if len(word) < 2 or not word[-2:].isupper():
            return word
        if counts := seen.get(fold(word)):
            spelled = max(counts, key=lambda form: (not form.isupper(), counts[form]))
            return spelled if match.start() or word[0].islower() else spelled[0].upper() + spelled[1:]
        return _ordinary(word, is_first=match.start() == 0)

    return _WORD.sub(spell, printed)


def _ordinary(word: str, *, is_first: bool) -> str:
    folded = fold(word)
    if folded in _INITIALISMS or (_VOWELS.isdisjoint(folded) and folded not in _CLIPPED):
        return word
    if folded in _SMALL_WORDS and not is_first:
        return word.lower()
    # "McHALE" and "O'NEIL" keep the capital after their prefix.
    prefix = re.match(r"[A-Z]?[a-z]+|[A-Z]['’]|MC|", word)
    cut = prefix.end() if prefix else 0
    return word[:cut].capitalize() + word[cut:].capitalize()
