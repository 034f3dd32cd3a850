"""Whether a sentence goes against the side that won.

Courts grant a point in set ways ("It is true that"), and then turn from it ("But"), so much of the evidence
is in the sentences around it.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy.special import expit, logit

from nlp.critical.context import after, before, in_paragraph, opens_paragraph
from nlp.critical.cues import Cue
from nlp.critical.readings import Column, ReadOpinion
from nlp.critical.roles import Role, Roles, may_take_a_side
from nlp.critical.sentences import SIGNS, Words
from nlp.critical.traits import SAYS, phrases
from nlp.linear import Features

_USUAL_SHARE = 0.12  # of the sentences that help a side, those that help the loser
_OPENING = 6  # words
_NEAR, _FAR = 0.5, 0.9


def concession_features(opinion: ReadOpinion, roles: Roles) -> Iterator[Features]:
    """Each party is read as the winner or the loser."""
    masks = {mask: "<winner>" if sign == opinion.winner else "<loser>" for mask, sign in SIGNS.items()}
    words: list[Words] = [(), *(sentence.wording.words for sentence in opinion.sentences), ()]
    for sentence, last, following, is_read in zip(
        opinion.sentences, words, words[2:], may_take_a_side(roles), strict=False
    ):
        if not is_read:
            yield {"bias": 1.0}
            continue
        yield {
            "bias": 1.0,
            **sentence.traits,
            **phrases([masks.get(word, word) for word in sentence.wording.words]),
            **{f"{SAYS}last: {word}": 0.25 for word in last[:_OPENING]},
            **{f"{SAYS}next: {word}": 0.4 for word in following[:_OPENING]},
            **{f"{SAYS}next: ^ {' '.join(following[:length])}": 0.6 for length in (1, 2)},
        }


def granted(opinion: ReadOpinion) -> Column:
    """1 for a sentence that grants a point, where the next one turns from it."""
    cues = pairwise([*(sentence.wording.cues for sentence in opinion.sentences), frozenset[Cue]()])
    return np.array([Cue.CONCEDES in own and Cue.TURNS in following for own, following in cues], float)


def result_features(opinion: ReadOpinion, roles: Roles, concession: Column) -> dict[str, Column]:
    """How much it counts that a side won. `concession` is the log odds from `concession_features`."""
    count = len(opinion.sentences)
    turns = opinion.column(lambda sentence: Cue.TURNS in sentence.wording.cues)
    paragraphs = opinion.column(lambda sentence: sentence.span.paragraph)
    features = {
        "always": np.ones(count),
        "of a mixed result": np.full(count, float(opinion.is_mixed)),
        "late": np.linspace(0, 1, count),
        "worded as a concession": concession / 2,
        "concedes": opinion.column(lambda sentence: Cue.CONCEDES in sentence.wording.cues),
        "granted": granted(opinion),
        "turns": turns,
        "history": opinion.column(lambda sentence: sentence.is_history),
        "is cited": opinion.column(lambda sentence: sentence.is_cited),
        "opens a paragraph": opens_paragraph(opinion),
        "closes a paragraph": np.diff(paragraphs, append=-1) != 0,
        "helps": logit(roles[Role.HELPS].clip(0.01, 0.99)) / 2,
        **{str(role): roles[role] for role in (Role.KEY, Role.HOLDING, Role.APPLIES, Role.ARGUMENT)},
    }
    signals = {
        "concessions": (expit(concession) - _USUAL_SHARE) * roles[Role.HELPS],
        "turns": turns,
        "harmless error": opinion.column(lambda sentence: "harmless" in sentence.wording.words),
        "arguments": roles[Role.ARGUMENT],
        "holdings": roles[Role.HOLDING],
    }
    for name, values in signals.items():
        features |= {
            f"{name} just before": before(values, _NEAR),
            f"{name} just after": after(values, _NEAR),
            f"{name} before": np.tanh(before(values, _FAR)),
            f"{name} after": np.tanh(after(values, _FAR)),
            f"{name} in the paragraph": np.tanh(in_paragraph(opinion, values)),
            f"{name} in all": np.full(count, np.tanh(values.sum() / 3)),
        }
    return {f"winner: {name}": opinion.winner * column for name, column in features.items()}
