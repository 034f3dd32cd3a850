"""Trains the party-sentiment and four-class models."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.analysis import Side
from nlp.critical.bags import Bag, mention_bags
from nlp.critical.network import Classifier
from nlp.critical.sentiment import RATINGS, FourClass
from nlp.keras_runtime import keras, tf
from nlp.training.critical.labelled import RatedMention, RatedSentence
from nlp.training.critical.losses import Loss, cross_entropy

_STEPS = 60
_RATE = 0.3
_SENTIMENT_PENALTY = 0.25
_FOUR_CLASS_PENALTY = 0.1
_HELPING_WEIGHT = 0.05
_FEWEST_BAGS = 2  # that hold a term


class Sampling(StrEnum):
    OVER = "over-sampled"
    UNDER = "under-sampled"


class Trainer:
    """Fits classifiers to one set of bags, which it encodes once."""

    def __init__(self, bags: Sequence[Bag], targets: NDArray[np.float32]) -> None:
        counts = Counter(term for bag in bags for term in bag.terms)
        self._terms = [term for term, count in counts.items() if count >= _FEWEST_BAGS]
        self._rarities = 1 + np.log([len(bags) / counts[term] for term in self._terms])
        self._targets, self._width = targets, len(bags[0].numbers)
        self._inputs = self._blank().encode(bags)

    def fit(self, loss: Loss, weights: NDArray[Any], penalty: float) -> Classifier:
        """`weights` says how many times each bag counts."""
        model = self._blank()
        optimizer = keras.optimizers.Adam(keras.optimizers.schedules.CosineDecay(_RATE, _STEPS), beta_1=0.8)
        optimizer.build(model.variables)

        def learn(terms: Any, numbers: Any) -> None:
            with tf.GradientTape() as tape:
                losses = loss(tf.constant(self._targets), model.logits(terms, numbers))
                size = tf.nn.l2_loss(model.by_term) + tf.nn.l2_loss(model.by_number)
                total = tf.reduce_sum(losses * weights.astype(np.float32)) + penalty * size
            optimizer.apply(tape.gradient(total, model.variables), model.variables)

        step = tf.function(learn, autograph=False)
        for _ in range(_STEPS):
            step(*self._inputs)
        return model

    def _blank(self) -> Classifier:
        classes = self._targets.shape[1]
        by_term, by_number = np.zeros((len(self._terms), classes)), np.zeros((self._width, classes))
        return Classifier(self._terms, self._rarities, by_term, by_number, np.zeros(classes))


def bags_of(mentions: Iterable[RatedMention]) -> list[Bag]:
    return [bag for mention in mentions for bag in mention_bags(mention.wording, [mention.at])]


def fit_sentiment(mentions: Sequence[RatedMention], helping: Sequence[tuple[Bag, int]] = ()) -> Classifier:
    """Each rating weighs the same in all, or the rare neutral one would never be given.

    `helping` are mentions in sentences that help a side. People rated something else, so these weigh less.
    """
    ratings = [mention.sentiment for mention in mentions] + [rating for _, rating in helping]
    targets = np.array([[given == rating for rating in RATINGS] for given in ratings], np.float32)
    weights = targets @ (1 / targets[: len(mentions)].mean(axis=0)) / len(RATINGS)
    weights[len(mentions) :] *= _HELPING_WEIGHT
    bags = bags_of(mentions) + [bag for bag, _ in helping]
    return Trainer(bags, targets).fit(cross_entropy, weights, _SENTIMENT_PENALTY)


def class_of(sentence: RatedSentence) -> FourClass:
    assert sentence.impact, "a sentence with no impact is in no class"
    return class_with(is_win=sentence.winner == Side.PETITIONER, is_positive=sentence.impact > 0)


def class_with(*, is_win: bool, is_positive: bool) -> FourClass:
    return next(name for name in FourClass if (name.is_win, name.is_positive) == (is_win, is_positive))


class FourClassTrainer:
    def __init__(
        self, rated: Sequence[tuple[Bag, FourClass]], helping: Sequence[tuple[Bag, FourClass]] = ()
    ) -> None:
        """Nearly every `helping` sentence helps the winner, so those are evened only by who won."""
        targets = [[name == truth for name in FourClass] for _, truth in (*rated, *helping)]
        self._trainer = Trainer([bag for bag, _ in (*rated, *helping)], np.array(targets, np.float32))
        self._classes, self._wins = [truth for _, truth in rated], [truth.is_win for _, truth in helping]

    def fit(self, loss: Loss, sampling: Sampling) -> Classifier:
        weights = np.concatenate([resample(self._classes, sampling), resample(self._wins, Sampling.UNDER)])
        return self._trainer.fit(loss, weights, _FOUR_CLASS_PENALTY)


def resample(labels: Sequence[Any], sampling: Sampling) -> NDArray[np.int64]:
    """How many times to use each row, so that every label is as common as the commonest or the rarest."""
    chance = np.random.default_rng(0)
    sizes = Counter(labels)
    wanted = (max if sampling == Sampling.OVER else min)(sizes.values(), default=0)
    counts = np.zeros(len(labels), np.int64)
    for label in sizes:
        rows = chance.permutation([row for row, other in enumerate(labels) if other == label])
        np.add.at(counts, np.resize(rows, wanted), 1)
    return counts
