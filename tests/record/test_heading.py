import pytest

from nlp.document import Document
from nlp.record.identifiers import find_docket
from tests.caption.labelled import front_page, marked_page
from tests.caption.layouts import document
from tests.record.opinions import APPEAL, FACTS, TRIAL, record_from, record_of


@pytest.mark.parametrize(
    ("front", "title"),
    [
        ("OMAR T. VOLL, Petitioner, v. UNITED STATES OF AMERICA, Respondent.", "Voll v. United States"),
        (
            "SUPREME COURT OF OREGON\nSTATE OF OREGON, Respondent, v. BEN McOTT, JR., Appellant.",
            "State v. McOtt",
        ),
        ("SUPREME COURT OF THE UNITED STATES\nBEN OTT v. STATE OF OREGON", "Ott v. Oregon"),
        (
            "Ada DE LA VOLL and Ben Ott, Appellants, v. The ORCA CO., INC., et al., Appellees.",
            "De La Voll v. Orca Co.",
        ),
        (
            "K&R TOWING, LLC, Appellant, v. CITY OF ELMSTEAD, OREGON, Appellee.",
            "K&R Towing, LLC v. City of Elmstead",
        ),
        (
            "UNITED STATES ex rel. ADA VOLL, Appellant, v. BEN OTT, Warden, Appellee.",
            "United States ex rel. Voll v. Ott",
        ),
        ("In the Matter of the ESTATE OF ADA VOLL, Deceased.", "In re Estate of Voll"),
        ("In re ORCA TOWING, INC., Debtor.", "In re Orca Towing, Inc."),
        ("J.K., Appellant, v. ADA VOLL, Appellee.", "J.K. v. Voll"),
        ("", None),
    ],
)
def test_the_title_reads_as_it_is_cited(front, title):
    assert record_of(front, FACTS).title == title


def test_the_title_spells_a_name_as_the_text_does():
    record = record_of(
        "ADA DEVOLL, Appellant, v. ORKA CORP., Appellee.", "In May, DeVoll sued the ORKA group, and she lost."
    )
    assert record.title == "DeVoll v. ORKA Corp."


@pytest.mark.parametrize(
    ("front", "court"),
    [
        (
            "IN THE UNITED STATES COURT OF APPEALS\nFOR THE NINTH CIRCUIT",
            "United States Court of Appeals for the Ninth Circuit",
        ),
        (
            "UNITED STATES DISTRICT COURT\nDISTRICT OF OREGON",
            "United States District Court, District of Oregon",
        ),
        ("May 4, 2021 · Illinois Appellate Court · No. 81-417", "Illinois Appellate Court"),
        ("Appeal from the Circuit Court of Elm County", None),
    ],
)
def test_the_court_is_the_one_that_decides(front, court):
    assert record_of(front, "ADA VOLL, Appellant, v. BEN OTT, Appellee.", FACTS).court == court


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Argued March 1, 2021—Decided May 4, 2021", ""),
        ("Decided May 4, 2021.\nRehearing Denied June 9, 2021.", ""),
        ("May 4, 2021.\nAs Amended June 9, 2021.", ""),
        ("March 1, 2021. – May 4, 2021.", ""),
        ("Filed 5/4/21", ""),
        ("Hearing date:\n1 March 2021\nDecision date:\n4 May 2021", ""),
        ("Appeal from a judgment entered June 9, 2019.\n[May 4, 2021]", ""),
        ("At a stated term held on the 4th day of May, two thousand twenty-one.", ""),
        ("", "Dated: May 4, 2021"),
        ("", "SO ORDERED this 4th day of May, 2021."),
    ],
)
def test_the_date_is_the_day_of_decision(above, below):
    assert record_of(above, APPEAL, "OTT, Judge.", FACTS, "We affirm.", below).date == "2021-05-04"


def test_a_date_in_the_facts_is_not_the_decisions():
    assert record_of(APPEAL, "On May 4, 2019, Voll was hurt.", "We affirm.").date is None


def test_the_clerks_stamp_supplies_a_missing_date_and_docket():
    opinion = Document(
        document(f"{TRIAL}\n{FACTS}").paragraphs, stamp="Case 3:21-cv-00417 Document 9 Filed 05/04/21"
    )
    record = record_from(opinion)
    assert (record.date, record.docket) == ("2021-05-04", "3:21-cv-00417")


@pytest.mark.parametrize(
    ("line", "docket"),
    [
        ("No. 19–417. Argued March 1, 2021", "19-417"),
        ("Nos. 19-417, 19-418", "19-417"),
        ("D.C. No. 3:18-cv-00009\nNo. 19-35417", "19-35417"),
        ("2d Civ. No. B304170\n(Super. Ct. No. 56-2019)", "B304170"),
        ("(No. 2020-0417—Submitted March 1, 2021.)", "2020-0417"),
        ("May 4, 2021 · Illinois Appellate Court · No. 81-417", "81-417"),
        ("417 U.S. 90", None),
        ("SJC-14170", "SJC-14170"),
        ("CR 86-41", "CR 86-41"),
        ("13 Civ. 4170 (XYZ)", "13 Civ. 4170"),
        ("2020-04170, (Index No. 7075/15)", "2020-04170"),
        ("Slip Opinion No. 2021-Ohio-417", None),
    ],
)
def test_the_docket_is_this_courts(line, docket):
    assert record_of(line, APPEAL, FACTS).docket == docket


def test_a_number_in_a_partys_name_is_no_docket():
    assert record_of("BIRCH SCHOOL DIST. NO. 4, Appellant, v. ADA VOLL, Appellee.", FACTS).docket is None


def test_the_citation_is_the_opinions_own():
    assert record_of("417 P.3d 90 (2021)", APPEAL, FACTS).citation == "417 P.3d 90"
    assert record_of(APPEAL, "301 Or. App. 12, reversed and remanded.", FACTS).citation is None


@pytest.mark.parametrize(
    ("line", "docket"),
    [
        ("other| Telephone (555) {docket|010-4170}", None),
        ("other| VID 417 {docket|of 2021}", "VID 417 of 2021"),
    ],
)
def test_a_docket_is_judged_with_what_stands_before_it(line, docket):
    found = find_docket(front_page(marked_page(line)), is_appeal=True)
    assert (found and found.value) == docket
