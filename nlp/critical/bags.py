"""What the two networks read: weighted terms, and word vectors pooled by their place in the sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.stanza_models import word_vectors
from nlp.critical.cues import Cue, find_cues, ruling_on_court_below, ruling_on_parties
from nlp.critical.sentences import PETITIONER, SIGNS, Words

_NEGATIONS = frozenset("not no never cannot failed fails without nor neither".split())
_NEGATED_WORDS = 5
_STEM = 6  # letters
_WORDS_BEFORE, _WORDS_AFTER = 3, 4
_SHORT_SENTENCE = 8
_VECTORS_WEIGHT, _SHAPE_WEIGHT = 0.65, 0.25  # against 1 for the terms


@dataclass(frozen=True, slots=True)
class Bag:
    terms: dict[str, float]
    numbers: NDArray[np.float32]


def mention_bags(words: Words, places: Sequence[int]) -> Iterator[Bag]:
    """A sentence as seen from each mention. Sides appear only as "this" and "other", so that neither is preferred."""
    vectors, negated, shape = _vectors(words), find_negated(words), _shape(words)
    for at in places:
        sign = SIGNS.get(words[at], 1)
        seen = [word if word not in SIGNS else "<this>" if word == words[at] else "<other>" for word in words]
        owners = sign * find_owners(words)
        terms = _terms(seen, owners, negated)
        terms |= {f"before {word}": 0.5 for word in seen[max(0, at - _WORDS_BEFORE) : at]}
        terms |= {f"after {word}": 0.7 for word in seen[at + 1 : at + 1 + _WORDS_AFTER]}
        distances = np.arange(len(words)) - at
        nearness = [(distances > 0) * 0.8 ** abs(distances), (distances < 0) * 0.7 ** abs(distances)]
        yield Bag(terms, _numbers(vectors, owners, negated, nearness, [*shape, *(sign * _rulings(words))]))


def sentence_bag(words: Words) -> Bag:
    owners, negated = find_owners(words), find_negated(words)
    numbers = _numbers(_vectors(words), owners, negated, [], [*_shape(words), *_rulings(words)])
    return Bag(_terms(words, owners, negated), numbers)


def find_owners(words: Words) -> NDArray[np.int64]:
    """The sign of the side that each word most likely speaks of: the last mentioned, or else the first to come."""
    owner = SIGNS[next((word for word in words if word in SIGNS), PETITIONER)]
    return np.array([owner := SIGNS.get(word, owner) for word in words])


def find_negated(words: Words) -> NDArray[np.bool_]:
    negated, reach = [], 0
    for word in words:
        reach = 0 if word in (",", ";") else reach
        negated.append(reach > 0)
        reach = _NEGATED_WORDS if word in _NEGATIONS else reach - 1
    return np.array(negated)


def _terms(words: Sequence[str], owners: NDArray[np.int64], negated: NDArray[np.bool_]) -> dict[str, float]:
    terms = {word[:_STEM]: 0.7 for word in words}
    for word, owner, is_negated in zip(words, owners.tolist(), negated.tolist(), strict=True):
        terms[f"{owner:+} {'not ' * is_negated}{word[:_STEM]}"] = 1.0
    return terms | {f"{first}_{second}": 0.6 for first, second in zip(words, words[1:], strict=False)}


def _vectors(words: Words) -> NDArray[np.float32]:
    vectors = word_vectors()
    return np.asarray(vectors.table[[vectors.row(word) for word in words]])


def _shape(words: Words) -> list[float]:
    mentions, cues = [word for word in words if word in SIGNS], find_cues(words)
    counts = [len(mentions) == 1, len(set(mentions)) == 2, len(words) < _SHORT_SENTENCE, words[-1] == "."]
    return [np.log(len(words)) - 3, *counts, *(cue in cues for cue in Cue)]


def _rulings(words: Words) -> NDArray[np.int64]:
    return 2 * np.array([ruling_on_parties(words), ruling_on_court_below(words)])


def _numbers(
    vectors: NDArray[np.float32],
    owners: NDArray[np.int64],
    negated: NDArray[np.bool_],
    nearness: Sequence[NDArray[np.float64]],
    shape: Sequence[float],
) -> NDArray[np.float32]:
    pools = np.array([np.ones(len(owners)), owners * np.where(negated, -0.5, 1), *nearness])
    pooled = (pools @ vectors / np.sqrt((pools**2).sum(axis=1, keepdims=True) + 1)).ravel()
    pooled *= _VECTORS_WEIGHT / (np.linalg.norm(pooled) + 1e-6)
    return np.concatenate([pooled, _SHAPE_WEIGHT * np.array(shape)]).astype(np.float32)
