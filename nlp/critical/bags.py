"""What the two classifiers read: weighted terms, and word vectors pooled by their place in the sentence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nlp.critical.cues import Cue
from nlp.critical.loaded_words import LoadedWords
from nlp.critical.sentences import SIGNS
from nlp.critical.wording import SentenceWording

_STEM = 6  # letters
_WORDS_BEFORE, _WORDS_AFTER = 3, 4
_FADE_BEFORE, _FADE_AFTER = 0.7, 0.8  # for each word away from the mention
_SHORT_SENTENCE = 8
# What each kind of evidence weighs, against 1 for a word together with the side that it speaks of.
_WORD, _PAIR, _NEIGHBOUR, _VECTORS, _SHAPE, _RULING, _LOADED = 0.7, 0.6, 0.6, 0.65, 0.25, 0.5, 0.35


@dataclass(frozen=True, slots=True)
class Bag:
    terms: dict[str, float]
    numbers: NDArray[np.float32]


def mention_bags(wording: SentenceWording, places: Iterable[int]) -> Iterator[Bag]:
    """A sentence as seen from each mention. Sides are only "this" and "other", so neither is preferred."""
    words, vectors, loaded = wording.words, wording.vectors(), LoadedWords(wording)
    for at in places:
        seen = [word if word not in SIGNS else "<this>" if word == words[at] else "<other>" for word in words]
        distances = np.arange(len(words)) - at
        before = (distances < 0) * _FADE_BEFORE ** abs(distances)
        after = (distances > 0) * _FADE_AFTER ** abs(distances)
        bag = _bag(wording, seen, SIGNS[words[at]], vectors, [before, after])
        bag.terms.update({f"before {word}": _NEIGHBOUR for word in seen[max(0, at - _WORDS_BEFORE) : at]})
        bag.terms.update({f"after {word}": _NEIGHBOUR for word in seen[at + 1 : at + 1 + _WORDS_AFTER]})
        yield Bag(bag.terms, np.concatenate([bag.numbers, _LOADED * loaded.around(at)], dtype=np.float32))


def sentence_bag(wording: SentenceWording) -> Bag:
    """A sentence as seen from the petitioner's side."""
    return _bag(wording, wording.words, 1, wording.vectors(), [])


def _bag(
    wording: SentenceWording,
    words: Sequence[str],
    sign: int,
    vectors: NDArray[np.float32],
    nearness: Sequence[NDArray[np.float64]],
) -> Bag:
    owners, negated = [sign * owner for owner in wording.owners], wording.negated
    terms = {word[:_STEM]: _WORD for word in words}
    terms |= {f"{first}_{second}": _PAIR for first, second in pairwise(words)}
    for word, owner, is_negated in zip(words, owners, negated, strict=True):
        terms[f"{owner:+} {'not ' * is_negated}{word[:_STEM]}"] = 1.0

    pools = np.array([np.ones(len(words)), np.where(negated, -0.5, 1) * owners, *nearness])
    pooled = (pools @ vectors / np.sqrt((pools**2).sum(axis=1, keepdims=True) + 1)).ravel()
    pooled *= _VECTORS / (np.linalg.norm(pooled) + 1e-6)
    rulings = _RULING * sign * np.array([wording.on_parties, wording.on_court_below])
    return Bag(
        terms, np.concatenate([pooled, _SHAPE * np.array(_shape(wording)), rulings]).astype(np.float32)
    )


def _shape(wording: SentenceWording) -> list[float]:
    words = wording.words
    return [
        np.log(len(words) / 20),
        len(words) < _SHORT_SENTENCE,
        words[-1] == ".",
        len(wording.mentions) == 1,
        SIGNS.keys() <= set(words),
        *(cue in wording.cues for cue in Cue),
    ]
