"""From a page's labels to its parties and sides. Every name and case here is invented."""

import random
from dataclasses import replace

import pytest

from nlp.caption import SideBasis, read_caption
from nlp.front_page import FrontPage, Label
from nlp.training.front_page.sources import invented_pages
from tests.caption.labelled import front_page, marked_page
from tests.caption.layouts import BODY, LETTERS

VOLL, OTT, ORCA, RUSK = "{party|Ada Voll}", "{party|Ben Ott}", "{party|Orca Bank}", "{party|Cy Rusk}"
V, AND = "{versus|v.}", "{versus|and}"
APPEALS, KENYA = "Court of Appeals of Oregon", "High Court of Kenya"


def role(printed):
    return f"{{role|{printed}}}"


def read(*lines, court=APPEALS, text=BODY, doubted=()):
    """Unmarked words are details, unless their line has a label of its own."""
    marked = [line if "| " in line else f"detail| {line}" for line in lines]
    return read_caption(front_page(marked_page(f"court| {court}", *marked, f"prose| {text}"), doubted))


def summary(*lines, **rest):
    return " | ".join(f"{LETTERS[party.side]} {party.name}" for party in read(*lines, **rest).parties)


def sides(*lines, **rest):
    return "".join(LETTERS[party.side] for party in read(*lines, **rest).parties)


@pytest.mark.parametrize(
    ("court", "first", "second", "expected"),
    [
        (APPEALS, "Respondent/Plaintiff-Appellant", "Petitioner/Defendant-Appellee", "DP"),
        (APPEALS, "Petitioner/Plaintiff-Appellee", "Respondent/Defendant-Appellant", "PD"),
        (APPEALS, "Petitioner/Appellee", "Respondent/Appellant", "DP"),
        (APPEALS, "Appellant/Respondent", "Respondent/Appellant", "BB"),
        (APPEALS, "Plaintiff-Appellant", "Defendant-Cross-Appellant", "PB"),
        (APPEALS, "Plaintiff/Respondent/Appellant", "Defendant/Appellant/Respondent", "PD"),
        (APPEALS, "Appellant", "Agency", "PD"),
        (KENYA, "Objector/Applicant", "Petitioner/Respondent", "PD"),
        (KENYA, "Petitioner/Respondent", "Respondent/Petitioner", "PD"),
        (KENYA, "Applicant/Respondent", "Respondent/Appellant", "DP"),
        (KENYA, "Appellant/Respondent", "Respondent/Applicant", "PD"),
        (KENYA, "Plaintiff-Appellant-Respondent", "Defendant-Respondent-Appellant", "DP"),
        (KENYA, "Appellant", "Respondent/Appellant by way of cross-appeal", "PB"),
        (KENYA, "Responden", "Perayu", "DP"),
        (KENYA, "D1", "P", "DP"),
    ],
)
def test_each_tradition_has_its_own_order_of_roles(court, first, second, expected):
    assert sides(f"{VOLL}, {role(first)}", V, f"{OTT}, {role(second)}", court=court) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"{VOLL}, {role('petitioner')},", role("Respondent"), V, f"{OTT}, {role('Appellant')}"], "DP"),
        (
            [
                f"{VOLL}, {role('Applicant')} ({role('Responding Party')})",
                AND,
                f"{OTT}, {role('Respondent')} ({role('Moving Party')})",
            ],
            "DP",
        ),
        ([VOLL, V, OTT, role("Respondent"), role("Appellant")], "DP"),
        (["{matter|In Re}", f"{role('Respondent')}: {VOLL}", V, f"{role('Petitioner')}: {OTT}"], "DP"),
        (
            [
                f"{VOLL} AND {role('APPELLANTS')}/",
                f"{RUSK} {role('CROSS-APPELLEES')}",
                V,
                f"{OTT} {role('APPELLEE/CROSS-APPELLANT')}",
            ],
            "BBB",
        ),
        ([f"{VOLL} {role('Petitioner')}", V, f"1. {OTT}", role("Respondent"), f"2. {ORCA}"], "PDD"),
        (
            [f"{VOLL}, {role('Appellant')}", V, f"{ORCA}, {role('Employer')}; {OTT}, {role('Appellees')}."],
            "PDD",
        ),
        (
            [f"{VOLL}, {role('Appellee')}", V, f"{ORCA} et al. ({OTT}, {role('Intervenor-Appellant')})."],
            "D-P",
        ),
    ],
)
def test_a_role_finds_its_names_wherever_it_is_printed(lines, expected):
    assert sides(*lines) == expected


def test_a_role_whose_name_was_missed_does_not_shift_the_others():
    lines = role("Appellants"), AND, f"{OTT} {role('Respondent')}"
    assert summary(*lines, court=KENYA) == "D Ben Ott"


