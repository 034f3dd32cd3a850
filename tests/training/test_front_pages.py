from random import Random

import pytest

from nlp.front_page import Label
from nlp.training.front_page.damage import damaged
from nlp.training.front_page.pages import Piece, labels_of, line_of, text_of, wrapped
from nlp.training.front_page.recombine import recombined
from nlp.training.front_page.sources import invented_pages, labelled_page, line_id, projected_preamble
from nlp.training.front_page.stock import Stock
from tests.caption.layouts import document

PAGES = list(invented_pages())


def parties_begun(lines):
    return sum(p.label is Label.PARTY and p.begins and p.has_words for line in lines for p in line)


def test_no_invented_page_has_markup_left_in_it():
    assert len(PAGES) > 500
    assert not [text for page in PAGES for line in page.lines if "{party" in (text := text_of(line))]


def test_a_wrapped_name_begins_only_once():
    line = line_of(
        "ORCA MARINE TOWING, INC., Appellee", Piece.of("", "party"), [(26, 34, Piece.of("", "role"))]
    )
    lines = list(wrapped(line, 13))
    assert [text_of(part) for part in lines] == ["ORCA MARINE", "TOWING,", "INC.,", "Appellee"]
    assert parties_begun(lines) == 1


@pytest.mark.parametrize("seed", range(3))
def test_damage_neither_adds_nor_loses_a_party(seed):
    random = Random(seed)
    for page in PAGES[seed::5]:
        assert parties_begun(damaged(list(page.lines), random)) == parties_begun(page.lines)


def test_a_recombined_page_keeps_a_caption_and_is_the_same_for_the_same_seed():
    stock = Stock(PAGES, [], ["harbour", "dues", "safe", "berth"])
    for page in PAGES[::10]:
        first, second = (recombined(page.lines, stock, Random(7)) for _ in range(2))
        assert first == second
        assert bool(parties_begun(first)) == bool(parties_begun(page.lines))


def test_stored_labels_follow_their_lines_and_are_dropped_if_the_text_changes():
    stored = {line_id(0, "ADA VOLL"): ["party"]}
    moved = labelled_page(document("FILED\nADA VOLL"), stored, is_court_file=True)
    assert [labels_of(line) for line in moved.lines] == [{Label.PROSE}, {Label.PARTY}]
    assert labelled_page(document("ADA VOLLE"), stored, is_court_file=True) is None


def test_a_projected_name_is_certain_and_the_address_after_it_is_left_open():
    text = "1. Kavya Rao, Mill Road\nVersus"
    page = projected_preamble(document(text), {"text": text, "spans": [[3, 23, "petitioner"]]})
    name, address = page.lines[0][1:3]
    assert (name.text, name.label, name.begins) == ("Kavya Rao", Label.PARTY, True)
    assert {Label.PARTY, Label.ADDRESS} <= address.labels
