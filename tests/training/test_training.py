"""Every person, company and event here is invented."""

import math

import numpy as np
import pytest

from nlp.annotation.stanza_models import word_vectors
from nlp.features import FeatureSet
from nlp.parties.extractor import entity_means
from nlp.parties.network import PartyNetwork, Predictor, Shape
from nlp.parties.steps import NOBODY
from nlp.parties.windows import to_windows
from nlp.training import cli, networks
from nlp.training.corpus import CorpusOpinion
from nlp.training.examples import example_of, without_roles
from nlp.training.labels import label, litigants_of
from nlp.training.linear import fit_ranker

OPINION = CorpusOpinion(
    id="invented",
    head="KESTREL FREIGHT COMPANY, Plaintiff-Appellee,\nv.\nDARA WHITCOMBE, Defendant-Appellant.",
    body="Appellant Dara Whitcombe lost to Kestrel. Luis Barrio testified. The defendant doubts Barrio.",
    parties=(),
    judges=(),
)


@pytest.fixture(scope="module")
def labelled():
    return label(OPINION.uncaptioned(), litigants_of(OPINION))


def test_the_captions_sides_are_projected_onto_names_and_role_words(labelled):
    names = [referent.name for referent in labelled.annotations.referents]
    assert dict(zip(names, labelled.targets.tolist(), strict=True)) == {
        "Dara Whitcombe": [1, 0],
        "Kestrel": [0, 1],
        "Luis Barrio": [0, 0],
        "Appellant": [1, 0],
        "Defendant": [1, 0],
    }


def test_a_caption_that_only_orders_its_names_gives_no_labels():
    opinion = CorpusOpinion(
        "invented", "Court of Appeals of Westmarch\nKESTREL CO. v. WHITCOMBE", "Affirmed.", (), ()
    )
    assert litigants_of(opinion) is None


def test_hiding_the_roles_leaves_names_in_their_place(labelled):
    steps = without_roles(example_of(labelled)).steps
    assert steps.referents[steps.referents != NOBODY].tolist() == [0, 1, 2, 0, 2]
    assert not steps.flag("appellant").any()
    assert steps.flag("sentence").sum() == 3


def test_a_network_learns_its_examples(labelled, monkeypatch):
    monkeypatch.setattr(networks, "_BATCH_WINDOWS", 4)
    example = example_of(labelled)
    network = networks.fit([example] * 16, Shape(outputs=2, units=8, layers=1), epochs=60, unroll=False)
    assert (entity_means(Predictor(network), example.steps) > 0.5).tolist() == (example.targets > 0).tolist()


def test_an_opinions_result_does_not_depend_on_the_rest_of_its_batch(labelled):
    network = PartyNetwork(Shape(outputs=2, units=8), word_vectors().table)
    own = to_windows(example_of(labelled).steps)
    other = to_windows(without_roles(example_of(labelled)).steps)
    alone = network((own.rows, own.features, own.referents, np.array([0], np.int32)))
    strangers = np.where(other.referents == NOBODY, NOBODY, other.referents + 10)
    batch = [(own.rows, other.rows), (own.features, other.features), (own.referents, strangers)]
    together = network((*map(np.concatenate, batch), np.array([0, 1], np.int32)))
    assert np.asarray(together)[: len(alone)] == pytest.approx(np.asarray(alone), abs=1e-5)


def test_the_ranker_finds_the_odds_of_a_feature():
    near_wins, far_wins = [({"near": 1}, True), ({}, False)], [({"near": 1}, False), ({}, True)]
    ranker = fit_ranker([near_wins] * 3 + [far_wins], FeatureSet(frozenset({"near"})), penalty=0)
    assert ranker.weights["near"] == pytest.approx(math.log(3), abs=0.01)


def test_an_unknown_step_is_refused_with_the_choices(tmp_path, capsys):
    with pytest.raises(SystemExit):
        cli.train(["everything", "--corpus", str(tmp_path)])
    assert "choose from front-page, certainty" in capsys.readouterr().err


def test_a_folder_that_is_no_corpus_is_named(tmp_path):
    with pytest.raises(SystemExit, match="has no en/train"):
        cli.train(["given-names", "--corpus", str(tmp_path)])