def test_a_further_and_starts_no_new_case():
    lines = (
        f"{VOLL} {role('Respondent')}",
        AND,
        OTT,
        RUSK,
        role("Applicants"),
        AND,
        f"{ORCA} {role('Intervener')}",
    )
    assert sides(*lines, court=KENYA) == "DPP-"


@pytest.mark.parametrize("claim", ["Part 20 ", "Counterclaim ", "Cross-"])
def test_a_counterclaim_changes_no_side(claim):
    claimed = f"{VOLL}, {role('Plaintiff')},", V, f"{OTT}, {role('Defendant')}."
    countered = f"{OTT}, {role(claim + 'Plaintiff')},", V, f"{VOLL}, {role(claim + 'Defendant')}."
    assert sides(*claimed, *countered, court="United States District Court") == "PD"


def test_the_claimant_in_a_forfeiture_defends():
    lines = f"{VOLL}, {role('Plaintiff')},", V, f"{ORCA}, {role('Defendant')},", f"{OTT}, {role('Claimant')}."
    assert sides(*lines, court="United States District Court") == "PDD"


def test_vice_versa_is_a_cross_appeal():
    assert sides(f"{VOLL} {V} {OTT}; and vice versa.") == "BB"


def test_only_the_caption_of_the_last_stage_counts():
    below = f"{VOLL}, {role('Plaintiff-Appellant')}", V, f"{OTT}, {role('Defendant-Respondent')}"
    here = f"{OTT}, {role('Respondent-Appellant')}", V, f"{VOLL}, {role('Plaintiff-Respondent')}"
    assert summary(*below, "other| AND NOW BETWEEN", *here, court=KENYA) == "P Ben Ott | D Ada Voll"


def test_ex_parte_petitions_against_the_other_side_of_the_case_below():
    lines = f"{{matter|Ex parte}} {OTT}", f"({{matter|In re:}} {VOLL}", V, f"{ORCA} and {OTT})"
    assert summary(*lines) == "P Ben Ott | - Orca Bank | D Ada Voll"


@pytest.mark.parametrize(
    ("subject", "expected"),
    [
        ("{matter|In the Interest of} {party|K.D.} and {party|M.D.}, Children, and Concerning", "--PD"),
        ("{matter|In the Matter of} {party|Amara J.} (Anonymous).", "-PD"),
        ("{matter|In re} {party|B.R.} (Minor Child) and", "-PD"),
        ("{party|Estate of Cy Rusk}, Deceased.", "-PD"),
        ("{party|Estate of Cy Rusk}, Deceased, and", "PPD"),
    ],
)
def test_a_child_or_an_estate_does_not_take_the_role_of_the_next_name(subject, expected):
    assert sides(subject, f"{VOLL}, {role('Appellant')},", V, f"{OTT}, {role('Appellee')}.") == expected


@pytest.mark.parametrize(
    ("heading", "text", "expected"),
    [
        (f"{{matter|In re}} {OTT}", "The petition for a writ of mandamus is denied in this cause.", "P"),
        (f"{{matter|In re}} {ORCA}", "Applicant appeals a refusal to register the mark as descriptive.", "P"),
        (f"{{matter|In the Matter of an Application by}} {OTT}", BODY, "P"),
        (f"{{matter|In re}} {OTT}", "The Board recommends that he be disbarred for taking funds.", "D"),
        ("{matter|In re} {party|K.D.}", "Respondent appeals the order that ended her parental rights.", "-"),
        (f"{{matter|In re}} {OTT}", BODY, "-"),
    ],
)
def test_a_lone_subject_takes_its_side_from_the_kind_of_case(heading, text, expected):
    assert sides(heading, text=text) == expected


@pytest.mark.parametrize(
    ("text", "expected", "basis"),
    [
        ("We granted Ott's petition for review of the order for costs.", "DP", SideBasis.STATEMENT),
        ("Appellant Ben Ott was ordered to pay for the damage to the pier.", "DP", SideBasis.STATEMENT),
        ("The defendants request review of the finding about the pier.", "DP", SideBasis.STATEMENT),
        ("Voll appealed. Ott then sought leave to appeal in this Court.", "DP", SideBasis.STATEMENT),
        ("The court found for Voll, who owned the pier. Ott appealed.", "DP", SideBasis.ORDER),
        ("Voll appealed the judgment. The Court of Appeals reversed.", "DP", SideBasis.ORDER),
        ("Ott is the first respondent to this appeal from the order.", "PD", SideBasis.ORDER),
    ],
)
def test_without_roles_the_text_says_who_appeals(text, expected, basis):
    assert sides(f"{VOLL} {V} {OTT}", text=text) == expected
    assert read(f"{VOLL} {V} {OTT}", text=text).parties[0].basis is basis


def test_counsel_may_appear_for_a_party_that_is_not_named_first():
    assert sides(f"{VOLL} {V} {ORCA} and {OTT}", "counsel| {lawyer|Cy Rusk}, for appellant Ott.") == "DPP"


