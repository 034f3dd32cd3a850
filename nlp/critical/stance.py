"""Which side a sentence helps. Every feature is positive for the petitioner.

The first pass reads only the sentence. The second adds what the court is doing around it, because a rule such
as "hearsay may support a warrant" helps whoever wins the point for which it is stated.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from nlp.critical.context import after, before, in_group, in_paragraph, under_heading
from nlp.critical.cues import Cue
from nlp.critical.readings import Column, Reading, ReadOpinion
from nlp.critical.roles import Role, Roles
from nlp.critical.sentences import SIGNS
from nlp.critical.sentiment import Sentiment
from nlp.critical.subjects import STEM
from nlp.critical.traits import SAYS
from nlp.linear import Features

_PHRASES_WEIGHT = 3.0
_NEAR_A_PARTY = 4  # words
_CLEAR_ARGUMENT = 0.5
_NEAR, _FAR = 0.5, 0.9


def wording_features(sentence: Reading, opinion: ReadOpinion) -> Features:
    """A word is read four ways: as said of a party, of the appeal, of the government and of the plaintiff."""
    wording = sentence.wording
    features: dict[str, float] = defaultdict(float)
    features |= {"on parties": wording.on_parties, "on the court below": wording.on_court_below}
    weight = _PHRASES_WEIGHT / (len(wording.words) + 4) ** 0.5
    told = [
        (
            "<party>" if word in SIGNS else f"{'not ' * is_negated}{word[:STEM]}",
            owner * bool(wording.mentions),
        )
        for word, owner, is_negated in zip(wording.words, wording.owners, wording.negated, strict=True)
        if word in SIGNS or (word.isalpha() and word != "the")
    ]
    for word, owner in dict(told).items():
        if owner:
            features[f"{SAYS}of a party: {word}"] = owner * weight
        features[f"{SAYS}of the appeal: {word}"] = weight
        if opinion.government:
            features[f"{SAYS}of the government: {word}"] = opinion.government * weight / 2
        if opinion.plaintiff:
            features[f"{SAYS}of the plaintiff: {word}"] = opinion.plaintiff * weight / 2
    for (first, _), (second, owner) in pairwise(told):
        if owner:
            features[f"{SAYS}of a party: {first} {second}"] = owner * weight
        features[f"{SAYS}of the appeal: {first} {second}"] = weight * 0.7
    for at in (at for at, (word, _) in enumerate(told) if word == "<party>"):
        for word, _ in told[max(at - _NEAR_A_PARTY, 0) : at]:
            features[f"{SAYS}before a party: {word}"] += told[at][1] * weight
        for word, _ in told[at + 1 : at + 1 + _NEAR_A_PARTY]:
            features[f"{SAYS}after a party: {word}"] += told[at][1] * weight
    return {name: value for name, value in features.items() if value}


def side_signals(opinion: ReadOpinion, roles: Roles, leaning: Column, arguer: Column) -> dict[str, Column]:
    """What each sentence tells the others. `leaning` and `arguer` are the earlier models' log odds."""
    return {
        "voiced": roles[Role.HELPS] * np.tanh(leaning / 2),
        "held": roles[Role.HOLDING] * np.tanh(leaning / 2),
        "ruled": roles[Role.HELPS] * opinion.column(lambda sentence: sentence.ruling),
        "argued": roles[Role.ARGUMENT] * np.tanh(arguer / 2),
    }


def setting_features(
    opinion: ReadOpinion,
    roles: Roles,
    leaning: Column,
    signals: Mapping[str, Column],
    sentiments: Sequence[Sentiment],
) -> dict[str, Column]:
    """The sentence, and those near it or on its subject."""
    points = np.cumsum((roles[Role.ARGUMENT] > _CLEAR_ARGUMENT).astype(float))
    features = {
        "leaning": leaning / 2,
        "leaning, of a holding": leaning * roles[Role.HOLDING] / 2,
        "leaning, with a party named": leaning * opinion.column(lambda s: bool(s.wording.mentions)) / 2,
        "ruling": opinion.column(lambda sentence: sentence.ruling),
        "ruling, in so many words": opinion.column(lambda s: s.ruling * (Cue.HOLDS in s.wording.cues)),
        "impact": np.array([sentiment.impact for sentiment in sentiments]),
        "polarity": np.array([sentiment.polarity for sentiment in sentiments]),
    }
    for name, values in signals.items():
        sums = {
            "just before": before(values, _NEAR),
            "just after": after(values, _NEAR),
            "before": before(values, _FAR),
            "after": after(values, _FAR),
            "in the paragraph": in_paragraph(opinion, values),
            "on the point": in_group(points, values),
            "alike": 3 * opinion.subjects.shared(values),
        }
        features |= {f"{name} {where}": np.tanh(column) for where, column in sums.items()}
    return features


def whole_opinion_features(opinion: ReadOpinion, signals: Mapping[str, Column]) -> dict[str, Column]:
    """These mostly tell who won, so they are kept from the model that is to judge by content."""
    return {
        f"{name} {where}": np.tanh(column)
        for name, values in signals.items()
        for where, column in (
            ("under the heading", under_heading(opinion, values) / 2),
            ("in all", (values.sum() - values) / 4),
        )
    }
