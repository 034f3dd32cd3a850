"""Fits the two linear models: how much a sentence bears on the decision, and which side it helps."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from nlp.analysis import Side
from nlp.critical import LINEAR_MODELS
from nlp.critical.importance import SAYS, candidate_features, is_candidate, phrases, rank
from nlp.critical.readings import ScoredSentence
from nlp.critical.stance import stance_features
from nlp.features import FEATURES, FeatureSet
from nlp.linear import Features, Linear
from nlp.training.critical.opinions import MarkedOpinion
from nlp.training.linear import fit_classifier

Readings = Sequence[ScoredSentence]
Rows = list[tuple[Features, bool]]

_DECLARED = FEATURES[LINEAR_MODELS]
_FEWEST_OPINIONS = 12  # that use a phrase
_MOST_OVERUSE = 3.0
_IMPORTANCE_LOOSENESS = 0.3
_STANCE_LOOSENESS = 0.05
_SENTENCES_FOR_STANCE = 12  # the most important of each opinion


def fit_importance(marked: Sequence[tuple[MarkedOpinion, Readings]], general: Iterable[Readings]) -> Linear:
    """The marked opinions are all about negligence. So that the model suits any subject, it may not read
    a phrase that they use far more often than the `general` opinions do."""
    opinions = [
        [(features, opinion.is_marked(reading.span)) for reading, features in candidate_features(readings)]
        for opinion, readings in marked
    ]
    own, usual = _rates(readings for _, readings in marked), _rates(general)
    allowed = {
        name for name in _widespread(opinions) if own.get(name, 0) <= _MOST_OVERUSE * usual.get(name, 0)
    }
    return _fit(opinions, _DECLARED["importance"], allowed, _IMPORTANCE_LOOSENESS)


def fit_stance(decided: Iterable[tuple[Side, Readings]], importance: Linear) -> Linear:
    """The sentences that matter most are taken to favour the winner.

    Most appeals fail. A bias takes that up while fitting and is then dropped, as no sentence says it.
    """
    opinions: list[Rows] = []
    for winner, readings in decided:
        top = (stance_features(reading) for _, reading in rank(readings, importance)[:_SENTENCES_FOR_STANCE])
        opinions.append([({**features, "bias": 1.0}, winner == Side.PETITIONER) for features in top])
    declared = _DECLARED["stance"]
    with_bias = replace(declared, required=declared.required | {"bias"})
    weights = _fit(opinions, with_bias, _widespread(opinions), _STANCE_LOOSENESS).weights
    return Linear({name: weight for name, weight in weights.items() if name != "bias"}, declared)


def _fit(opinions: Sequence[Rows], declared: FeatureSet, allowed: set[str], looseness: float) -> Linear:
    rows = [
        ({name: v for name, v in features.items() if name in allowed or not name.startswith(SAYS)}, truth)
        for opinion in opinions
        for features, truth in opinion
    ]
    return fit_classifier(rows, declared, looseness)


def _widespread(opinions: Iterable[Rows]) -> set[str]:
    counts = Counter(name for rows in opinions for name in {name for row, _ in rows for name in row})
    return {name for name, count in counts.items() if count >= _FEWEST_OPINIONS}


def _rates(opinions: Iterable[Readings]) -> dict[str, float]:
    """The share of candidate sentences that hold each phrase."""
    candidates = [reading for readings in opinions for reading in readings if is_candidate(reading)]
    counts = Counter(name for reading in candidates for name in phrases(reading))
    return {name: count / len(candidates) for name, count in counts.items()}
