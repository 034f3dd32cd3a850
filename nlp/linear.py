"""Small linear models over named features, stored as JSON that a person can read."""

import json
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, filterfalse, repeat
from operator import mul
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from nlp.features import FEATURES, FeatureError, FeatureSet
from nlp.version import WEIGHTS

Features = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Linear:
    weights: Mapping[str, float]
    declared: FeatureSet

    def score(self, features: Features) -> float:
        if not features.keys() <= self.weights.keys():
            self.declared.check_declared(filterfalse(self.weights.__contains__, features))
        return float(sum(map(mul, map(self.weights.get, features, repeat(0.0)), features.values())))

    def probability(self, features: Features) -> float:
        return (1 + math.tanh(self.score(features) / 2)) / 2


def score_rows(models: Sequence[Linear], rows: Iterable[Features]) -> NDArray[np.float64]:
    """Each model's scores for all the rows. A name is checked and looked up once, however often it is met."""
    names: defaultdict[str, int] = defaultdict(count().__next__)
    places, values, ends = array("i"), array("d"), [0]
    for row in rows:
        places.fromlist([*map(names.__getitem__, row)])
        values.fromlist([*row.values()])
        ends.append(len(places))
    for declared in {model.declared for model in models}:
        declared.check_declared(names)
    table = csr_array((np.array(values), np.array(places), ends), shape=(len(ends) - 1, len(names)))
    weights = (np.fromiter(map(model.weights.get, names, repeat(0.0)), float) for model in models)
    return np.array([table @ own for own in weights])


def logit(probability: float) -> float:
    bounded = min(max(probability, 1e-3), 1 - 1e-3)
    return math.log(bounded / (1 - bounded))


@cache
def shipped_models(group: str) -> dict[str, Linear]:
    return load_models(WEIGHTS / f"{group}.json", FEATURES[group])


def load_models(path: Path, declared: Mapping[str, FeatureSet]) -> dict[str, Linear]:
    stored = json.loads(path.read_text(encoding="utf-8"))
    for name, features in declared.items():
        try:
            features.check_weights(stored.get(name, ()))
        except FeatureError as error:
            raise FeatureError(f"{path.name}, {name}: {error} Train it again.") from None
    return {name: Linear(stored[name], features) for name, features in declared.items()}
