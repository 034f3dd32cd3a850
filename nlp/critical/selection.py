"""Chooses the key sentences, and the side that each favours."""

from collections import defaultdict
from collections.abc import Sequence

from nlp.analysis import CriticalSentence, Side
from nlp.critical.cues import Cue
from nlp.critical.importance import importance_features, quoted_share
from nlp.critical.readings import Reading
from nlp.critical.stance import stance_features
from nlp.linear import Linear

WINNER_SIGNS = {Side.PETITIONER: 1, Side.DEFENDANT: -1}

_FEWEST, _MOST = 5, 10
_SHARE_OF_BEST = 0.45  # what a sentence must score to be listed beyond the fewest
_FEWEST_WORDS, _MOST_WORDS = 7, 90
_MOST_QUOTED = 0.7
_MOST_SHARED = 0.6  # of its words, with a sentence already chosen
_CLEAR_STANCE = 0.35  # in log odds
_DOUBT = 0.6  # scales the score of a sentence whose side is less sure, or lost


def is_candidate(reading: Reading) -> bool:
    length = sum(word.isalpha() for word in reading.words)
    is_sized = _FEWEST_WORDS <= length <= _MOST_WORDS
    return is_sized and reading.is_the_courts_own and quoted_share(reading.words) <= _MOST_QUOTED


def select(
    readings: Sequence[Reading], winner: Side | None, importance: Linear, stance: Linear
) -> tuple[CriticalSentence, ...]:
    won = WINNER_SIGNS.get(winner, 0) if winner else 0
    rulings = defaultdict(set)
    for reading in readings:
        rulings[reading.span.paragraph].add(reading.ruling)
    ranked = []
    for reading, features in zip(readings, importance_features(readings), strict=True):
        if is_candidate(reading):
            leaning = stance.score(stance_features(reading))
            if side := _side(reading, leaning, sum(rulings[reading.span.paragraph]), won):
                ranked.append((importance.probability(features) * abs(side), side, reading))
    ranked.sort(key=lambda entry: -entry[0])

    chosen: list[tuple[float, float, Reading]] = []
    for score, side, reading in ranked:
        if len(chosen) == _MOST or (len(chosen) >= _FEWEST and score < _SHARE_OF_BEST * ranked[0][0]):
            break
        if not any(_repeats(reading, other) for _, _, other in chosen):
            chosen.append((score, side, reading))
    return tuple(
        CriticalSentence(
            r.span.paragraph,
            r.span.start,
            r.span.end,
            Side.PETITIONER if side > 0 else Side.DEFENDANT,
            round(score, 3),
        )
        for score, side, r in chosen
    )


def _side(reading: Reading, leaning: float, paragraph_ruling: int, won: int) -> float:
    """Positive for the petitioner, negative for the defendant, and 0 for a sentence to leave out."""
    if reading.ruling:
        if reading.ruling != -won:
            return reading.ruling
        return _DOUBT * reading.ruling if Cue.HOLDS in reading.cues else 0
    if not (reading.names_a_party or reading.states_result):
        return 0
    if won and paragraph_ruling == -won:
        return 0
    if setting := won or paragraph_ruling:
        return 0 if leaning * setting < -_CLEAR_STANCE else setting
    return _DOUBT * ((leaning > _CLEAR_STANCE) - (leaning < -_CLEAR_STANCE))


def _repeats(one: Reading, other: Reading) -> bool:
    words, others = set(one.words), set(other.words)
    return len(words & others) / len(words | others) > _MOST_SHARED
