"""The sides of a caption that prints no role on appeal. Every name and case here is invented."""

import pytest

from nlp.caption import SideBasis
from nlp.caption.model import Signs
from tests.caption.test_labelled_pages import AND, ORCA, OTT, VOLL, V, read, role, sides, summary

PAIR = f"{VOLL} {V} {OTT}"
BOARD = "Board of Harbour Appeals"
SUBJECT = f"{{matter|Matter of}} {OTT}, {role('Respondent')}"
AGENCY = "counsel| FOR THE HARBOUR AUTHORITY: {lawyer|Cy Rusk}"


@pytest.mark.parametrize(
    "text",
    [
        "The defendant, Ben Ott (husband), was ordered to pay. The husband appeals, arguing error.",
        "Relator, Ben Ott, was ordered to pay for the damage to the pier.",
        "Appellant is Ben Ott and he was ordered to pay for the damage to the pier.",
        "Ott filed this original action in mandamus, and asks for a ruling.",
    ],
)
def test_the_opening_may_name_the_appellant_in_many_ways(text):
    assert sides(PAIR, text=text) == "DP"


def test_appeals_that_are_counted_are_no_ones_act():
    assert sides(PAIR, text="Ott sued. Although the two appeals differ, we hear them together.") == "PD"


@pytest.mark.parametrize(
    ("lines", "text", "expected"),
    [
        (["counsel| {lawyer|Cy Rusk} for plaintiff-appellee/cross-appellant."], "The pier fell down.", "BB"),
        ([], "Voll appeals from the judgment, and Ott cross-appeals.", "BB"),
        ([], "Both parties appeal from the judgment about the pier.", "BB"),
        ([], "Voll appeals from the judgment. Ott has not cross-appealed.", "PD"),
    ],
)
def test_a_cross_appeal_needs_no_printed_role(lines, text, expected):
    assert sides(PAIR, *lines, text=text) == expected


@pytest.mark.parametrize(
    ("court", "basis"),
    [
        ("Provincial Court of Manitoba", SideBasis.TRIAL_ORDER),
        ("United States District Court for the District of Oregon", SideBasis.TRIAL_ORDER),
        ("Supreme Court of India", SideBasis.SUPREME_COURT_ORDER),
    ],
)
def test_some_courts_always_name_first_whoever_brings_the_case(court, basis):
    first = read(f"{{party|The King}} {V} {OTT}", court=court).parties[0]
    assert (first.side, first.basis) == ("petitioner", basis)


def test_every_sign_is_kept_for_the_side_that_is_given():
    counsel = (
        "counsel| {lawyer|Cy Rusk} for the defendant.",
        "counsel| {lawyer|Di Pike} for the Commonwealth.",
    )
    state, ott = read(f"{{party|Commonwealth}} {V} {OTT}", *counsel, text="Ott appeals his sentence.").parties
    assert (state.side, ott.side) == ("defendant", "petitioner")
    assert state.signs == ott.signs == Signs(opening=1, first_counsel=1, government=1, order=-1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The respondent appeals from the order about his licence.", "P Ben Ott | D HARBOUR AUTHORITY"),
        ("The Harbour Authority appeals from the order about a licence.", "D Ben Ott | P HARBOUR AUTHORITY"),
        ("The case is before us again after a remand about a licence.", "P Ben Ott | D HARBOUR AUTHORITY"),
    ],
)
def test_an_agency_named_only_by_its_counsel_opposes_the_subject(text, expected):
    assert summary(SUBJECT, "counsel| FOR THE RESPONDENT: Pro se", AGENCY, court=BOARD, text=text) == expected


def test_counsel_name_the_litigants_where_the_caption_names_a_child():
    counsel = (
        "counsel| {lawyer|Cy Rusk} for petitioner-appellant Alder County Department of Social Services.",
        "counsel| {lawyer|Di Pike} for amicus curiae Pier Owners League.",
    )
    expected = "- K.D. | P Alder County Department of Social Services"
    assert summary("{matter|In re} {party|K.D.}", *counsel) == expected


def test_counsel_add_no_party_to_a_side_that_has_one():
    lines = f"{VOLL}, {role('Appellant')}, {V} {OTT}, {role('Appellee')}", AGENCY
    assert summary(*lines) == "P Ada Voll | D Ben Ott"


@pytest.mark.parametrize(
    "roles", [("Cross-Claimant", "Cross-Respondent"), ("Part 20 Claimant", "Part 20 Defendant")]
)
def test_a_further_claim_is_no_cross_appeal(roles):
    first = VOLL, role("Claimant"), AND, ORCA, role("Defendant")
    further = "other| And between:", ORCA, role(roles[0]), AND, VOLL, role(roles[1])
    assert sides(*first, *further, court="High Court of Kenya") == "PD"


def test_a_defendant_that_makes_a_motion_at_trial_stays_a_defendant():
    lines = VOLL, role("Claimant/Respondent"), AND, ORCA, role("Defendant/Applicant")
    assert sides(*lines, court="High Court of Kenya") == "PD"


def test_one_who_answers_a_cross_claim_stays_on_its_side():
    claim = VOLL, role("Applicant"), V, OTT, role("Respondent")
    assert sides(*claim, OTT, role("Cross-Claimant"), VOLL, role("Cross-Respondent")) == "PD"


def test_the_subject_of_a_disciplinary_matter_answers_it():
    assert sides(SUBJECT, text="This attorney disciplinary matter concerns Ott's conduct at trial.") == "D"
