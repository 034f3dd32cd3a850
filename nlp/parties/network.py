"""The bidirectional RNN of the paper's Models 3 and 4. Importing this module loads TensorFlow.

One change lets it read a whole opinion: after each recurrent layer the mentions of an entity pool what they
have seen, so that "petitioner Hale" on the first page informs a bare "Hale" on the last.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import PartyModel
from nlp.keras_runtime import BuiltInUse, TracedNetwork, keras, tf
from nlp.parties.steps import NOBODY
from nlp.parties.windows import FEATURES, WIDTH, Windows

_TUNED_WORDS = 3000  # the commonest words also get a small vector learned for this task
_HEADS = 4


@dataclass(frozen=True, slots=True)
class Shape:
    outputs: int
    units: int = 64
    cell: str = "GRU"
    layers: int = 2


SHAPES = {PartyModel.SIDES: Shape(outputs=2), PartyModel.MEMBER: Shape(outputs=1, units=32, layers=1)}


class AttentionPool(BuiltInUse, keras.layers.Layer):  # type: ignore[misc]
    """Gives every step an attention-weighted summary of all the steps in its group."""

    def __init__(self, units: int) -> None:
        super().__init__()
        self.units = units
        self.values = keras.layers.Dense(units, activation="tanh")
        self.scores = keras.layers.Dense(_HEADS)

    def call(self, steps: Any, groups: Any) -> Any:
        count = tf.reduce_max(groups) + 1
        weights = tf.exp(8 * tf.tanh(self.scores(steps) / 4))[..., None]
        values = tf.reshape(self.values(steps), (-1, _HEADS, self.units // _HEADS))
        totals = tf.math.unsorted_segment_sum(weights * values, groups, count)
        means = totals / (tf.math.unsorted_segment_sum(weights, groups, count) + 1e-6)
        return tf.reshape(tf.gather(means, groups), (-1, self.units))


class PartyNetwork(BuiltInUse, keras.Model):  # type: ignore[misc]
    """Gives logits for each step that is a mention, in reading order."""

    def __init__(self, shape: Shape, vectors: NDArray[np.float32], *, unroll: bool = False) -> None:
        """Unrolled, it trains faster but takes too long to trace for serving."""
        super().__init__()
        layers = keras.layers
        self.vectors = tf.constant(vectors)
        self.tuned = layers.Embedding(_TUNED_WORDS, 16)
        self.drop = layers.Dropout(0.2)
        self.projections = [layers.Dense(shape.units) for _ in range(shape.layers)]
        cell = getattr(layers, shape.cell)
        self.readers = [
            layers.Bidirectional(cell(shape.units, return_sequences=True, unroll=unroll))
            for _ in self.projections
        ]
        self.entity_pools = [AttentionPool(shape.units) for _ in self.readers]
        self.opinion_pools = [AttentionPool(shape.units // 2) for _ in self.readers]
        self.hidden = layers.Dense(shape.units, activation="relu")
        self.logits = layers.Dense(shape.outputs, bias_initializer=keras.initializers.Constant(-2))
        blank = np.zeros((1, 1), np.int32)
        self((blank, np.zeros((1, 1, FEATURES), np.float32), blank, blank[0]))  # makes the weights

    def call(self, inputs: Any, training: bool = False) -> Any:
        """`opinions` says which opinion each window is from; their referents must not share numbers."""
        rows, features, referents, opinions = inputs
        length = rows.shape[1]
        places = tf.where(referents != NOBODY)
        entities = tf.gather_nd(referents, places)
        words = tf.concat(
            [tf.gather(self.vectors, rows), 4 * self.tuned(rows * tf.cast(rows < _TUNED_WORDS, rows.dtype))],
            -1,
        )
        states, extras = words, features
        for project, read, by_entity, by_opinion in zip(
            self.projections, self.readers, self.entity_pools, self.opinion_pools, strict=True
        ):
            states = read(project(tf.concat([self.drop(states, training=training), extras], -1)))
            seen = self.drop(states, training=training)
            mentions = tf.concat([tf.gather_nd(seen, places), tf.gather_nd(features, places)], -1)
            of_entity = by_entity(mentions, entities)
            every_step = tf.reshape(tf.concat([seen, features], -1), (-1, seen.shape[-1] + FEATURES))
            of_opinion = by_opinion(every_step, tf.repeat(opinions, length))
            width = of_entity.shape[-1]
            at_mentions = tf.scatter_nd(places, of_entity, tf.concat([tf.shape(rows, tf.int64), [width]], 0))
            extras = tf.concat(
                [
                    features,
                    tf.ensure_shape(at_mentions, (None, length, width)),
                    tf.reshape(of_opinion, (-1, length, of_opinion.shape[-1])),
                ],
                -1,
            )
        return self.logits(self.hidden(tf.gather_nd(tf.concat([seen, extras], -1), places)))


INPUTS = (
    tf.TensorSpec((None, WIDTH), tf.int32),
    tf.TensorSpec((None, WIDTH, FEATURES), tf.float32),
    tf.TensorSpec((None, WIDTH), tf.int32),
    tf.TensorSpec((None,), tf.int32),
)


class Predictor(TracedNetwork):
    def __init__(self, network: PartyNetwork) -> None:
        super().__init__(network, INPUTS, tf.sigmoid)

    def __call__(self, windows: Windows) -> NDArray[np.float32]:
        """A row of probabilities for each mention."""
        opinions = np.zeros(len(windows.rows), np.int32)
        return np.asarray(self.run((windows.rows, windows.features, windows.referents, opinions)))
