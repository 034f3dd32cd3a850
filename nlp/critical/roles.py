"""What each sentence does in the opinion, in two passes.

The first reads a sentence's words and place. The second reads the first's answers for the whole opinion, so
it knows that a holding answers an argument, and that a court restates its issue when it decides it.
"""

from collections.abc import Mapping
from enum import StrEnum

import numpy as np
from scipy.special import expit

from nlp.critical.context import after, before, in_paragraph
from nlp.critical.readings import Column, ReadOpinion


class Role(StrEnum):
    POSTURE = "posture"
    ISSUE = "issue"
    ARGUMENT = "argument"
    HOLDING = "holding"
    HELPS = "helps"  # one side or the other, in the court's own voice
    KEY = "key"  # is among the few that explain the result
    APPLIES = "applies"  # the law to the facts


Roles = Mapping[Role, Column]  # probabilities

_NEAR, _FAR = 0.4, 0.85
_LEAST_SIDED = 0.1


def may_take_a_side(roles: Roles) -> list[bool]:
    """About half of the sentences plainly take none, and the models of sides save time by skipping them."""
    return list(np.maximum(roles[Role.HELPS], roles[Role.HOLDING]) >= _LEAST_SIDED)


def context_features(opinion: ReadOpinion, odds: Mapping[Role, Column]) -> dict[str, Column]:
    """From the first pass's log odds."""
    features = {"bias": np.ones(len(opinion.sentences))}
    others = in_paragraph(opinion, features["bias"])
    for role, own in odds.items():
        chance = expit(own)
        measures = {
            "odds": own / 3,
            "chance": chance,
            "behind the best": np.maximum(own - own.max(), -4) / 4,
            "rank": 1 / np.sqrt(1 + np.argsort(np.argsort(-own, kind="stable"))),
            "in all": features["bias"] * np.log1p(chance.sum()) / 2,
            "just before": before(chance, _NEAR),
            "just after": after(chance, _NEAR),
            "before": np.log1p(before(chance, _FAR)),
            "after": np.log1p(after(chance, _FAR)),
            "none yet": np.exp(-before(chance**2, 1)),
            "none to come": np.exp(-after(chance**2, 1)),
            "in the paragraph": in_paragraph(opinion, chance) / (others + 1),
            "alike": opinion.subjects.like(chance**2),
        }
        features |= {f"{role}: {name}": column for name, column in measures.items()}
    return features
