"""Runs of capitalised words: the only places where a name can stand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from nlp.annotation.words import is_capitalised
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.english import OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.months import CALENDAR
from nlp.lexicon.people import GENERATIONS, PARTICLES
from nlp.lexicon.roles import role_of
from nlp.lexicon.titles import TITLES

LONGEST_WORD = 40
_GLUE = frozenset({"of", "the", "and", "&", "for", "on", "'s", "’s", "'", "’"}) | PARTICLES


@lru_cache(maxsize=50_000)
def may_be_name(word: str) -> bool:
    is_opener = word.istitle() and word.lower() in OPENERS
    return is_capitalised(word) and len(word) <= LONGEST_WORD and not is_opener and not role_of(word)


def is_suffix(word: str) -> bool:
    return is_capitalised(word) and (fold(word) in COMPANY_SUFFIXES or fold(word) in GENERATIONS)


def capitalised_runs(words: Sequence[str], within: range) -> Iterator[range]:
    """The longest runs, with the small words that can stand inside a name."""
    start = stop = -1
    for at in within:
        word = words[at]
        if may_be_name(word) and not (word in CALENDAR and words[at + 1][0].isdigit()):
            start = at if start < 0 else start
            stop = at + 1
        elif start >= 0:
            is_glue = word in _GLUE or (word == "," and is_suffix(words[at + 1]))
            if not is_glue or at - stop >= 2:
                yield range(start, stop)
                start = -1
    if start >= 0:
        yield range(start, stop)


def capitalised_blocks(words: Sequence[str], sentence: range) -> Iterator[range]:
    """Unbroken capitalised words, without titles."""
    start = None
    for at in range(sentence.start, sentence.stop + 1):
        word = words[at]
        if at < sentence.stop and may_be_name(word) and fold(word) not in TITLES:
            start = at if start is None else start
        elif start is not None:
            yield range(start, at)
            start = None