@pytest.mark.parametrize(
    ("court", "expected"),
    [("Court of Appeal of England and Wales", "DP"), ("Superior Court of Pennsylvania", "DP"), (KENYA, "PD")],
)
def test_a_prosecutor_is_taken_to_answer_only_in_a_court_of_appeal(court, expected):
    assert sides(f"{{party|Rex}} {V} {OTT}", court=court) == expected


def test_the_supreme_court_of_a_province_is_a_trial_court():
    lines = f"{VOLL} {role('Plaintiff')}", AND, f"{OTT} {role('Defendant')}"
    assert read(*lines, court="Supreme Court of British Columbia").parties[0].basis is SideBasis.ROLE


def test_two_captions_that_run_together_are_parted():
    line = f"{VOLL}, {role('Petitioner')} {V} {{party|OREGON UNITED STATES}}, {role('Petitioner')} {V} {OTT}"
    assert summary(line) == "P Ada Voll | D OREGON | P UNITED STATES | D Ben Ott"


@pytest.mark.parametrize("doubted", [(), ["Ada Voll"]])
@pytest.mark.parametrize(
    "printed", ["{party|Ben Ott (02-3064)}", "{party|Ben Ott, No. 02-3064}", "{party|Ben Ott} (02-3064)"]
)
def test_a_docket_is_no_part_of_a_name(printed, doubted):
    line = f"{VOLL} and {printed}, {role('Appellants')}, {V} {ORCA}"
    assert summary(line, doubted=doubted) == "P Ada Voll | P Ben Ott | D Orca Bank"


def test_a_district_keeps_its_number():
    assert read(f"{VOLL} {V} {{party|School District No. 27-114}}").parties[1].name.endswith("27-114")


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        (f"{OTT}, a/k/a {RUSK}", "Ben Ott"),
        (f"{OTT} S/o Late {RUSK}", "Ben Ott"),
        (f"{OTT}, by his next friend {RUSK}", "Ben Ott"),
        ("{party|Orca Marine}, {party|LLC}", "Orca Marine, LLC"),
        ("{party|Minister} {party|for Health}", "Minister for Health"),
    ],
)
def test_the_words_between_two_names_can_show_that_they_are_one_party(printed, name):
    assert (
        summary(f"{VOLL}, {role('Appellant')}", V, f"{printed}, {role('Appellees')}")
        == f"P Ada Voll | D {name}"
    )


def test_a_doubtful_name_with_no_number_is_no_party_in_a_numbered_list():
    lines = (
        f"{VOLL} {role('Petitioner')}",
        V,
        f"1. {OTT}",
        "{party|Pier Road}",
        f"2. {RUSK}",
        role("Respondents"),
    )
    assert summary(*lines, doubted=["Pier Road"]) == "P Ada Voll | D Ben Ott | D Cy Rusk"


def test_a_running_head_does_not_cut_a_long_caption():
    head = f"{VOLL} & Ors. {V} {OTT} & Ors."
    assert (
        sides(f"{VOLL} {role('Plaintiffs')}", V, f"1. {OTT}", head, f"2. {RUSK}", role("Defendants")) == "PDD"
    )


@pytest.mark.parametrize("printed", [f"{ORCA} (ACN 611 204 771)", f"M/S {ORCA}", f"[1] {OTT}", f"{OTT} N O"])
def test_a_number_or_a_title_is_no_dispute(printed):
    parties = read(f"{printed} {role('Appellant')}", V, f"{VOLL} {role('Respondent')}").parties
    assert [party.is_disputed for party in parties] == [False, False]


def test_two_people_read_as_one_are_a_dispute():
    assert read(f"{{party|Ada R. Voll and Cy T. Rusk}}, {role('Appellants')}", V, OTT).parties[0].is_disputed


def test_stray_and_missing_labels_leave_every_name_quotable():
    chance, noise = random.Random(13), [Label.OTHER, Label.PARTY, Label.ROLE, Label.VERSUS, Label.MATTER]
    for invented in list(invented_pages())[::3]:
        page = front_page(invented)
        runs = [
            replace(run, label=chance.choice(noise)) if chance.random() < 0.15 else run for run in page.runs
        ]
        for party in read_caption(FrontPage(page.document, runs)).parties:
            assert party.name.strip()
            assert all(page.document.quote(span) for span in party.spans)


def test_a_degree_describes_a_party_and_is_no_part_of_the_name():
    party = read(f"{{party|Ada Voll, M.D.}}, {role('Appellant')}", V, ORCA).parties[0]
    assert (party.name, party.description) == ("Ada Voll", "M.D.")


def test_a_doubtful_name_in_a_list_of_counsel_is_no_party():
    caption = (f"{VOLL} {role('Applicant')}", f"{ORCA} {role('Respondent')}")
    counsel = ("counsel| Counsel:", f"{RUSK} {role('Respondent')}", "counsel| Solicitors:")
    assert summary(*caption, *counsel, doubted=["Cy Rusk"]) == "P Ada Voll | D Orca Bank"
