"""Every name and case here is invented."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.front_page import Label, read_front_page
from nlp.front_page.features import encode
from nlp.front_page.labelling import NETWORK, VOCABULARY, WITHOUT_COURTS, shipped_labeller
from nlp.front_page.network import Labeller, pack
from nlp.front_page.selection import select_lines
from nlp.front_page.words import cut_words
from nlp.version import WEIGHTS
from tests.caption.layouts import document
from tests.record.opinions import FACTS

PAGE = f"""IN THE COURT OF APPEALS OF OREGON
    ADA VOLL, ) No. 21-0417
    Appellant, )
    v. ) Trial Court No. 19-CV-88
    ORCA MARINE ) Filed May 4, 2021
    TOWING, INC., )
    Appellee. )
    Appeal from the Elm County Circuit Court, Ann Tern, Judge.
    Cy Rusk, for appellant.
    Before OTT, PIKE and QUILL, Judges.
    OTT, Judge.
    {FACTS}"""


@pytest.mark.parametrize(
    ("label", "texts"),
    [
        (Label.COURT, ["COURT OF APPEALS OF OREGON"]),
        (Label.PARTY, ["ADA VOLL", "ORCA MARINE TOWING, INC"]),
        (Label.ROLE, ["Appellant", "Appellee"]),
        (Label.DOCKET, ["21-0417"]),
        (Label.DATE, ["May 4, 2021"]),
        (Label.BELOW_DOCKET, ["19-CV-88"]),
        (Label.BELOW_COURT, ["Elm County Circuit Court"]),
        (Label.BELOW_JUDGE, ["Ann Tern"]),
        (Label.LAWYER, ["Cy Rusk"]),
        (Label.JUDGE, ["OTT", "PIKE", "QUILL"]),
        (Label.AUTHOR, ["OTT"]),
    ],
)
def test_each_column_of_a_line_has_its_own_label(label, texts):
    assert [item.text for item in read_front_page(document(PAGE)).items(label)] == texts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("No. 2:23-cv-04170-JLS", ["No", "2:23-cv-04170-JLS"]),
        ("beforeLord VollLady McOtt", ["before", "Lord", "Voll", "Lady", "McOtt"]),
        ("*72Voll¹", ["72", "Voll"]),
    ],
)
def test_a_number_is_one_word_and_a_lost_line_break_parts_two(text, words):
    assert [text[start:end] for start, end in cut_words(text)] == words


def test_a_page_is_labelled_the_same_alone_and_in_a_batch():
    labeller = shipped_labeller(NETWORK)
    short, long = (
        encode([(line, cut_words(line)) for line in text.splitlines()], labeller.vocabulary)
        for text in ("ADA VOLL, Appellant,\nv.\nBEN OTT", PAGE)
    )
    alone, together = (np.asarray(labeller.network(pack(pages))) for pages in ([short], [short, long]))
    assert np.allclose(alone, together[: len(alone)], atol=1e-4)


def test_two_networks_share_a_graph_and_keep_their_own_weights():
    alone = Labeller.load(WEIGHTS / WITHOUT_COURTS, WEIGHTS / VOCABULARY)
    page = encode([(line, cut_words(line)) for line in PAGE.splitlines()], alone.vocabulary)
    second, first = (shipped_labeller(name)(page)[0] for name in (WITHOUT_COURTS, NETWORK))
    assert np.allclose(second, alone(page)[0], atol=1e-6)
    assert not np.allclose(second, first, atol=1e-4)


def test_a_vote_deep_in_the_text_is_read_and_the_text_around_it_is_not():
    text = [f"{FACTS} {FACTS}"] * 100
    lines = ["ADA VOLL v. BEN OTT", *text, "PIKE, J., concurs.", *text]
    chosen = select_lines(document("\n".join(lines)).paragraphs)
    assert 101 in chosen
    assert len(chosen) < 12


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*PAGE.split(), "\n", "\n", "¹", "İ", "(", "]", "٣", "_"]), max_size=60))
def test_runs_are_in_order_and_cover_every_word_of_a_short_page(pieces):
    page = read_front_page(document(" ".join(pieces)))
    spans = [run.span for run in page.runs]
    assert spans == sorted(spans)
    assert sum(run.words for run in page.runs) == sum(
        len(cut_words(p.text)) for p in page.document.paragraphs
    )
    assert all(0 <= run.chance <= 1.001 for run in page.runs)
