"""What the text is searched for: words in order, each of which may be written in several ways."""

import re
from collections.abc import Iterable, Sequence

from cases.index.words import located_words
from cases.names.abbreviations import other_forms
from nlp.lexicon.arabic import with_prefixes

Slot = frozenset[str]  # any one of these, as `words` spells them. One may be several words
Phrase = tuple[Slot, ...]  # of one slot or more

ROOT = "!"  # a form that ends in it stands for every word that begins so, until `vocabulary` spells those out


def of_words(words: Iterable[str]) -> Phrase:
    return tuple(map(with_prefixes, words))


def of_root(root: str) -> Slot:
    return frozenset(form + ROOT for form in with_prefixes(root))


def of_name(words: Sequence[str]) -> Phrase:
    """Abbreviated or in full. A word alone stays as it is, since "Gen." and "us" mean much else."""
    slots: list[Slot] = []
    place = 0
    while place < len(words):
        two = " ".join(words[place : place + 2])
        written = two if len(words) > 2 and other_forms(two) else words[place]
        slots.append(with_prefixes(written) | other_forms(written))
        place += len(written.split())
    return tuple(slots) if len(slots) > 1 else of_words(words)


def pattern(phrases: Iterable[Phrase]) -> str:
    """For Python and for Postgres. It matches a `full_text.line` from the space before a phrase up to the
    space after it, and tries the longest first. The words need no escaping, being letters or digits."""
    options = (" ".join(map(_any_of, phrase)) for phrase in sorted(phrases, key=len, reverse=True))
    return f" (?:{'|'.join(options)})"


def first_occurrence(phrases: Iterable[Phrase], text: str) -> tuple[int, int] | None:
    """Where in the text one of them starts and ends."""
    located = list(located_words(text))
    spelled = f" {' '.join(word.spelling for word in located)} "
    if not (found := re.search(f"{pattern(phrases)}(?= )", spelled)):
        return None
    first = spelled.count(" ", 0, found.start())
    return located[first].start, located[first + found[0].count(" ") - 1].end


def _any_of(slot: Slot) -> str:
    return f"(?:{'|'.join(sorted(slot, key=lambda form: (-len(form), form)))})"
