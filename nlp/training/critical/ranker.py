"""Fits the two linear models: how much a sentence bears on the decision, and which side it helps."""

from collections import Counter
from collections.abc import Iterable, Sequence

from nlp.critical.importance import WORDING, importance_features
from nlp.critical.readings import Reading
from nlp.critical.selection import WINNER_SIGNS, is_candidate
from nlp.critical.stance import stance_features
from nlp.linear import Features, Linear
from nlp.training.critical.opinions import MarkedOpinion, SilverOpinion
from nlp.training.linear import fit_classifier

Rows = list[tuple[Features, bool]]

_FEWEST_OPINIONS = 8  # that use a phrase
_MOST_OVERUSE = 3.0
_IMPORTANCE_LOOSENESS = 0.3
_STANCE_LOOSENESS = 0.1
_SENTENCES_FOR_STANCE = 12  # the most important of each opinion


def importance_rows(opinion: MarkedOpinion, readings: Sequence[Reading]) -> Rows:
    pairs = zip(readings, importance_features(readings), strict=True)
    return [
        (features, opinion.is_marked(reading.span)) for reading, features in pairs if is_candidate(reading)
    ]


def fit_importance(opinions: Sequence[Rows], general: Iterable[Sequence[Features]]) -> Linear:
    """The marked opinions are all about negligence. So that the model suits any subject, it may not read
    a phrase that they use far more than the `general` opinions do."""
    marked = [[features for features, _ in rows] for rows in opinions]
    own_rates, general_rates = _rates(marked), _rates(general)
    phrases = {p for p in _widespread(marked) if own_rates[p] <= _MOST_OVERUSE * general_rates.get(p, 0)}
    return _fit(opinions, phrases, _IMPORTANCE_LOOSENESS)


def stance_rows(opinion: SilverOpinion, readings: Sequence[Reading], importance: Linear) -> Rows:
    """The sentences that matter most are taken to favour the winner."""
    scores = map(importance.score, importance_features(readings))
    ranked = sorted(zip(scores, readings, strict=True), key=lambda pair: -pair[0])
    top = [reading for _, reading in ranked if is_candidate(reading)][:_SENTENCES_FOR_STANCE]
    return [(features, WINNER_SIGNS[opinion.winner] > 0) for r in top if (features := stance_features(r))]


def fit_stance(opinions: Sequence[Rows]) -> Linear:
    """Most appeals fail. A bias takes that up while fitting and is then dropped, as no sentence says it."""
    phrases = _widespread([[features for features, _ in rows] for rows in opinions])
    biased: list[Rows] = [
        [({**features, "bias": 1.0}, truth) for features, truth in rows] for rows in opinions
    ]
    weights = _fit(biased, phrases, _STANCE_LOOSENESS).weights
    return Linear({name: weight for name, weight in weights.items() if name != "bias"})


def _fit(opinions: Sequence[Rows], phrases: set[str], looseness: float) -> Linear:
    rows = [
        ({name: v for name, v in features.items() if name in phrases or not name.startswith(WORDING)}, truth)
        for opinion in opinions
        for features, truth in opinion
    ]
    return fit_classifier(rows, looseness)


def _widespread(opinions: Iterable[Sequence[Features]]) -> set[str]:
    counts = Counter(name for opinion in opinions for name in set().union(*opinion))
    return {name for name, count in counts.items() if count >= _FEWEST_OPINIONS}


def _rates(opinions: Iterable[Sequence[Features]]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for opinion in opinions:
        for features in opinion:
            counts.update(features.keys())
    return {name: count / counts["bias"] for name, count in counts.items()}
