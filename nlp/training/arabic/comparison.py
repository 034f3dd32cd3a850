"""Repeats the paper's comparison of NER classifiers (Table 2.4) and of features (Table 2-5)."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder
from sklearn.svm import LinearSVC

from nlp.arabic.ner import NerFeatures
from nlp.training.arabic.trees import Examples, new_ner_tree, new_tree

_FOLDS = 13
_NOMINAL = [NerFeatures._fields.index(name) for name in ("paragraph_id", "pos_tag", "previous_pos_tag")]
_PAPER_F1 = {"maximum entropy": 0.614, "SVM": 0.585, "decision tree": 0.868, "nearest neighbour": 0.846}
_PAPER_LOSS = (0.056, 0.020, 0.082, 0.034, 0.016, 0.048)  # in the order of NerFeatures
_PUBLIC_WORDS = 60_000  # nearest neighbour compares every pair of words


def _classifiers(tree: Callable[[], Any]) -> dict[str, Any]:
    """Like Weka's defaults: one-hot nominal features, scaled numbers, a linear kernel, one neighbour."""
    others = LogisticRegression(max_iter=1000), LinearSVC(), KNeighborsClassifier(1)
    spread = OneHotEncoder(handle_unknown="ignore", sparse_output=False), _NOMINAL
    entropy, svm, neighbour = (
        make_pipeline(make_column_transformer(spread, remainder=MinMaxScaler()), other) for other in others
    )
    return dict(zip(_PAPER_F1, (entropy, svm, tree(), neighbour), strict=True))


def compare_on_judgments(examples: Examples) -> Iterator[str]:
    for name, classifier in _classifiers(new_tree).items():
        predicted = _cross_validate(classifier, examples)
        yield f"{_row(name, examples.tags, predicted)}  paper {_PAPER_F1[name]:.3f}"


def compare_on_public_text(train: Examples, dev: Examples) -> Iterator[str]:
    sample = np.random.default_rng(0).permutation(len(train.tags))[:_PUBLIC_WORDS]
    for name, classifier in _classifiers(new_ner_tree).items():
        yield _row(name, dev.tags, classifier.fit(train.rows[sample], train.tags[sample]).predict(dev.rows))


def compare_features(examples: Examples) -> Iterator[str]:
    """The accuracy that the tree loses when each feature is set to zero."""
    accuracy = np.mean(_cross_validate(new_tree(), examples) == examples.tags)
    for column, (name, paper) in enumerate(zip(NerFeatures._fields, _PAPER_LOSS, strict=True)):
        rows = examples.rows.copy()
        rows[:, column] = 0
        predicted = _cross_validate(new_tree(), Examples(rows, examples.tags, examples.sources))
        yield f"{name:20}{accuracy - np.mean(predicted == examples.tags):.3f}  paper {paper:.3f}"


def _cross_validate(classifier: Any, examples: Examples) -> NDArray[np.str_]:
    """No judgment has words on both sides of a fold."""
    folds = GroupKFold(_FOLDS).split(examples.rows, groups=examples.sources)
    return np.array(cross_val_predict(classifier, examples.rows, examples.tags, cv=folds))


def _row(name: str, gold: NDArray[np.str_], predicted: NDArray[np.str_]) -> str:
    """The paper's figures are weighted over all tags, O included; the last leaves O out."""
    precision, recall, f1, _ = precision_recall_fscore_support(
        gold, predicted, average="weighted", zero_division=0
    )
    names = sorted(set(gold) - {"O"})
    names_f1 = precision_recall_fscore_support(gold, predicted, labels=names, average="micro")[2]
    return f"{name:20}P {precision:.3f}  R {recall:.3f}  F1 {f1:.3f}  names only {names_f1:.3f}"
