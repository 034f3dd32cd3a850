"""Names that the model cut in two. Every name and case here is invented."""

from dataclasses import replace

import pytest

from nlp.front_page import FrontPage, Label
from tests.caption.labelled import front_page, marked_page
from tests.caption.test_labelled_pages import AND, KENYA, ORCA, OTT, VOLL, V, read, role, summary


def names(*lines, printed="Appellants", **rest):
    """Those before the "v."."""
    return [p.name for p in read(*lines, role(printed), V, OTT, role("Appellee"), **rest).parties][:-1]


def test_in_a_list_with_semicolons_the_end_of_a_line_parts_nothing():
    lines = f"{VOLL}; {ORCA}; {{party|Cyril James}}", "{party|Hest Rusk}; {party|Di Pike},"
    assert names(*lines) == ["Ada Voll", "Orca Bank", "Cyril James Hest Rusk", "Di Pike"]


def test_names_may_stand_one_to_a_line():
    assert names(VOLL, "{party|Cy Rusk}", "{party|Di Pike}") == ["Ada Voll", "Cy Rusk", "Di Pike"]


def test_two_lines_are_one_name_if_the_text_says_them_together():
    lines = "{party|Alder Neighborhood}", f"{{party|Renewal Initiative}} and {VOLL}"
    text = "The Alder Neighborhood Renewal Initiative bought the pier from the county in the spring."
    assert names(*lines, text=text) == ["Alder Neighborhood Renewal Initiative", "Ada Voll"]


def test_one_word_above_a_company_is_its_first_if_the_role_is_singular():
    assert names("{party|TARN}", "{party|GOLDFIELDS (PTY) LTD}", printed="Appellant") == [
        "TARN GOLDFIELDS (PTY) LTD"
    ]


def test_a_number_in_a_list_stands_for_one_party():
    lines = "(1) {party|Royal} & {party|Alder Insurance plc}", f"(2) {ORCA}", f"(3) {VOLL}"
    assert names(*lines) == ["Royal & Alder Insurance plc", "Orca Bank", "Ada Voll"]


def test_a_state_and_its_department_are_one_party():
    line = f"{{party|State of Oregon}}, {{party|Department of Health}}, and {VOLL}"
    assert names(line) == ["State of Oregon, Department of Health", "Ada Voll"]


@pytest.mark.parametrize("fragment", ["LLC", "U."])
def test_a_fragment_of_a_name_is_no_party(fragment):
    assert names(f"{VOLL}; {{party|{fragment}}}; {ORCA}") == ["Ada Voll", "Orca Bank"]


def test_an_and_between_two_applicants_parts_no_sides():
    lines = VOLL, AND, OTT, role("Applicants"), AND, ORCA, role("Respondent")
    assert summary(*lines, court=KENYA) == "P Ada Voll | P Ben Ott | D Orca Bank"


def test_a_name_does_not_go_on_past_the_role_that_closes_it():
    page = front_page(marked_page("detail| {party|ORCA}, {role|Defendant}.\ndetail| {party|CV 28-417}"))
    runs = [*page.runs[:-1], replace(page.runs[-1], begins=False)]
    assert FrontPage(page.document, runs).items(Label.PARTY)[0].text == "ORCA"


@pytest.mark.parametrize(("printed", "expected"), [("Appellant", []), ("Appellants", ["Elm County"])])
def test_a_body_after_an_office_is_a_party_only_under_a_plural_role(printed, expected):
    assert names(f"{VOLL}, Sheriff, {{party|Elm County}},", printed=printed) == ["Ada Voll", *expected]
