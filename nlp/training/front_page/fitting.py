"""Trains the front-page network on an endless supply of recombined and damaged pages."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.front_page.features import UNKNOWN, Encoded, Vocabulary, encode, spelling_of
from nlp.front_page.labels import ITEMS, LABELS, PEOPLE, TEXT, Label
from nlp.front_page.network import INPUTS, Labeller, PageNetwork, pack
from nlp.front_page.selection import is_running_text
from nlp.front_page.words import cut_words
from nlp.keras_runtime import keras, tf
from nlp.training.front_page.damage import damaged
from nlp.training.front_page.pages import LabelledPage, Line, labels_of, text_of
from nlp.training.front_page.recombine import bare_text, recombined, with_other_words
from nlp.training.front_page.stock import Stock

log = logging.getLogger(__name__)

_PAGES_IN_BATCH = 12
_BATCHES_SORTED = 16  # together, by length, since the longest page of a batch sets its cost
_FEWEST_PAGES = 3  # that hold a word of the vocabulary
_FEWEST_AS_NAME = 12
_HIDDEN_WORDS = 0.08
_MOST_LINES = 220


@dataclass(frozen=True, slots=True)
class Pages:
    invented: Sequence[LabelledPage]
    labelled: Sequence[LabelledPage]
    preambles: Sequence[LabelledPage]
    heads: Sequence[LabelledPage]


@dataclass(frozen=True, slots=True)
class _Example:
    encoded: Encoded
    allowed: NDArray[np.float32]  # for each word, the labels that it may have
    begins: NDArray[np.float32]  # 1 or 0, or -1 where it is not known


def new_labeller(pages: Pages, ordinary: Sequence[str]) -> Labeller:
    """Its vocabulary leaves out all but the commonest names, which would only be learned by heart."""
    counts: Counter[str] = Counter()
    for page in (*pages.invented, *pages.labelled, *pages.preambles, *pages.heads):
        weights = {
            spelling_of(piece.text[start:end]): _FEWEST_PAGES if is_name else _FEWEST_AS_NAME
            for line in page.lines
            for piece in line
            for is_name in [piece.labels <= PEOPLE | TEXT | {Label.PARTY} or piece.label is None]
            for start, end in cut_words(piece.text, ends_only=True)
        }
        counts.update(weights)
    words = sorted(word for word, count in counts.items() if count >= _FEWEST_PAGES * _FEWEST_AS_NAME)
    vocabulary = Vocabulary(words, ordinary)
    return Labeller(PageNetwork(vocabulary), vocabulary)


def fit(labeller: Labeller, pages: Pages, batches: int, *, rate: float, seed: int = 0) -> None:
    network = labeller.network
    schedule = keras.optimizers.schedules.CosineDecay(
        0.0, max(batches, 1), alpha=0.02, warmup_target=rate, warmup_steps=batches // 20 + 1
    )
    optimizer = keras.optimizers.AdamW(schedule, weight_decay=0.02, global_clipnorm=1.0)
    optimizer.build(network.trainable_variables)

    def step(inputs: Any, allowed: Any, begins: Any) -> Any:
        with tf.GradientTape() as tape:
            loss = _loss(network(inputs, training=True), allowed, begins)
        optimizer.apply(tape.gradient(loss, network.trainable_variables), network.trainable_variables)
        return loss

    signature = [INPUTS, tf.TensorSpec((None, len(LABELS))), tf.TensorSpec((None,))]
    traced = tf.function(step, input_signature=signature)
    losses = []
    for number, batch in enumerate(islice(_batches(pages, labeller.vocabulary, Random(seed)), batches), 1):
        allowed, begins = (
            np.concatenate([e.allowed for e in batch]),
            np.concatenate([e.begins for e in batch]),
        )
        losses.append(float(traced(pack([example.encoded for example in batch]), allowed, begins)))
        if number % 250 == 0:
            log.info("batch %d of %d: loss %.4f", number, batches, np.mean(losses[-250:]))


def _loss(logits: Any, allowed: Any, begins: Any) -> Any:
    """The chance given to all of a word's possible labels together is to be high."""
    chances = tf.nn.log_softmax(logits[:, :-1])
    labels = -tf.reduce_logsumexp(chances - 1e4 * (1 - allowed), -1)
    starts = tf.nn.sigmoid_cross_entropy_with_logits(tf.maximum(begins, 0), logits[:, -1])
    return tf.reduce_mean(labels + 2 * starts * tf.cast(begins >= 0, tf.float32))


def _batches(pages: Pages, vocabulary: Vocabulary, random: Random) -> Iterator[list[_Example]]:
    stock = Stock([*pages.invented, *pages.labelled], [*pages.preambles, *pages.heads], vocabulary.ordinary)
    while True:
        drawn = (_example(_draw(pages, stock, random), vocabulary, random) for _ in iter(int, 1))
        examples = islice((e for e in drawn if len(e.begins)), _PAGES_IN_BATCH * _BATCHES_SORTED)
        ordered = sorted(examples, key=lambda example: example.encoded.steps[-1] * random.uniform(0.8, 1.2))
        batches = [ordered[at : at + _PAGES_IN_BATCH] for at in range(0, len(ordered), _PAGES_IN_BATCH)]
        yield from random.sample(batches, len(batches))


def _draw(pages: Pages, stock: Stock, random: Random) -> list[Line]:
    kinds = {"invented": 46, "labelled": 33, "preambles": 13, "heads": 4, "text": 4}
    kind = random.choices(list(kinds), list(kinds.values()))[0]
    if kind == "text" or not getattr(pages, kind):
        return damaged(bare_text(stock, random), random)
    lines = random.choice(getattr(pages, kind)).lines
    if kind in ("preambles", "heads"):
        return with_other_words(list(lines), stock, random) if random.random() < 0.3 else list(lines)
    return damaged(recombined(lines, stock, random), random)


def _example(page: Sequence[Line], vocabulary: Vocabulary, random: Random) -> _Example:
    lines, allowed, begins = [], [], []
    for line in page[:_MOST_LINES]:
        text = text_of(line)
        is_reread = not labels_of(line) & TEXT and len(line) > 1 and random.random() < 0.7
        words = cut_words(text, ends_only=is_running_text(text) and not is_reread)
        lines.append((text, words))
        pieces, end, is_first = iter(line), 0, False
        for start, _ in words:
            while start >= end:
                piece = next(pieces)
                end, is_first = end + len(piece.text), True
            allowed.append(_allowed(piece.labels))
            begins.append(float(piece.begins and is_first) if piece.labels <= ITEMS else -1.0)
            is_first = False
    encoded = encode(lines, vocabulary)
    hidden = np.random.default_rng(random.getrandbits(32)).random(len(begins)) < _HIDDEN_WORDS
    encoded.features[hidden, 0] = UNKNOWN
    return _Example(encoded, np.array(allowed, np.float32), np.array(begins, np.float32))


@cache
def _allowed(labels: frozenset[Label]) -> NDArray[np.float32]:
    return np.array([label in labels for label in LABELS], np.float32)
