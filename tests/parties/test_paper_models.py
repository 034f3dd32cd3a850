"""Every person, company and event here is invented."""

import numpy as np
import pytest

from nlp.analysis import PartyModel, Side
from nlp.annotation.stanza_models import word_vectors
from nlp.parties.extractor import entity_means, mean_by_referent, side_of
from nlp.parties.paper.masking import LONGEST, masked_sentences
from nlp.parties.steps import NOBODY, to_steps
from nlp.parties.windows import to_windows
from nlp.pipeline import compare_models
from nlp.reading import read_text
from tests.annotation.test_entities import annotated
from tests.parties.marked import analysed

OPINION = (
    "Petitioner Dara Whitcombe sued respondent Kestrel Freight Company after a collision near Toledo. "
    "Whitcombe lost at trial. Whitcombe now argues that the court should have heard from Luis Barrio. "
    "Kestrel has denied any error. Whitcombe is right."
)


def party_probabilities(model):
    return {entity.name: entity.party for entity in analysed(OPINION, model=model).entities}


def test_model_1_divides_each_count_of_subjects_by_the_greatest():
    assert party_probabilities(PartyModel.SUBJECT) == {
        "Dara Whitcombe": 1,
        "Kestrel Freight Company": 0.25,
        "Toledo": 0,
        "Luis Barrio": 0,
    }


@pytest.mark.parametrize("model", [PartyModel.SEQ2SEQ, PartyModel.MEMBER])
def test_models_2_and_3_put_the_parties_first_and_give_no_side(model):
    entities = analysed(OPINION, model=model).entities
    assert {entity.name for entity in entities[:2]} == {"Dara Whitcombe", "Kestrel Freight Company"}
    assert entities[1].party > 0.5 > entities[-1].party
    assert all(entity.side is None and entity.petitioner is None for entity in entities)


def test_the_comparison_gives_what_each_model_gives_alone():
    assert compare_models(read_text(OPINION)) == {m: analysed(OPINION, model=m).entities for m in PartyModel}


def test_every_model_accepts_a_text_with_no_entity():
    assert compare_models(read_text("We affirm.")) == dict.fromkeys(PartyModel, ())


def test_model_2_reads_the_papers_masks():
    (sentence,) = masked_sentences(annotated("Dara Whitcombe sued Kestrel Company and Luis Barrio."))
    assert (
        " ".join(sentence.words)
        == "P1$Dara$ P1$Whitcombe$ sued O1$Kestrel$ O1$Company$ and P2$Luis$ P2$Barrio$ ."
    )


def test_model_2_reads_a_long_sentence_to_its_end():
    pieces = list(
        masked_sentences(annotated("Dara Whitcombe " + "walked on and on and " * 25 + "met Luis Barrio."))
    )
    assert "Barrio" in pieces[-1].words[-2]
    assert all(len(" ".join(piece.words)) < LONGEST for piece in pieces)


def test_a_name_has_the_zero_vector_and_a_role_word_has_its_own():
    steps = to_steps(annotated("Petitioner Dara Whitcombe appeals."))
    assert word_vectors().table[steps.rows].any(axis=1).tolist() == [True, False, True, True]


def test_mask_values_lie_in_the_papers_ranges():
    steps = to_steps(annotated("Dara Whitcombe and Luis Barrio sued Kestrel Freight Company in Toledo."))
    assert steps.traits[:, 1].tolist() == [0.25, 0.5, 0.75, 1]


def test_the_windows_hold_every_step_once_and_in_order():
    steps = to_steps(annotated(" ".join([OPINION] * 9)))
    windows = to_windows(steps)
    is_step = windows.features.any(axis=-1)
    assert windows.rows[is_step].tolist() == steps.rows.tolist()
    assert windows.referents[is_step].tolist() == steps.referents.tolist()
    assert (windows.referents[~is_step] == NOBODY).all()


def test_a_very_long_opinion_is_read_in_parts_and_each_mention_counts_once(monkeypatch):
    steps = to_steps(annotated(" ".join([OPINION] * 40)))
    sizes = []

    def earliness(part):
        sizes.append(len(part.rows))
        return part.features[part.referents != NOBODY][:, -2:]

    whole = entity_means(earliness, steps)
    monkeypatch.setattr("nlp.parties.windows._WINDOWS_AT_ONCE", 5)
    assert entity_means(earliness, steps) == pytest.approx(whole)
    assert sizes[0] > 2 * max(sizes[1:])


def test_the_extractor_averages_each_entitys_mentions():
    rows = np.array([[0.9, 0.1], [0.2, 0.6], [0.5, 0.3]], np.float32)
    assert mean_by_referent(rows, np.array([0, 2, 0]), 3) == pytest.approx(
        np.array([[0.7, 0.2], [0, 0], [0.2, 0.6]])
    )


@pytest.mark.parametrize(
    ("petitioner", "defendant", "side"),
    [(0.5, 0.49, Side.PETITIONER), (0.1, 0.8, Side.DEFENDANT), (0.6, 0.6, None), (0.4, 0.4, None)],
)
def test_algorithm_7(petitioner, defendant, side):
    assert side_of(petitioner, defendant) is side
