"""Chooses the key sentences, and the side that each favours."""

from collections import defaultdict
from collections.abc import Sequence

from nlp.analysis import CriticalSentence, Section, Side
from nlp.critical.cues import Cue
from nlp.critical.importance import rank
from nlp.critical.readings import ScoredSentence
from nlp.critical.stance import stance_features
from nlp.linear import Linear

_FEWEST, _MOST = 5, 10
_SHARE_OF_BEST = 0.5  # what a sentence must score to be listed beyond the fewest
_LEAST_FOR_A_FACT = 0.15
_MOST_SHARED = 0.6  # of its words, with a sentence already chosen
_CLEAR_LEANING, _STRONG_LEANING = 0.3, 0.8  # in log odds
_DOUBT = 0.7  # scales the score of a sentence whose side is less sure, or lost the case


def select(
    readings: Sequence[ScoredSentence], winner: Side | None, importance: Linear, stance: Linear
) -> tuple[CriticalSentence, ...]:
    won = (winner == Side.PETITIONER) - (winner == Side.DEFENDANT)
    rulings = defaultdict(set)
    for reading in readings:
        rulings[reading.span.paragraph].add(reading.ruling)
    sided = []
    for score, reading in rank(readings, importance):
        if _says_enough(reading, score):
            leaning = stance.score(stance_features(reading))
            if side := _side(reading, leaning, sum(rulings[reading.span.paragraph]), won):
                sided.append((score * abs(side), Side.PETITIONER if side > 0 else Side.DEFENDANT, reading))
    sided.sort(key=lambda entry: -entry[0])

    chosen: dict[CriticalSentence, ScoredSentence] = {}
    for score, favours, reading in sided:
        if len(chosen) == _MOST or (len(chosen) >= _FEWEST and score < _SHARE_OF_BEST * sided[0][0]):
            break
        if not any(_repeats(reading, other) for other in chosen.values()):
            span = reading.span
            chosen[CriticalSentence(span.paragraph, span.start, span.end, favours, round(score, 3))] = reading
    return tuple(chosen)


def _says_enough(reading: ScoredSentence, score: float) -> bool:
    """A bare order gives no reason, and the story of the case must not pad a short list."""
    if Cue.ORDERS in reading.wording.cues and Cue.HOLDS not in reading.wording.cues:
        return reading.is_holding
    return reading.section != Section.FACTS or reading.states_result or score >= _LEAST_FOR_A_FACT


def _side(reading: ScoredSentence, leaning: float, paragraph_ruling: int, won: int) -> float:
    """Positive for the petitioner, negative for the defendant, and 0 for a sentence to leave out."""
    cues = reading.wording.cues
    if reading.ruling:
        if reading.ruling != -won:
            return reading.ruling
        # Unless the court says "we", a ruling against the winner is more often history or a misreading.
        return _DOUBT * reading.ruling if Cue.HOLDS in cues else 0
    if won and paragraph_ruling == -won:
        return 0
    if not reading.wording.mentions and Cue.HOLDS not in cues:
        if reading.is_cited:
            return 0
        if cues.isdisjoint({Cue.INFERS, Cue.APPLIES}):
            return _DOUBT * paragraph_ruling
    if setting := won or paragraph_ruling:
        return 0 if leaning * setting < -_STRONG_LEANING else setting
    return _DOUBT * ((leaning > _CLEAR_LEANING) - (leaning < -_CLEAR_LEANING))


def _repeats(one: ScoredSentence, other: ScoredSentence) -> bool:
    words, others = set(one.wording.words), set(other.wording.words)
    return len(words & others) / len(words | others) > _MOST_SHARED
