"""Small linear models over named features, stored as JSON that a person can read."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from nlp.version import WEIGHTS

Features = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Linear:
    weights: Mapping[str, float]

    def score(self, features: Features) -> float:
        return sum(self.weights.get(name, 0.0) * value for name, value in features.items())

    def probability(self, features: Features) -> float:
        return (1 + math.tanh(self.score(features) / 2)) / 2


def logit(probability: float) -> float:
    bounded = min(max(probability, 1e-3), 1 - 1e-3)
    return math.log(bounded / (1 - bounded))


@cache
def shipped_models(group: str) -> dict[str, Linear]:
    stored = json.loads((WEIGHTS / f"{group}.json").read_text(encoding="utf-8"))
    return {name: Linear(weights) for name, weights in stored.items()}
