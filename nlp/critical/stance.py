"""Which side a sentence's own words help."""

from collections import defaultdict
from itertools import pairwise

from nlp.critical.importance import SAYS
from nlp.critical.readings import ScoredSentence
from nlp.critical.sentences import SIGNS
from nlp.linear import Features

_PHRASES_WEIGHT = 2.0


def stance_features(reading: ScoredSentence) -> Features:
    """Each is positive for the petitioner. There is no bias, so a sentence that bears on nobody scores 0."""
    wording = reading.wording
    features: dict[str, float] = defaultdict(float)
    features |= {"on parties": wording.on_parties, "on the court below": wording.on_court_below}
    if wording.mentions:
        features |= {"impact": reading.sentiment.impact, "polarity": reading.sentiment.polarity}
        weight = _PHRASES_WEIGHT / len(wording.words) ** 0.5
        for word, owner, is_negated in zip(wording.words, wording.owners(), wording.negated(), strict=True):
            if word.isalpha():
                features[f"{SAYS}{'not ' * is_negated}{word}"] += owner * weight
        for first, second in pairwise(word for word in wording.words if word != "the"):
            if second in SIGNS and first.isalpha():
                features[f"{SAYS}{first} <party>"] += SIGNS[second] * weight
    return {name: value for name, value in features.items() if value}
