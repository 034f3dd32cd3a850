"""Fits and stores the linear models of `nlp.linear`."""

import json
import logging
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from nlp.features import FeatureSet
from nlp.linear import Features, Linear
from nlp.version import WEIGHTS

log = logging.getLogger(__name__)

Choice = Sequence[tuple[Features, bool]]  # the options, and whether each is right


def fit_classifier(
    rows: Sequence[tuple[Features, bool]], declared: FeatureSet, looseness: float = 1.0
) -> Linear:
    """Logistic regression. A feature must supply the bias."""
    names = DictVectorizer()
    table = names.fit_transform([features for features, _ in rows])
    model = LogisticRegression(C=looseness, fit_intercept=False, max_iter=2000)
    return _linear(declared, names, model.fit(table, [is_true for _, is_true in rows]).coef_[0])


def fit_ranker(choices: Sequence[Choice], declared: FeatureSet, penalty: float = 1.0) -> Linear:
    """Maximises the share of a softmax that falls on the right options, of which there may be several."""
    choices = [choice for choice in choices if any(is_right for _, is_right in choice)]
    names = DictVectorizer()
    table = names.fit_transform([features for choice in choices for features, _ in choice])
    is_right = np.array([is_right for choice in choices for _, is_right in choice])
    group = np.repeat(np.arange(len(choices)), [len(choice) for choice in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(table @ weights, -40, 40))
        total, right = np.bincount(group, odds), np.bincount(group, odds * is_right)
        slope = table.T @ (odds / total[group] - odds * is_right / right[group])
        return np.log(total / right).sum() + penalty * weights @ weights / 2, slope + penalty * weights

    return _linear(declared, names, minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x)


def _linear(declared: FeatureSet, names: DictVectorizer, weights: np.ndarray) -> Linear:
    fitted = {str(name): round(float(w), 3) for name, w in zip(names.feature_names_, weights, strict=True)}
    declared.check_declared(fitted)
    return Linear(fitted, declared)


def save(group: str, models: Mapping[str, Linear]) -> None:
    stored = {}
    for name, model in models.items():
        if unmet := sorted(model.declared.required - model.weights.keys()):
            log.warning("%s: no example had these features, so they weigh 0: %s", name, unmet)
        stored[name] = {**model.weights, **dict.fromkeys(unmet, 0.0)}
    (WEIGHTS / f"{group}.json").write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")
