"""Undoing and redoing corrections, while colleagues make others."""

import random
from contextlib import suppress

import pytest
from django.urls import reverse

from cases import publishing
from cases.services import corrections
from legalsite.errors import RefusedError
from tests.site.builders import analysed_case, page_of, texts
from tests.site.correcting import ACME, CRANE, DOUBT, HALE, MR_HALE, appeal, correct, sides


@pytest.fixture
def case(owner):
    return analysed_case(owner, appeal())


@pytest.fixture
def built_upon(case, owner, teammate):
    """Ben's renaming and confirmation rest on the party that Ada added. His court does not."""
    correct(case, owner, "add_party", name="Dana Orr", side="defendant")
    correct(case, teammate, "rename", entity=4, name="Dana B. Orr")
    correct(case, teammate, "set_record", court="Westmarch")
    return correct(case, teammate, "confirm")


def in_force(case):
    return [signed.number for signed in publishing.in_force(case)]


def press(pages, case, button, value, revision=None):
    case.refresh_from_db()
    form = {button: value, "revision": revision or case.revision}
    return page_of(pages.post(reverse(f"{button}-correction", args=[case.pk]), form))


EVERY_KIND = [
    ("swap_sides", {}),
    ("set_side", {"entity": CRANE, "side": "defendant"}),
    ("set_role", {"entity": HALE, "role": "Appellant"}),
    ("rename", {"entity": ACME, "name": "Acme Freight"}),
    ("merge", {"entity": MR_HALE, "into": HALE}),
    ("add_party", {"name": "Dana Orr", "side": "defendant"}),
    ("remove_party", {"entity": CRANE}),
    ("recolour", {"paragraph": 2, "start": 59, "words": "him", "entity": ACME}),
    ("set_record", {"court": "Westmarch", "judges": ["Orwin"]}),
    ("confirm", {}),
]


def test_undoing_each_correction_brings_back_the_case_before_it(case, owner):
    states = [appeal(), *(correct(case, owner, action, **fields) for action, fields in EVERY_KIND)]
    for number in range(len(EVERY_KIND), 0, -1):
        assert [undone.number for undone in corrections.undo(case, owner, [number]).corrections] == [number]
        assert publishing.current(case) == states[number - 1]


def test_undoing_an_early_correction_leaves_the_later_ones(case, owner):
    correct(case, owner, "rename", entity=HALE, name="O. Haley")
    correct(case, owner, "set_side", entity=CRANE, side="defendant")
    correct(case, owner, "swap_sides")
    corrections.undo(case, owner, [1, 2])
    assert sides(publishing.current(case)) == {"Omar Hale": "petitioner", "Acme Corp.": "defendant"}
    assert not case.needs_review


def test_what_rests_on_a_correction_is_undone_with_it_and_redone_with_it(case, owner, built_upon):
    assert [undone.number for undone in corrections.undo(case, owner, [1]).corrections] == [1, 2, 4]
    assert (case.court, *case.review_reasons) == ("Westmarch", DOUBT)
    assert [redone.number for redone in corrections.redo(case, owner, 2).corrections] == [1, 2, 4]
    assert publishing.current(case) == built_upon


def test_undoing_a_change_of_side_that_was_made_before_a_swap_moves_the_party(case, owner):
    correct(case, owner, "set_side", entity=HALE, side="petitioner")
    assert sides(correct(case, owner, "swap_sides")) == {"Omar Hale": "defendant", "Acme Corp.": "defendant"}
    assert corrections.undo(case, owner, [1]).changed_the_case
    assert sides(publishing.current(case)) == {"Omar Hale": "petitioner", "Acme Corp.": "defendant"}


@pytest.mark.parametrize("seed", range(12))
def test_an_undo_is_as_if_that_correction_had_never_been_made_and_a_redo_restores_the_case(owner, seed):
    chance = random.Random(seed)
    choices = [
        *[("swap_sides", {})] * 6,
        *(
            ("set_side", {"entity": entity, "side": side})
            for entity in (HALE, ACME, CRANE)
            for side in ("petitioner", "defendant", "both")
        ),
        ("remove_party", {"entity": HALE}),
        ("merge", {"entity": MR_HALE, "into": ACME}),
        ("add_party", {"name": "Dana Orr", "side": "defendant"}),
    ]

    def corrected_by(steps):
        case, made = analysed_case(owner, appeal()), []
        for action, fields in steps:
            with suppress(RefusedError):
                correct(case, owner, action, **fields)
                made.append((action, fields))
        return case, made

    case, steps = corrected_by([*chance.sample(choices, 4), ("swap_sides", {})])
    whole = publishing.current(case)
    for index in range(len(steps)):
        corrections.undo(case, owner, [index + 1])
        without, _ = corrected_by(steps[:index] + steps[index + 1 :])
        assert sides(publishing.current(case)) == sides(publishing.current(without)), (steps, index)
        corrections.redo(case, owner, index + 1)
        assert publishing.current(case) == whole, (steps, index)


