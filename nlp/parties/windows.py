"""Cuts an opinion's steps into windows of one width, which a network reads side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.parties.steps import NOBODY, STEP_FLAGS, TRAITS, Steps

WIDTH = 64
FEATURES = len(STEP_FLAGS) + TRAITS + 5
OPENING_WINDOWS = 8
_WINDOWS_AT_ONCE = 500  # about 40,000 words, and 100 MB
_SLACK = 12  # a window may end this much early to end with a sentence
_ELBOW_ROOM = 3


@dataclass(frozen=True, slots=True)
class Windows:
    """Each array starts with the axes (window, step). Padding is a blank word that refers to NOBODY."""

    rows: NDArray[np.int32]
    features: NDArray[np.float32]
    referents: NDArray[np.int32]

    @property
    def has_mentions(self) -> bool:
        return bool((self.referents != NOBODY).any())


def to_windows(steps: Steps) -> Windows:
    return _windows(steps, list(_cuts(steps)))


def in_parts(steps: Steps) -> Iterator[tuple[Windows, int]]:
    """A network's memory grows with what it reads at once, so a very long opinion is read in parts.

    Each part begins with the opening, as in training. With it comes the count of mentions that this repeats.
    """
    cuts = list(_cuts(steps))
    opening, rest = cuts[:OPENING_WINDOWS], cuts[OPENING_WINDOWS:]
    repeated = int(np.count_nonzero(steps.referents[: opening[-1][1]] != NOBODY))
    for first in range(0, max(len(rest), 1), _WINDOWS_AT_ONCE):
        yield _windows(steps, opening + rest[first : first + _WINDOWS_AT_ONCE]), repeated if first else 0


def _windows(steps: Steps, cuts: Sequence[tuple[int, int]]) -> Windows:
    held = np.concatenate([np.arange(start, stop) for start, stop in cuts])
    is_step = np.arange(WIDTH) < np.diff(cuts)
    windows = Windows(
        rows=np.zeros(is_step.shape, np.int32),
        features=np.zeros((*is_step.shape, FEATURES), np.float32),
        referents=np.full(is_step.shape, NOBODY, np.int32),
    )
    windows.rows[is_step] = steps.rows[held]
    windows.features[is_step] = _features(steps, held)
    windows.referents[is_step] = steps.referents[held]
    return windows


def _cuts(steps: Steps) -> Iterator[tuple[int, int]]:
    """Prefers a sentence's end, and then a point that parts no mention from its neighbours."""
    is_mention = np.append(steps.referents != NOBODY, [False] * 2 * _ELBOW_ROOM)
    crowding = np.convolve(is_mention, np.ones(2 * _ELBOW_ROOM), "same")[: len(steps.rows)]
    merit = np.where(steps.flag("sentence"), 1.0, -crowding)
    start = 0
    while start + WIDTH < len(merit):
        stop = start + WIDTH - int(np.argmax(merit[start + WIDTH : start + WIDTH - _SLACK : -1]))
        yield start, stop
        start = stop
    yield start, len(merit)


def _features(steps: Steps, held: NDArray[np.int64]) -> NDArray[np.float64]:
    counts = np.bincount(steps.referents[steps.referents != NOBODY], minlength=len(steps.traits))
    is_mention = steps.referents[held] != NOBODY
    mentioned = steps.referents[held][is_mention]
    is_first = np.zeros(len(mentioned))
    is_first[np.unique(mentioned, return_index=True)[1]] = 1
    prominence = [np.log(counts[mentioned]) / 3, counts[mentioned] / counts.max(initial=1), is_first]
    about_entity = np.zeros((len(held), TRAITS + len(prominence)))
    about_entity[is_mention] = np.column_stack([steps.traits[mentioned], *prominence])
    earliness = [np.exp(-held / 100), np.exp(-held / 1000)]
    return np.column_stack([steps.flags[held], about_entity, *earliness])
