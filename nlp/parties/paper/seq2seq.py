"""The paper's Model 2: a character-level LSTM encoder and a decoder that gives one bit for each word.

The decoder is also handed the encoder's state at the end of the word in question; without that it would have
to count words through a single vector. Importing this module loads TensorFlow.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.referents import Annotations
from nlp.keras_runtime import keras, load_weights
from nlp.parties.extractor import Probabilities, mean_by_referent
from nlp.parties.paper.masking import LONGEST, MaskedSentence, masked_sentences
from nlp.parties.steps import NOBODY
from nlp.version import WEIGHTS

PATH = WEIGHTS / "seq2seq.npz"
MOST_WORDS = LONGEST // 2
_ALPHABET = 128
_UNITS = 64


def build() -> Any:
    layers = keras.layers
    characters, word_ends = keras.Input((LONGEST,), dtype="int32"), keras.Input((MOST_WORDS,), dtype="int32")
    # Sentences are padded in front, so the encoder's last state is the sentence's.
    encoder = layers.LSTM(_UNITS, return_sequences=True, return_state=True)
    states, *summary = encoder(layers.Embedding(_ALPHABET, 24)(characters))
    at_words = keras.ops.take_along_axis(states, keras.ops.expand_dims(word_ends, -1), axis=1)
    decoded = layers.LSTM(_UNITS, return_sequences=True)(at_words, initial_state=summary)
    return keras.Model([characters, word_ends], layers.Dense(1, activation="sigmoid")(decoded))


def encode(sentences: Sequence[MaskedSentence]) -> tuple[list[NDArray[np.int32]], NDArray[np.int32]]:
    """The network's two inputs, and the referent of each word."""
    characters = np.zeros((len(sentences), LONGEST), np.int32)
    word_ends = np.zeros((len(sentences), MOST_WORDS), np.int32)
    referents = np.full_like(word_ends, NOBODY)
    for row, sentence in enumerate(sentences):
        text = "".join(f"{word} " for word in sentence.words).encode("ascii", "replace")
        characters[row, -len(text) :] = np.frombuffer(text, np.uint8)
        ends = np.cumsum([len(word) + 1 for word in sentence.words])
        word_ends[row, : len(ends)] = LONGEST - len(text) + ends - 1
        referents[row, : len(ends)] = sentence.referents
    return [characters, word_ends], referents


def party_means(annotations: Annotations, network: Any = None, *, mask: bool = True) -> Probabilities:
    """One for each referent."""
    inputs, referents = encode(list(masked_sentences(annotations, mask=mask)))
    if not len(referents):
        return np.zeros(len(annotations.referents), np.float32)
    bits = (network or _shipped()).predict(inputs, batch_size=256, verbose=0)
    is_mention = referents != NOBODY
    return mean_by_referent(bits[is_mention], referents[is_mention], len(annotations.referents))[:, 0]


@cache
def _shipped() -> Any:
    return load_weights(build(), PATH)