def test_a_swap_that_is_redone_does_not_bring_back_a_side_that_was_undone_since(case, owner):
    correct(case, owner, "set_side", entity=HALE, side="petitioner")
    correct(case, owner, "swap_sides")
    for number in (2, 1):
        corrections.undo(case, owner, [number])
    corrections.redo(case, owner, 2)
    assert sides(publishing.current(case)) == {"Omar Hale": "petitioner", "Acme Corp.": "defendant"}


@pytest.mark.parametrize("number", [2, 4])
def test_a_correction_is_not_redone_without_what_it_rests_on(case, owner, built_upon, number):
    for each in (number, 1):
        corrections.undo(case, owner, [each])
    with pytest.raises(RefusedError, match="Redo what was undone after it"):
        corrections.redo(case, owner, number)
    assert in_force(case) == [3]
    for each in (1, number):
        corrections.redo(case, owner, each)
    assert publishing.current(case) == built_upon


def test_a_redo_does_not_slip_under_a_colleagues_later_confirmation(case, owner, teammate):
    correct(case, owner, "set_side", entity=HALE, side="petitioner")
    corrections.undo(case, owner, [1])
    correct(case, teammate, "confirm")
    with pytest.raises(RefusedError, match="ben has confirmed the parties without that correction"):
        corrections.redo(case, owner, 1)


def test_an_undo_that_a_later_correction_overrules_says_so(case, owner, pages):
    for court in ("Eastmarch", "Westmarch"):
        correct(case, owner, "set_record", court=court)
    assert "Undone, but the case reads as before" in press(pages, case, "undo", 1).text_content()


def test_a_stale_page_undoes_and_redoes_nothing_and_is_shown_the_history(case, owner, teammate, pages):
    correct(case, owner, "add_party", name="Dana Orr", side="defendant")
    seen = case.revision
    correct(case, teammate, "confirm")
    for button in ("undo", "redo"):
        answer = press(pages, case, button, "1 2", seen)
        assert "nothing was saved" in answer.text_content()
        assert texts(answer.xpath("//li"))[0].startswith("Confirmed the parties and their sides. ben")
    row = pages.post(reverse("review-row", args=[case.pk]), {"undo": "2", "revision": seen})
    assert "nothing was saved" in row.text
    assert in_force(case) == [1, 2]


def test_the_page_asks_before_an_undo_takes_others_and_then_offers_redo(case, pages, built_upon):
    question = press(pages, case, "undo", 1)
    assert texts(question.xpath("//h2")) == ["Undo 3 corrections?"]
    assert texts(question.xpath("//li//bdi")) == ["ada", "ben", "ben"]
    assert in_force(case) == [1, 2, 3, 4]
    news = press(pages, case, "undo", *question.xpath("//button[@name='undo']/@value"))
    assert in_force(case) == [3]
    press(pages, case, "redo", *news.xpath("//button[@name='redo']/@value"))
    assert publishing.current(case) == built_upon
    assert (
        "Redone by ada" in texts(page_of(pages.get(reverse("corrections", args=[case.pk]))).xpath("//li"))[0]
    )


def test_a_program_can_ask_what_an_undo_would_take_and_is_refused_when_stale(case, api, built_upon):
    line = f"/api/v1/cases/{case.pk}/corrections/1"
    assert [entry["number"] for entry in api.get(f"{line}/undo/").json()] == [1, 2, 4]
    assert api.post(f"{line}/undo/", {"revision": case.revision - 1}, format="json").status_code == 409
    for body in ({"revison": case.revision}, {"revision": "soon"}, [case.revision]):
        assert api.post(f"{line}/undo/", body, format="json").status_code == 400
    assert in_force(case) == [1, 2, 3, 4]

    assert len(api.post(f"{line}/undo/", {"revision": case.revision}, format="json").json()) == 3
    assert api.post(f"{line}/redo/", {"revision": case.revision}, format="json").status_code == 409
    redone = api.post(f"{line}/redo/").json()
    assert [(each["made_by"], each["undone_by"], each["redone_by"]) for each in redone] == [
        ("ada", None, "ada"),
        *[("ben", None, "ada")] * 2,
    ]
    assert api.post(f"{line}/redo/").json() == []
