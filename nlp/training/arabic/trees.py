"""Trains the NER tree and the three relation trees."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeClassifier

from nlp.arabic.findings import ArabicFindings
from nlp.arabic.gazetteer import WEIGHTS
from nlp.arabic.ner import NER_TREE, SectionWords, ner_features
from nlp.arabic.sections import Part
from nlp.arabic.tree import Tree, load_tree
from nlp.training.arabic.corpus import read_named_sentences
from nlp.training.arabic.projection import project_names, project_relation
from nlp.training.arabic.relations import Relation, relation_features

_WORDS_PER_NER_LEAF = 20
_WORDS_PER_RELATION_LEAF = 2  # as in Weka's J48, which the paper uses


@dataclass(frozen=True, slots=True)
class Examples:
    """A row of features for each word, its tag, and the number of the judgment or sentence it is from."""

    rows: NDArray[np.int64]
    tags: NDArray[np.str_]
    sources: NDArray[np.int64]


def new_tree(words_per_leaf: int = _WORDS_PER_RELATION_LEAF) -> DecisionTreeClassifier:
    return DecisionTreeClassifier(criterion="entropy", min_samples_leaf=words_per_leaf, random_state=0)


def new_ner_tree() -> DecisionTreeClassifier:
    return new_tree(_WORDS_PER_NER_LEAF)


def public_examples(corpus: Path, split: str) -> Examples:
    """News and encyclopedia sentences are running text, like a judgment's facts."""
    sentences = read_named_sentences(corpus, split)
    return _ner_examples(
        [[(SectionWords([w for w, _ in s], Part.FACTS), [tag for _, tag in s])] for s in sentences]
    )


def judgment_examples(judgments: Sequence[ArabicFindings]) -> Examples:
    return _ner_examples([project_names(found) for found in judgments])


def _ner_examples(sources: Sequence[Sequence[tuple[SectionWords, list[str]]]]) -> Examples:
    features = ner_features([words for source in sources for words, _ in source])
    tagged = [(tag, number) for number, source in enumerate(sources) for _, tags in source for tag in tags]
    tags, numbers = zip(*tagged, strict=True)
    return Examples(np.array([row for rows in features for row in rows]), np.array(tags), np.array(numbers))


def train_ner_tree(corpus: Path, judgments: Sequence[ArabicFindings]) -> None:
    parts = public_examples(corpus, "train"), judgment_examples(judgments)
    rows, tags = np.concatenate([p.rows for p in parts]), np.concatenate([p.tags for p in parts])
    _save(NER_TREE, new_ner_tree().fit(rows, tags))


def train_relation_tree(relation: Relation, judgments: Sequence[ArabicFindings]) -> None:
    rows, tags = [], []
    for found in judgments:
        labelled = project_relation(relation, found)
        features = relation_features(relation, found.judgment.text, [excerpt for excerpt, _ in labelled])
        rows += [row for excerpt_rows in features for row in excerpt_rows]
        tags += [tag for _, excerpt_tags in labelled for tag in excerpt_tags]
    _save(relation, new_tree().fit(rows, tags))


def export(classifier: DecisionTreeClassifier) -> Tree:
    """Without the splits whose leaves all agree, which are most of those that scikit-learn grows."""
    grown = classifier.tree_
    labels = [str(label) for label in classifier.classes_[grown.value[:, 0].argmax(axis=1)]]
    tree = Tree([], [], [], [], [])
    columns: tuple[list[int] | list[float] | list[str], ...] = (
        tree.feature,
        tree.threshold,
        tree.left,
        tree.right,
        tree.label,
    )

    def copy(node: int) -> int:
        at = len(tree.label)
        tree.feature.append(int(grown.feature[node]))
        tree.threshold.append(float(grown.threshold[node]))
        tree.left.append(-1)
        tree.right.append(-1)
        tree.label.append(labels[node])
        if grown.children_left[node] >= 0:
            tree.left[at], tree.right[at] = copy(grown.children_left[node]), copy(grown.children_right[node])
            if len(tree.label) == at + 3 and tree.label[-1] == tree.label[-2]:
                tree.left[at], tree.right[at], tree.label[at] = -1, -1, tree.label[-1]
                for column in columns:
                    del column[at + 1 :]
        return at

    copy(0)
    return tree


def _save(name: str, classifier: DecisionTreeClassifier) -> None:
    stored = json.dumps(asdict(export(classifier)), separators=(",", ":"))
    (WEIGHTS / f"{name}.json").write_text(stored + "\n", encoding="utf-8")
    load_tree.cache_clear()
