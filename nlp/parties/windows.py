"""Cuts an opinion's steps into windows of one width, which a network reads side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.parties.steps import NOBODY, STEP_FLAGS, TRAITS, Steps

WIDTH = 64
FEATURES = len(STEP_FLAGS) + TRAITS + 5
_SLACK = 12  # a window may end this much early to end with a sentence
_ELBOW_ROOM = 3


@dataclass(frozen=True, slots=True)
class Windows:
    """Each array starts with the axes (window, step). Padding is a blank word that refers to NOBODY."""

    rows: NDArray[np.int32]
    features: NDArray[np.float32]
    referents: NDArray[np.int32]
    steps: NDArray[np.int64]  # which step stands here; -1 in padding


def to_windows(steps: Steps) -> Windows:
    cuts = list(_cuts(steps))
    index = np.full((len(cuts), WIDTH), -1)
    for window, (start, stop) in enumerate(cuts):
        index[window, : stop - start] = np.arange(start, stop)
    features = np.vstack([_features(steps), np.zeros(FEATURES, np.float32)])
    rows, referents = np.append(steps.rows, np.int32(0)), np.append(steps.referents, np.int32(NOBODY))
    return Windows(rows[index], features[index], referents[index], index)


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


def _features(steps: Steps) -> NDArray[np.float32]:
    is_mention = steps.referents != NOBODY
    mentioned = steps.referents[is_mention]
    counts = np.bincount(mentioned, minlength=len(steps.traits))
    is_first = np.zeros(len(mentioned))
    is_first[np.unique(mentioned, return_index=True)[1]] = 1
    prominence = [np.log(counts[mentioned]) / 3, counts[mentioned] / counts.max(initial=1), is_first]
    about_entity = np.zeros((len(steps.rows), TRAITS + len(prominence)))
    about_entity[is_mention] = np.column_stack([steps.traits[mentioned], *prominence])
    position = np.arange(len(steps.rows))
    earliness = [np.exp(-position / 100), np.exp(-position / 1000)]
    return np.column_stack([steps.flags, about_entity, *earliness]).astype(np.float32)
