"""Trains Model 2 on the opening sentences of the training opinions."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nlp.keras_runtime import keras, save_weights
from nlp.parties.paper import seq2seq, with_roles_resolved
from nlp.parties.paper.masking import masked_sentences
from nlp.parties.steps import NOBODY
from nlp.training.corpus import CorpusOpinion, read_opinions
from nlp.training.labels import LabelledText, label, litigants_of
from nlp.training.trial import shortened

_EPOCHS = shortened(5)
_BATCH = 128
_ORDINARY_WORD = 0.1  # its weight, since nine words in ten are plainly no party


def train(corpus: Path) -> None:
    save_weights(fit(labelled_openings(read_opinions(corpus, "train"))), seq2seq.PATH)


def labelled_openings(opinions: Iterable[CorpusOpinion]) -> list[LabelledText]:
    return [
        label(opinion.opening(), litigants) for opinion in opinions if (litigants := litigants_of(opinion))
    ]


def fit(texts: Sequence[LabelledText], *, mask: bool = True) -> Any:
    parts = []
    for text in texts:
        inputs, referents = seq2seq.encode(
            list(masked_sentences(with_roles_resolved(text.annotations), mask=mask))
        )
        # NOBODY is -1, so it picks the value appended.
        bits = np.append(text.targets.max(axis=1), 0)[referents]
        weights = np.where(referents == NOBODY, _ORDINARY_WORD * (inputs[1] > 0), 1)
        parts.append((*inputs, bits[..., None], weights))
    characters, word_ends, bits, weights = map(np.concatenate, zip(*parts, strict=True))
    keras.utils.set_random_seed(0)
    network = seq2seq.build()
    rate = keras.optimizers.schedules.CosineDecay(8e-3, _EPOCHS * math.ceil(len(bits) / _BATCH), alpha=0.05)
    network.compile(keras.optimizers.Adam(rate, global_clipnorm=1.0), "binary_crossentropy")
    network.fit(
        [characters, word_ends], bits, sample_weight=weights, batch_size=_BATCH, epochs=_EPOCHS, verbose=2
    )
    return network
