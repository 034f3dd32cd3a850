"""Losses over rows of logits. A target marks the true class."""

from collections.abc import Callable
from typing import Any

from nlp.critical.sentiment import FourClass
from nlp.keras_runtime import tf

Loss = Callable[[Any, Any], Any]

BEST_WEIGHT = 4  # in the paper

_SAME_DECISION = [[float(one.is_win == other.is_win) for other in FourClass] for one in FourClass]
_TINY = 1e-7


def cross_entropy(targets: Any, logits: Any) -> Any:
    return -tf.math.log(tf.reduce_sum(targets * tf.nn.softmax(logits), axis=-1) + _TINY)


def polarity_loss(opposite_weight: float) -> Loss:
    """The sum of -W·log(1 - p), where W is 0 for the true class, 1 for the other class of the same decision
    and `opposite_weight` for those of the opposite decision. The paper prints it without the minus sign."""

    def loss(targets: Any, logits: Any) -> Any:
        is_same_decision = tf.matmul(targets, _SAME_DECISION) > 0
        weights = tf.where(is_same_decision, 1 - targets, float(opposite_weight))
        return -tf.reduce_sum(weights * tf.math.log(1 - tf.nn.softmax(logits) + _TINY), axis=-1)

    return loss
