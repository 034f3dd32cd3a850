"""How much each sentence bears on the decision."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from nlp.annotation.tokens import CITATION
from nlp.critical.readings import ScoredSentence
from nlp.critical.sentences import NUMBER, SIGNS
from nlp.critical.sentiment import FourClass
from nlp.linear import Features, Linear

SAYS = "says "  # opens the name of each feature that is a word or two

_FEWEST_WORDS, _MOST_WORDS = 7, 90
_MOST_QUOTED = 0.7
_PLACES = 8  # equal parts of the opinion
_PHRASES_WEIGHT, _VECTOR_WEIGHT = 1.4, 3.0
_PARAGRAPH_SHARE = 1 / 3  # of a sentence's score, which it takes from its neighbours
# The marks that the model learned from are mostly on facts, but a lawyer looks first for holdings. So these
# gain a fixed amount, in log odds, and a share of the way to the best sentence.
_RESULT_GAIN, _HOLDING_GAIN = (0.3, 0.1), (0.3, 0.55)


def is_candidate(reading: ScoredSentence) -> bool:
    """Whether it is the court's own statement, and can be read by itself."""
    wording = reading.wording
    is_whole = (
        _FEWEST_WORDS <= sum(map(str.isalpha, wording.words)) <= _MOST_WORDS and not reading.is_fragment
    )
    return is_whole and reading.is_the_courts_own and wording.quoted_share() <= _MOST_QUOTED


def rank(readings: Sequence[ScoredSentence], model: Linear) -> list[tuple[float, ScoredSentence]]:
    """The candidates, each with a score from 0 to 1, best first."""
    scored = [(model.score(features), reading) for reading, features in candidate_features(readings)]
    best = max((score for score, _ in scored), default=0)
    ranked = []
    for _, run in groupby(scored, lambda pair: pair[1].span.paragraph):
        paragraph = list(run)
        mean = fmean(score for score, _ in paragraph)
        for score, reading in paragraph:
            odds = score + _PARAGRAPH_SHARE * (mean - score)
            if reading.states_result:
                amount, share = _HOLDING_GAIN if reading.is_holding else _RESULT_GAIN
                odds += amount + share * (best - odds)
            ranked.append((1 / (1 + math.exp(-odds)), reading))
    return sorted(ranked, key=lambda pair: -pair[0])


def candidate_features(readings: Sequence[ScoredSentence]) -> Iterator[tuple[ScoredSentence, Features]]:
    meanings = _meanings(readings)
    columns = [f"vector {column}" for column in range(len(next(iter(meanings.values()), ())))]
    for _, run in groupby(range(len(readings)), lambda number: readings[number].span.paragraph):
        paragraph = list(run)
        traits = {number: _traits(readings[number]) for number in paragraph}
        totals: Counter[str] = Counter()
        for number in paragraph:
            totals.update(traits[number])
        surroundings = {f"paragraph {name}": total / len(paragraph) for name, total in totals.items()}
        for number in filter(meanings.__contains__, paragraph):
            reading = readings[number]
            features = {
                "bias": 1.0,
                f"in {reading.section}": 1.0,
                f"place {number * _PLACES // len(readings)}": 1.0,
                f"length {int(2 * math.log2(len(reading.wording.words)))}": 1.0,
                "length of the opinion": math.log(len(readings) / 100),
                "opens paragraph": float(number == paragraph[0]),
                "closes paragraph": float(number == paragraph[-1]),
                "impact": abs(reading.sentiment.impact),
                **{FourClass(n).name.lower(): chance for n, chance in enumerate(reading.sentiment.classes)},
            }
            for label, other in (("last", number - 1), ("next", number + 1)):
                if paragraph[0] <= other <= paragraph[-1]:
                    features |= {f"{label} {name}": value for name, value in traits[other].items()}
            meaning = dict(zip(columns, meanings[number].tolist(), strict=True))
            yield reading, features | traits[number] | surroundings | meaning | phrases(reading)


def phrases(reading: ScoredSentence) -> dict[str, float]:
    words = ["^", *("<party>" if word in SIGNS else word for word in reading.wording.words)]
    names = dict.fromkeys(SAYS + phrase for phrase in (*words[1:], *map(" ".join, pairwise(words))))
    return dict.fromkeys(names, _PHRASES_WEIGHT / len(names) ** 0.5)


def _traits(reading: ScoredSentence) -> dict[str, float]:
    wording = reading.wording
    traits = {
        **dict.fromkeys(sorted(map(str, wording.cues)), 1.0),
        "rules": abs(reading.ruling),
        "names a party": bool(wording.mentions),
        "names both sides": SIGNS.keys() <= set(wording.words),
        "cites": CITATION in wording.words,
        "numbers": min(wording.words.count(NUMBER), 3) / 3,
        "quotes": wording.quoted_share(),
        "block quote": reading.is_block_quote,
    }
    return {name: float(value) for name, value in traits.items() if value}


def _meanings(readings: Sequence[ScoredSentence]) -> dict[int, NDArray[np.float32]]:
    """Each candidate's mean word vector. The opinion's mean is taken off, and with it most of the subject."""
    numbers = [number for number, reading in enumerate(readings) if is_candidate(reading)]
    if not numbers:
        return {}
    vectors = np.array([readings[number].wording.vectors().sum(axis=0) for number in numbers])
    vectors *= _VECTOR_WEIGHT / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6)
    vectors -= vectors.mean(axis=0)
    return dict(zip(numbers, vectors, strict=True))
