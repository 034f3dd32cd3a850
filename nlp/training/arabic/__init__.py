"""Rebuilds and measures the Arabic models. Each function imports what it needs, as training is heavy."""

from collections.abc import Iterable
from pathlib import Path


def train(corpus: Path) -> None:
    """In this order: the lexicon and the tagger feed the NER tree, whose tags feed the other three."""
    from nlp.arabic.gazetteer import WEIGHTS
    from nlp.training.arabic.lexicon import build_lexicon
    from nlp.training.arabic.projection import read_training_judgments
    from nlp.training.arabic.relations import Relation
    from nlp.training.arabic.tagger import train_tagger
    from nlp.training.arabic.trees import train_ner_tree, train_relation_tree

    build_lexicon(corpus, WEIGHTS)
    train_tagger(corpus, WEIGHTS)
    judgments = read_training_judgments(corpus)
    train_ner_tree(corpus, judgments)
    for relation in Relation:
        train_relation_tree(relation, judgments)


def features() -> dict[str, object]:
    from nlp.arabic.ner import NerFeatures

    return {"names": list(NerFeatures._fields)}


def score(corpus: Path) -> dict[str, float]:
    from nlp.training.arabic.scoring import score_dev
    from nlp.training.arabic.tagger import tagger_accuracy

    scores = {
        f"{field} F1, by {method}": f1 for (field, method), (f1, _) in sorted(score_dev(corpus).items())
    }
    scores["part-of-speech accuracy"], _ = tagger_accuracy(corpus)
    return {name: round(value, 3) for name, value in scores.items()}


def evaluate(corpus: Path) -> None:
    from nlp.training.arabic.comparison import compare_features, compare_on_judgments, compare_on_public_text
    from nlp.training.arabic.projection import read_training_judgments
    from nlp.training.arabic.scoring import score_dev
    from nlp.training.arabic.tagger import tagger_accuracy
    from nlp.training.arabic.trees import judgment_examples, public_examples

    scores = sorted(score_dev(corpus).items())
    _report("F1 on the dev judgments", (f"{f:12}{by:8}{f1:.3f}  n {n}" for (f, by), (f1, n) in scores))
    accuracy, words = tagger_accuracy(corpus)
    _report("Part-of-speech accuracy on held-out PUD documents", [f"{accuracy:.3f}  n {words}"])
    judgments = judgment_examples(read_training_judgments(corpus))
    _report(
        "NER, 13 folds of the training judgments (rule-projected labels)", compare_on_judgments(judgments)
    )
    _report("Accuracy lost without each feature, on the same folds", compare_features(judgments))
    public = public_examples(corpus, "train"), public_examples(corpus, "dev")
    _report("NER on the public corpora's dev sentences (labelled by people)", compare_on_public_text(*public))


def _report(title: str, lines: Iterable[str]) -> None:
    print(f"\nArabic: {title}")
    for line in lines:
        print(f"  {line}", flush=True)
