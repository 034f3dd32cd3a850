from math import log

import numpy as np
import pytest

from nlp.critical.bags import mention_bags, sentence_bag
from nlp.critical.loaded_words import LoadedWords
from nlp.critical.network import Classifier
from nlp.critical.sentences import DEFENDANT, PETITIONER
from nlp.critical.sentiment import (
    FourClass,
    Sentiment,
    impact_on_petitioner,
    rate_chosen,
    rate_sentences,
    shipped_raters,
)
from nlp.keras_runtime import tf
from nlp.training.critical.classifiers import FourClassTrainer, Sampling, resample
from nlp.training.critical.losses import cross_entropy, polarity_loss
from tests.critical.marked import wording

# For lose-negative, lose-positive, win-negative and win-positive.
LOGITS = tf.math.log([[0.1, 0.2, 0.3, 0.4]])


@pytest.mark.parametrize(
    ("target", "weight", "expected"),
    [
        ([0, 0, 0, 1], 4, 1.670691),  # 4(0.105361 + 0.223144) + 0.356675
        ([0, 0, 0, 1], 1, 0.685179),  # 0.105361 + 0.223144 + 0.356675
        ([1, 0, 0, 0], 4, 3.693146),  # 0.223144 + 4(0.356675 + 0.510826)
        ([0, 1, 0, 0], 8, 7.045365),  # 0.105361 + 8(0.356675 + 0.510826)
    ],
)
def test_the_polarity_loss_against_values_worked_out_apart(target, weight, expected):
    [loss] = polarity_loss(weight)(tf.constant([target], tf.float32), LOGITS).numpy()
    assert loss == pytest.approx(expected, abs=1e-4)


def test_cross_entropy_sums_the_classes_that_may_be_true():
    targets = tf.constant([[0, 1, 0, 0], [0, 0, 1, 1]], tf.float32)
    assert cross_entropy(targets, LOGITS).numpy() == pytest.approx([-log(0.2), -log(0.7)], abs=1e-4)


def test_the_loss_of_a_sure_answer_is_nothing_if_right_and_finite_if_wrong():
    targets, sure = tf.constant([[0, 0, 0, 1], [1, 0, 0, 0]], tf.float32), tf.constant([[0, 0, 0, 99.0]])
    right, wrong = polarity_loss(4)(targets, sure).numpy()
    assert right == pytest.approx(0, abs=1e-4)
    assert 50 < wrong < 100


@pytest.mark.parametrize(
    ("ratings", "impact"),
    [
        ([(PETITIONER, -1), (DEFENDANT, 1), (DEFENDANT, 1)], -1),  # the paper's example
        ([(PETITIONER, 1), (PETITIONER, 0)], 0.25),
        ([(DEFENDANT, -1)], 0.5),
        ([(PETITIONER, 1), (DEFENDANT, 1)], 0),
        ([], 0),
    ],
)
def test_impact(ratings, impact):
    assert impact_on_petitioner(ratings) == impact


def test_a_sentence_without_impact_is_in_no_class():
    nobody, guilty, wronged = rate_sentences(
        [
            wording("The statute was passed in 1970."),
            wording("The jury convicted {P|Hale} of murdering his neighbor."),
            wording("{P|Hale} has shown that {P|he} is entitled to relief."),
        ],
        shipped_raters(),
    )
    assert nobody == Sentiment(0, ())
    assert guilty.impact < 0 < wronged.impact
    assert guilty.polarity < 0 < wronged.polarity
    assert sum(guilty.classes) == pytest.approx(1)


def test_a_loaded_word_counts_by_its_kind():
    stole, lied, won, not_lied = (
        LoadedWords(wording(f"{{P|Hale}} {verb}.")).around(0).tolist()
        for verb in ("stole", "lied", "prevailed", "never lied")
    )
    assert stole == lied
    assert won != lied != not_lied


def test_only_the_chosen_sentences_are_rated():
    guilty = wording("The jury convicted {P|Hale} of murdering his neighbor.")
    skipped, rated = rate_chosen([guilty, guilty], np.array([False, True]), shipped_raters())
    assert skipped == Sentiment()
    assert rated.impact < 0


def test_party_sentiment_reads_the_same_whichever_side_is_which():
    one, other = wording("{P|Hale} defrauded {D|Acme}."), wording("{D|Acme} defrauded {P|Hale}.")
    for bag, mirrored in zip(
        mention_bags(one, one.mentions), mention_bags(other, other.mentions), strict=True
    ):
        assert bag.terms == mirrored.terms
        assert bag.numbers == pytest.approx(mirrored.numbers)


def test_resampling_evens_the_classes():
    labels = list("aaaaabb")
    over, under = resample(labels, Sampling.OVER), resample(labels, Sampling.UNDER)
    assert (list(over[:5]), sorted(over[5:])) == ([1] * 5, [2, 3])
    assert (sorted(under[:5]), list(under[5:])) == ([0, 0, 0, 1, 1], [1, 1])


def test_a_model_learns_four_classes_and_is_the_same_once_saved(tmp_path):
    verbs = dict(zip(FourClass, ("stole", "pleaded", "waited", "prevailed"), strict=True))
    rated = [(sentence_bag(wording(f"{{P|Hale}} {verb}.")), name) for name, verb in verbs.items()]
    bags = [bag for bag, _ in rated]
    helping = [rated[0], rated[3]]

    model = FourClassTrainer(rated * 2, helping).fit(polarity_loss(4), Sampling.OVER)
    model.save(tmp_path / "model.npz")

    assert list(model(bags).argmax(axis=1)) == list(FourClass)
    assert np.allclose(Classifier.load(tmp_path / "model.npz")(bags), model(bags), atol=0.01)
