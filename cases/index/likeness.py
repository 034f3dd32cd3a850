"""How much of their wording two texts share, judged from a small sketch of each (one-permutation MinHash).

Every run of a few words is hashed into a bin, which keeps its lowest hash. Two texts then agree in a bin
about as often as they share a run, whatever their line breaks, headers or misread letters.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from cases.index.full_text import paired, term, terms

_RUN = 4  # words
_BINS = 120
_BAND = 3  # bins; texts that share half their runs then have a band in common 99 times in 100
_EMPTY = 2**63 - 1


def sketch(words: Iterable[str]) -> list[int]:
    singles = runs = terms(words)
    for further in range(1, _RUN):
        runs = paired(runs[:-1], singles[further:])
    lowest = np.full(_BINS, _EMPTY)
    np.minimum.at(lowest, runs % _BINS, runs)
    return list(map(int, lowest))


def bands(sketched: Sequence[int]) -> list[int]:
    """What the index holds. Unrelated texts often agree in one bin, but hardly ever in a whole band."""
    groups = (sketched[start : start + _BAND] for start in range(0, _BINS, _BAND))
    return [_hash(" ".join(map(str, group))) for group in groups if min(group) != _EMPTY]


def shared(one: Sequence[int], other: Sequence[int]) -> float:
    """Of the runs that either text has, the share that both have."""
    filled = [a == b for a, b in zip(one, other, strict=True) if min(a, b) != _EMPTY]
    return sum(filled) / len(filled) if filled else 0


_hash = term.__wrapped__  # bands would crowd the words out of its cache
