"""Which side a sentence helps."""

from collections import defaultdict
from itertools import pairwise

from nlp.critical.bags import find_negated, find_owners
from nlp.critical.importance import WORDING
from nlp.critical.readings import Reading
from nlp.critical.sentences import SIGNS
from nlp.linear import Features

_WORDING_WEIGHT = 2.0


def stance_features(reading: Reading) -> Features:
    """Each is positive for the petitioner. There is no bias, so a sentence that bears on nobody scores 0."""
    features: dict[str, float] = defaultdict(float)
    if reading.is_the_courts_own:
        features |= {"on parties": reading.on_parties, "on the court below": reading.on_court_below}
    if reading.names_a_party:
        features |= {"impact": reading.sentiment.impact, "polarity": reading.sentiment.polarity}
        words, owners = reading.words, find_owners(reading.words).tolist()
        weight = _WORDING_WEIGHT / len(words) ** 0.5
        for word, owner, is_negated in zip(words, owners, find_negated(words).tolist(), strict=True):
            if word.isalpha():
                features[f"{WORDING}{'not ' * is_negated}{word}"] += owner * weight
        for first, second in pairwise(word for word in words if word not in ("the", "'s")):
            if second in SIGNS and first.isalpha():
                features[f"{WORDING}{first} <party>"] += SIGNS[second] * weight
    return features
