"""The paper's party extractor (Algorithm 7): a network's mean probability over each entity's mentions."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import PartyModel, Side
from nlp.annotation.stanza_models import word_vectors
from nlp.parties.steps import NOBODY, Steps
from nlp.parties.windows import Windows, in_parts
from nlp.version import WEIGHTS

if TYPE_CHECKING:
    from nlp.parties.network import Predictor

Probabilities = NDArray[np.float32]
Network = Callable[[Windows], Probabilities]
THRESHOLD = 0.5
SIDES_ON_MOST = "sides-most.npz"  # never saw the held-out opinions, so the calibration is fitted on it
SIDES_ON_ALL = "sides-all.npz"
MEMBER = "member.npz"


def shipped_network(model: PartyModel) -> Network:
    """Model 4 is the mean of two networks, which is steadier than either."""
    names = (SIDES_ON_MOST, SIDES_ON_ALL) if model is PartyModel.SIDES else (MEMBER,)
    return lambda windows: np.mean([stored_network(name)(windows) for name in names], axis=0)


@cache
def stored_network(name: str) -> Network:
    return _untrained(PartyModel.MEMBER if name == MEMBER else PartyModel.SIDES).with_weights(WEIGHTS / name)


@cache
def _untrained(model: PartyModel) -> "Predictor":
    from nlp.parties.network import SHAPES, PartyNetwork, Predictor

    return Predictor(PartyNetwork(SHAPES[model], word_vectors().table))


def entity_means(network: Network, steps: Steps) -> Probabilities:
    """A row for each referent, of zeros if the text never mentions it."""
    mention_steps = np.flatnonzero(steps.referents != NOBODY)
    if not len(mention_steps):
        return np.zeros((len(steps.traits), 2), np.float32)
    by_mention = np.vstack(
        [network(part)[repeated:] for part, repeated in in_parts(steps) if part.has_mentions]
    )
    shared = np.array(steps.shared, dtype=np.int64).reshape(-1, 2)
    referents = np.concatenate([steps.referents[mention_steps], shared[:, 1]])
    rows = np.vstack([by_mention, by_mention[np.searchsorted(mention_steps, shared[:, 0])]])
    return mean_by_referent(rows, referents, len(steps.traits))


def mean_by_referent(rows: Probabilities, referents: NDArray[np.integer], count: int) -> Probabilities:
    totals = np.zeros((count, rows.shape[1]), np.float32)
    np.add.at(totals, referents, rows)
    counts = np.bincount(referents, minlength=count)
    return (totals / np.maximum(counts, 1)[:, None]).astype(np.float32)


def side_of(petitioner: float, defendant: float) -> Side | None:
    """An entity that reaches the threshold for both sides, or for neither, has none."""
    if (petitioner >= THRESHOLD) == (defendant >= THRESHOLD):
        return None
    return Side.PETITIONER if petitioner >= THRESHOLD else Side.DEFENDANT
