"""The paper's learned stages, with the shipped weights."""

from pathlib import Path

import numpy as np
import pytest

from nlp.arabic.findings import apply_rules
from nlp.arabic.ner import SectionWords, tag_names
from nlp.arabic.pos import tag_parts_of_speech
from nlp.arabic.sections import Part
from nlp.arabic.tree import chunks
from nlp.lexicon.arabic import normalise
from nlp.training.arabic.projection import project_relation, read_training_judgments
from nlp.training.arabic.relations import Relation, extract
from nlp.training.arabic.scoring import score_dev
from nlp.training.arabic.trees import export, new_tree
from tests.arabic.helpers import JUDGMENTS, document, found

CORPUS = Path(__file__).parents[3] / "shared" / "corpus"
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus is not beside this checkout")


def extracted(relation, findings):
    found_by_tree = extract(relation, findings.judgment.text, findings.sections)
    return [(kind, " ".join(word.text for word in words)) for kind, words in found_by_tree]


def test_the_tagger_tags_each_word_of_each_passage():
    short, empty, long = tag_parts_of_speech([normalise("قررت الحكومة في 2018 .").split(), [], ["في"] * 250])
    assert (short, empty, len(long)) == (["VERB", "NOUN", "ADP", "NUM", "PUNCT"], [], 250)


def test_the_ner_tree_tags_a_person():
    [tags] = tag_names([SectionWords(normalise("وقال السيد محمود أحمد في الجلسة").split(), Part.FACTS)])
    assert tags == ["O", "O", "B-PER", "I-PER", "O", "O"]


def test_the_judges_tree_reads_a_bench():
    findings = found(
        bench="عقدت الدائرة جلستها بالهيئة:\nرئيساً القاضي /محمود حسن سالم\nعضواً القاضي /خالد عمر يوسف"
    )
    assert extracted(Relation.JUDGES, findings) == [("judge", "محمود حسن سالم"), ("judge", "خالد عمر يوسف")]


def test_the_verdict_tree_reads_an_order():
    findings = found(order="يصدر الحكم الآتي:\n1- رفض الطعن موضوعاً.\n2- يتحمل الطاعن المصاريف.")
    assert {kind for kind, _ in extracted(Relation.VERDICT, findings)} == {"reject", "fees"}


def test_a_stored_tree_classifies_as_the_trained_one():
    random = np.random.default_rng(0)
    rows = random.integers(0, 6, (600, 3))
    classifier = new_tree(10).fit(rows, np.where(rows.sum(axis=1) + random.integers(0, 4, 600) > 9, "a", "b"))
    tree = export(classifier)
    assert [tree.classify(row) for row in rows] == list(classifier.predict(rows))
    assert len(tree.label) < classifier.tree_.node_count


def test_chunks_tolerate_a_missing_beginning():
    tags = ["I-PER", "I-PER", "B-PER", "O", "B-ORG", "I-LOC"]
    assert list(chunks(tags)) == [("PER", 0, 2), ("PER", 2, 3), ("ORG", 4, 5), ("LOC", 5, 6)]


def test_projection_labels_a_lawyer_whose_name_carries_a_conjunction():
    findings = apply_rules(document((JUDGMENTS / "palestine-cassation.txt").read_text("utf-8")))
    (excerpt, tags), *_ = project_relation(Relation.LAWYERS, findings)
    first_words = [token.text for token, tag in zip(excerpt.tokens, tags, strict=True) if tag == "B-lawyer"]
    assert first_words == normalise("نضال وموسى هبة سناء فراس").split()


@needs_corpus
def test_the_non_commercial_judgments_are_not_trained_on(monkeypatch):
    for slow_step in ("read_text", "apply_rules"):
        monkeypatch.setattr(f"nlp.training.arabic.projection.{slow_step}", str)
    assert {"نص الحكم:" in text for text in read_training_judgments(CORPUS)} == {False}


@needs_corpus
def test_the_shipped_rules_reach_the_papers_figures_and_beat_the_trees():
    f1 = {key: score for key, (score, _) in score_dev(CORPUS).items()}
    for field, paper in {"petitioner": 0.90, "defendant": 0.90, "judges": 0.90, "verdict": 0.94}.items():
        assert f1[field, "rule"] >= paper
    assert all(f1[field, "rule"] >= f1[field, "tree"] for field in ("judges", "counsel", "verdict"))
