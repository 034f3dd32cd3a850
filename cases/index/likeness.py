"""How much of their wording two texts share, judged from a small sketch of each (one-permutation MinHash).

Every run of a few words is hashed into a bin, which keeps its lowest hash. Two texts then agree in a bin
about as often as they share a run, whatever their line breaks, headers or misread letters.
"""

from collections.abc import Sequence

from cases.index.full_text import term

_RUN = 4  # words
_BINS = 120
_BAND = 3  # bins; texts that share half their runs then have a band in common 99 times in 100
_EMPTY = 2**63 - 1


def sketch(words: Sequence[str]) -> list[int]:
    lowest = [_EMPTY] * _BINS
    for start in range(len(words) - _RUN + 1):
        hashed = _hash(" ".join(words[start : start + _RUN]))
        lowest[hashed % _BINS] = min(lowest[hashed % _BINS], hashed)
    return lowest


def bands(sketched: Sequence[int]) -> list[int]:
    """What the index holds. Unrelated texts often agree in one bin, but hardly ever in a whole band."""
    groups = (sketched[start : start + _BAND] for start in range(0, _BINS, _BAND))
    return [_hash(" ".join(map(str, group))) for group in groups if min(group) != _EMPTY]


def shared(one: Sequence[int], other: Sequence[int]) -> float:
    """Of the runs that either text has, the share that both have."""
    filled = [a == b for a, b in zip(one, other, strict=True) if min(a, b) != _EMPTY]
    return sum(filled) / len(filled) if filled else 0


_hash = term.__wrapped__  # runs would crowd the words out of its cache
