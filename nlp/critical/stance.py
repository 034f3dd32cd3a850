"""Which side a sentence helps. Every feature is positive for the petitioner.

The first pass reads only the sentence. The second adds what the court is doing around it, because a rule such
as "hearsay may support a warrant" helps whoever wins the point for which it is stated.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from nlp.critical.context import after, along, before, in_group, in_paragraph, opens_paragraph
from nlp.critical.cues import Cue
from nlp.critical.readings import Column, Reading, ReadOpinion
from nlp.critical.roles import Role, Roles, may_take_a_side
from nlp.critical.sentences import SIGNS
from nlp.critical.sentiment import Sentiment
from nlp.critical.subjects import STEM
from nlp.critical.traits import SAYS
from nlp.linear import Features

_PHRASES_WEIGHT = 3.0
_NEAR_A_PARTY = 4  # words
_CLEAR_ARGUMENT = 0.5
_NEAR = 0.5
_SHORTEST_QUESTION = 2  # sentences that help a side
_AT_A_SENTENCE, _AT_A_PARAGRAPH, _AT_A_BREAK = 0.015, 0.075, 2.5  # how fast a ruling stops telling


def wording_features(opinion: ReadOpinion, roles: Roles) -> Iterator[Features]:
    for sentence, is_read in zip(opinion.sentences, may_take_a_side(roles), strict=True):
        yield _said(sentence, opinion) if is_read else {}


def _said(sentence: Reading, opinion: ReadOpinion) -> Features:
    """A word is read four ways: as said of a party, of the appeal, of the government and of the plaintiff."""
    wording = sentence.wording
    features: dict[str, float] = defaultdict(float)
    features |= {"on parties": wording.on_parties, "on the court below": wording.on_court_below}
    features["on the government"] = opinion.government and opinion.government * wording.on_government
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
        "replied": opinion.column(lambda sentence: sentence.wording.reply) * _last_heard(roles, arguer),
    }


def _last_heard(roles: Roles, arguer: Column) -> Column:
    """From 1 to -1, the side whose argument was last recited before each sentence."""
    arguments = np.flatnonzero(roles[Role.ARGUMENT] > _CLEAR_ARGUMENT)
    return np.append(0, np.tanh(arguer[arguments] / 2))[np.searchsorted(arguments, np.arange(len(arguer)))]


def content_features(
    opinion: ReadOpinion,
    roles: Roles,
    leaning: Column,
    signals: Mapping[str, Column],
    sentiments: Sequence[Sentiment],
) -> dict[str, Column]:
    """The sentence, and the others on its question. Who won the other questions is kept out."""
    features = {
        "leaning": leaning / 2,
        "leaning, of a holding": leaning * roles[Role.HOLDING] / 2,
        "leaning, with a party named": leaning * opinion.column(lambda s: bool(s.wording.mentions)) / 2,
        "ruling": opinion.column(lambda sentence: sentence.ruling),
        "ruling, in so many words": opinion.column(lambda s: s.ruling * (Cue.HOLDS in s.wording.cues)),
        "impact": np.array([sentiment.impact for sentiment in sentiments]),
        "polarity": np.array([sentiment.polarity for sentiment in sentiments]),
        "reply": signals["replied"],
    }
    holds = _same_question(opinion, roles)
    length = np.add(*along(roles[Role.HELPS], holds)) + _SHORTEST_QUESTION
    for name, values in signals.items():
        earlier, later = along(values, holds)
        features |= {
            f"{name} earlier on the question": np.tanh(earlier),
            f"{name} later on the question": np.tanh(later),
            f"{name} on the question": np.tanh((earlier + later) / 3),
            f"{name} on the question, by its length": 3 * (earlier + later) / length,
            f"{name} in the paragraph": np.tanh(in_paragraph(opinion, values)),
        }
    return features


def _same_question(opinion: ReadOpinion, roles: Roles) -> Column:
    """How far each sentence carries on with the question of the one before.

    Where each side wins something, the side that is helped changes at a heading, or at a paragraph that
    states an issue. It seldom changes elsewhere, so one ruling tells for a long stretch of reasoning.
    """
    opens = opens_paragraph(opinion)
    starts = np.flatnonzero(opens)
    breaks = np.sign(np.diff(opinion.column(lambda sentence: sentence.headings_before), prepend=0))
    breaks[starts] += np.maximum.reduceat(roles[Role.ISSUE], starts)
    return np.asarray(np.exp(-_AT_A_SENTENCE - _AT_A_PARAGRAPH * opens - _AT_A_BREAK * breaks))


def whole_opinion_features(
    opinion: ReadOpinion, roles: Roles, signals: Mapping[str, Column]
) -> dict[str, Column]:
    """These reach across questions, and so tell who won. The model that judges by content lacks them."""
    points = np.cumsum((roles[Role.ARGUMENT] > _CLEAR_ARGUMENT).astype(float))
    return {
        f"{name} {where}": np.tanh(column)
        for name, values in signals.items()
        for where, column in (
            ("just before", before(values, _NEAR)),
            ("just after", after(values, _NEAR)),
            ("on the point", in_group(points, values)),
            ("alike", 3 * opinion.subjects.shared(values)),
        )
    }
