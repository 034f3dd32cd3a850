"""Trains the bidirectional networks: Model 4 (sides) and Model 3 (member)."""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nlp.analysis import PartyModel
from nlp.annotation.stanza_models import word_vectors
from nlp.keras_runtime import keras, save_weights, tf
from nlp.parties.extractor import MEMBER, SIDES_ON_ALL, SIDES_ON_MOST
from nlp.parties.network import INPUTS, SHAPES, PartyNetwork, Shape
from nlp.parties.steps import NOBODY, STEP_FLAGS, TRAITS
from nlp.parties.windows import OPENING_WINDOWS, to_windows
from nlp.training.corpus import read_opinions
from nlp.training.examples import Example, training_examples, without_roles
from nlp.training.trial import shortened
from nlp.version import WEIGHTS

log = logging.getLogger(__name__)

EPOCHS = {PartyModel.SIDES: shortened(12), PartyModel.MEMBER: shortened(3)}
_BATCH_WINDOWS = 128
_OTHER_WINDOWS = (0, 4, 12, 24)  # drawn at random, so that the pools meet opinions of every length
_ROLES_HIDDEN = 0.35
_WORDS_HIDDEN = 0.08


def train_sides(corpus: Path) -> None:
    most, held_out = _examples(corpus, held_out=False), _examples(corpus, held_out=True)
    _train(most, PartyModel.SIDES, SIDES_ON_MOST)
    _train(most + held_out, PartyModel.SIDES, SIDES_ON_ALL, seed=1)


def train_member(corpus: Path) -> None:
    _train(_examples(corpus, held_out=False), PartyModel.MEMBER, MEMBER)


def features() -> dict[str, object]:
    return {"flags": list(STEP_FLAGS), "traits": TRAITS}


def _examples(corpus: Path, *, held_out: bool) -> list[Example]:
    return list(training_examples(o for o in read_opinions(corpus, "train") if o.is_held_out == held_out))


def _train(examples: Sequence[Example], model: PartyModel, name: str, seed: int = 0) -> None:
    fit(examples, SHAPES[model], EPOCHS[model], lambda net: save_weights(net, WEIGHTS / name), seed=seed)


def fit(
    examples: Sequence[Example],
    shape: Shape,
    epochs: int,
    checkpoint: Callable[[PartyNetwork], None] = lambda network: None,
    *,
    seed: int = 0,
    unroll: bool = True,
) -> PartyNetwork:
    keras.utils.set_random_seed(seed)
    chance = np.random.default_rng(seed)
    network = PartyNetwork(shape, word_vectors().table, unroll=unroll)
    steps = epochs * sum(1 for _ in _batches(examples, shape, chance))
    rate = keras.optimizers.schedules.CosineDecay(
        1e-4, steps, alpha=0.02, warmup_target=4e-3, warmup_steps=100
    )
    optimizer = keras.optimizers.AdamW(rate, weight_decay=0.05, global_clipnorm=1.0)
    per_mention = tf.TensorSpec((None, shape.outputs), tf.float32)

    def learn(inputs: Any, targets: Any, weights: Any) -> Any:
        with tf.GradientTape() as tape:
            losses = tf.nn.sigmoid_cross_entropy_with_logits(targets, network(inputs, training=True))
            loss = tf.reduce_sum(losses * weights) / 100
        optimizer.apply(tape.gradient(loss, network.trainable_variables), network.trainable_variables)
        return loss

    step = tf.function(learn, input_signature=[INPUTS, per_mention, per_mention])
    for epoch in range(1, epochs + 1):
        losses = [float(step(*batch)) for batch in _batches(examples, shape, chance)]
        log.info("network: epoch %d of %d, loss %.4f", epoch, epochs, np.mean(losses))
        checkpoint(network)
    return network


def _batches(examples: Sequence[Example], shape: Shape, chance: np.random.Generator) -> Iterator[Any]:
    parts: list[tuple[Any, ...]] = []
    first_referent = 0
    for number in chance.permutation(len(examples)):
        example = without_roles(examples[number]) if chance.random() < _ROLES_HIDDEN else examples[number]
        windows = to_windows(example.steps)
        others = chance.permutation(np.arange(OPENING_WINDOWS, len(windows.rows)))[
            : chance.choice(_OTHER_WINDOWS)
        ]
        chosen = np.concatenate([np.arange(len(windows.rows))[:OPENING_WINDOWS], others])
        referents = windows.referents[chosen]
        is_mention = referents != NOBODY
        rows = windows.rows[chosen] * (is_mention | (chance.random(referents.shape) > _WORDS_HIDDEN))
        numbers = np.where(is_mention, referents + first_referent, NOBODY)
        owners = np.full(len(chosen), len(parts), np.int32)
        parts.append(
            (rows, windows.features[chosen], numbers, owners, *_truth(example, referents[is_mention], shape))
        )
        first_referent += len(example.targets)
        if sum(len(part[0]) for part in parts) >= _BATCH_WINDOWS:
            *inputs, targets, weights = map(np.concatenate, zip(*parts, strict=True))
            yield tuple(inputs), targets, weights
            parts, first_referent = [], 0


def _truth(example: Example, mentioned: Any, shape: Shape) -> tuple[Any, Any]:
    """An entity counts nearly the same however often it is mentioned, as it does in scoring."""
    targets, weights = example.targets[mentioned], example.weights[mentioned]
    if shape.outputs == 1:
        targets, weights = targets.max(axis=1, keepdims=True), weights.min(axis=1, keepdims=True)
    counts = np.bincount(mentioned)[mentioned, None]
    return targets, (weights / counts**0.8).astype(np.float32)
