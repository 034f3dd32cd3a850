"""The network that labels a front page. Importing this module loads TensorFlow.

Convolutions read each word with its neighbours. A bidirectional GRU then reads down the page, a line to a
step, so that a name knows that it stands between a "v." and a role, or under a heading of counsel.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.front_page.features import BUCKETS, FEATURES, Encoded, Vocabulary
from nlp.front_page.labels import LABELS
from nlp.keras_runtime import BuiltInUse, TracedNetwork, keras, load_weights, save_weights, tf

_WIDTH = 112
_DROPOUT = 0.15
INPUTS = (
    tf.TensorSpec((None, len(FEATURES)), tf.int32),
    tf.TensorSpec((None, 2), tf.int32),
)


class Convolution(BuiltInUse, keras.layers.Layer):  # type: ignore[misc]
    """Adds to each word what it learns from the two that stand `reach` away on its own page."""

    def __init__(self, reach: int) -> None:
        super().__init__()
        self.reach = reach
        self.normalise = keras.layers.RMSNormalization()
        self.mix = keras.layers.Dense(_WIDTH, activation="relu")

    def call(self, words: Any, pages: Any) -> Any:
        seen = self.normalise(words)
        near = [
            tf.roll(seen, shift, 0) * tf.cast(self._has_neighbour(pages, shift), seen.dtype)[:, None]
            for shift in (self.reach, -self.reach)
        ]
        return words + self.mix(tf.concat([seen, *near], -1))

    @staticmethod
    def _has_neighbour(pages: Any, shift: int) -> Any:
        source = tf.range(tf.size(pages)) - shift
        return (tf.roll(pages, shift, 0) == pages) & (source >= 0) & (source < tf.size(pages))


class PageNetwork(BuiltInUse, keras.Model):  # type: ignore[misc]
    """Gives each word a logit for each label, and a last one for "an item begins here"."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        layers = keras.layers
        # These start at zero, so that what training never meets counts for nothing.
        self.words = layers.Embedding(len(vocabulary.words) + 1, _WIDTH // 2, embeddings_initializer="zeros")
        self.traits = layers.Embedding(BUCKETS, _WIDTH // 2, embeddings_initializer="zeros")
        self.project = layers.Dense(_WIDTH)
        self.drop = layers.Dropout(_DROPOUT)
        self.before = [Convolution(reach) for reach in (1, 2)]
        self.summarise = layers.Dense(_WIDTH, activation="tanh")
        self.down, self.up = (layers.GRU(_WIDTH, return_sequences=True) for _ in range(2))
        self.inform = layers.Dense(_WIDTH)
        self.after = [Convolution(reach) for reach in (1, 3, 1)]
        self.normalise = layers.RMSNormalization()
        self.logits = layers.Dense(len(LABELS) + 1)
        self((np.zeros((1, len(FEATURES)), np.int32), np.zeros((1, 2), np.int32)))

    def call(self, inputs: Any, training: bool = False) -> Any:
        """Several pages may stand end to end: `places` gives each word's page, and its step on that page."""
        features, places = inputs
        pages = places[:, 0]
        traits = self.traits(features[:, 1:])
        spelling = self.words(features[:, 0]) + traits[:, 0] + traits[:, 1]
        words = self.project(4 * tf.concat([spelling, tf.reduce_sum(traits[:, 2:], 1)], -1))
        words = self.drop(words, training=training)
        for convolution in self.before:
            words = convolution(words, pages)
        words += self._read_lines(words, places, training)
        for convolution in self.after:
            words = convolution(words, pages)
        return self.logits(self.normalise(words))

    def _read_lines(self, words: Any, places: Any, training: bool) -> Any:
        shape = tf.reduce_max(places, 0) + 1
        _, steps = tf.unique(places[:, 0] * shape[1] + places[:, 1])
        counts = tf.math.bincount(steps)
        ends = tf.cumsum(counts)
        parts = [
            tf.math.segment_mean(words, steps),
            tf.gather(words, ends - counts),
            tf.gather(words, ends - 1),
        ]
        at = tf.gather(places, ends - 1)
        lines = self.drop(self.summarise(tf.concat(parts, -1)), training=training)
        grid = tf.ensure_shape(
            tf.scatter_nd(at, lines, tf.concat([shape, [_WIDTH]], 0)), (None, None, _WIDTH)
        )
        # Each page is turned over within its own length, so that padding comes last both ways.
        lengths = tf.math.segment_max(at[:, 1], at[:, 0]) + 1
        upwards = tf.reverse_sequence(self.up(tf.reverse_sequence(grid, lengths, 1)), lengths, 1)
        read = self.drop(tf.gather_nd(tf.concat([self.down(grid), upwards], -1), at), training=training)
        return tf.gather(self.inform(read), steps)


def pack(pages: Sequence[Encoded]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    places = [np.stack([np.full_like(page.steps, n), page.steps], 1) for n, page in enumerate(pages)]
    return np.concatenate([page.features for page in pages]), np.concatenate(places)


class Labeller(TracedNetwork):
    """A network with its vocabulary."""

    def __init__(self, network: PageNetwork, vocabulary: Vocabulary) -> None:
        super().__init__(network, INPUTS, _probabilities)
        self.network = network
        self.vocabulary = vocabulary

    @classmethod
    def load(cls, weights: Path, vocabulary: Path) -> "Labeller":
        words = Vocabulary(**json.loads(vocabulary.read_text(encoding="utf-8")))
        return cls(load_weights(PageNetwork(words), weights), words)

    def save(self, weights: Path, vocabulary: Path) -> None:
        save_weights(self.network, weights)
        lists = {"words": self.vocabulary.words, "ordinary": self.vocabulary.ordinary}
        vocabulary.write_text(json.dumps(lists, ensure_ascii=False) + "\n", encoding="utf-8")

    def __call__(self, page: Encoded) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For each word, the chance of each label and the chance that an item begins there."""
        labels, begins = self.run(pack([page]))
        return np.asarray(labels), np.asarray(begins)


def _probabilities(logits: Any) -> tuple[Any, Any]:
    return tf.nn.softmax(logits[:, :-1]), tf.sigmoid(logits[:, -1])
