"""How far two sentences of one opinion are about the same thing."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from nlp.critical.sentences import Words
from nlp.lexicon.english import AUXILIARIES, CONJUNCTIONS, PREPOSITIONS, PRONOUNS, QUANTIFIERS

STEM = 6  # letters
_SHORTEST = 4
_EMPTY = AUXILIARIES | CONJUNCTIONS | PREPOSITIONS | PRONOUNS | QUANTIFIERS


class Subjects:
    """Each sentence's stems, weighted by their rarity in the opinion. Nothing here compares all pairs."""

    def __init__(self, sentences: Sequence[Words]) -> None:
        stems = [sorted({word[:STEM] for word in filter(is_telling, words)}) for words in sentences]
        counts = Counter(stem for own in stems for stem in own)
        columns = {stem: column for column, stem in enumerate(counts)}
        rows = np.repeat(np.arange(len(stems)), [len(own) for own in stems])
        places = np.array([columns[stem] for own in stems for stem in own], int)
        values = np.log((len(stems) + 1) / np.array(list(counts.values())))[places]
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        self._table = csr_array((values, (rows, places)), shape=(len(stems), len(columns)))
        self._by_stem = self._table.T
        self._own = np.array([bool(own) for own in stems], float)

    def shared(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """For each sentence, the sum over the others of their weight times their likeness to it."""
        return np.asarray(self._table @ (self._by_stem @ weights) - self._own * weights)

    def like(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        """The same, on a scale where the most alike has 1."""
        shared = self.shared(weights)
        return np.asarray(shared / (shared.max(initial=0) + 1e-6))

    def likeness(self, number: int) -> NDArray[np.float64]:
        """Of each sentence to this one, from 0 to 1."""
        return np.asarray(self._table @ (self._by_stem @ (np.arange(len(self._own)) == number)))


def stems_of(listed: str) -> frozenset[str]:
    return frozenset(word[:STEM] for word in listed.split())


@lru_cache(maxsize=20_000)
def is_telling(word: str) -> bool:
    return len(word) >= _SHORTEST and word[0].isalpha() and word not in _EMPTY
