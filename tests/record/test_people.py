import pytest

from tests.record.opinions import APPEAL, FACTS, TRIAL, record_of

PANEL = ("Ott", "Rusk", "McPike")


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Before OTT, Chief Judge, and RUSK and McPIKE, Circuit Judges.", ""),
        ("Before: Ott, P.J., and Rusk and McPike, JJ.\nPER CURIAM.", ""),
        ("Before\nOtt, Chief Judge,\nRusk and McPike, Circuit Judges.", ""),
        ("Present: Ott, C.J., Rusk, & McPike, JJ.", ""),
        ("Before:\nOtt JA\nRusk J\nMcPike J", ""),
        ("Considered and decided by Ott, Presiding Judge; Rusk, Judge; and McPike, Judge.", ""),
        ("Ott, J.P., Rusk, McPike, JJ.", ""),
        ("Per Curiam (OTT, RUSK, and McPIKE, Circuit Judges).", ""),
        (
            "Ott, J., delivered the opinion of the Court, in which Rusk and McPike, JJ., "
            "joined as to Part II-A.",
            "",
        ),
        (
            "Appeal from the Circuit Court, Hon. Ann Tern, Judge.\nOTT, Judge.",
            "RUSK and McPIKE, JJ., concur.",
        ),
        ("OTT, Judge.", "RUSK, J., concurs.\nMcPIKE, J., dissents.\nTERN, J., not participating."),
        ("OTT, Judge.", "Rusk and McPike, JJ., concur; Tern, J., did not participate."),
        (
            "JUSTICE OTT delivered the judgment of the court, with opinion.\n"
            "Justices Rusk and McPike concurred in the judgment.",
            "",
        ),
        ("PER CURIAM.", "OTT, C.J., and RUSK and McPIKE, JJ., concur."),
        (
            "",
            "OTT, Acting P. J.\nWe concur:\nRUSK, J.\nMcPIKE, J.\n"
            "Ann Tern, Judge\nSuperior Court County of Elm",
        ),
        (
            "Ott, J., delivered the opinion of the Court, in which Rusk and McPike, JJ., joined. "
            "Tern, J., took no part.",
            "",
        ),
    ],
)
def test_the_bench_is_the_judges_who_decided(above, below):
    assert record_of(APPEAL, above, FACTS, FACTS, "We affirm.", below).judges == PANEL


@pytest.mark.parametrize(
    ("above", "below", "author"),
    [
        ("ANN J. TERN, District Judge:", "", "Ann J. Tern"),
        ("", "/s/ Ann J. Tern\nUnited States District Judge", "Ann J. Tern"),
        ("", "s/ Ann Tern Ann Tern, Resident Judge", "Ann Tern"),
        ("O’TERN, J. This case concerns a pier.", "", "O’Tern"),
    ],
)
def test_a_trial_judge_is_both_author_and_bench(above, below, author):
    record = record_of(TRIAL, above, FACTS, FACTS, "The motion is denied.", below)
    assert (record.author, record.judges) == (author, (author,))


def test_per_curiam_is_an_author_and_no_judge():
    record = record_of(
        APPEAL, "An appeal from the Circuit Court for Elm County, Ann Tern, Judge.", "PER CURIAM.", FACTS
    )
    assert (record.author, record.judges) == ("Per Curiam", ())


@pytest.mark.parametrize(
    "block",
    [
        "Cy Rusk for appellant.\nAnn J. Tern for appellee.",
        "Cy Rusk, Rusk, Pike & Ott, LLP, San Francisco, CA, for Plaintiff-Appellant.\n"
        "Ann J. Tern, Asst. U.S. Atty., Little Rock, Ark., for Defendant-Appellee.",
        "Pike & Ott, P.A., by: Cy Rusk, for appellant.\nTern Law Firm, by: Ann J. Tern, for appellee.",
        "Cy Rusk, with whom Pike & Ott was on brief, for appellant.\n"
        "Ms. Ann J. Tern argued the cause for appellee.",
        "ARGUED: Cy Rusk, PIKE & OTT, Elmstead, Ohio, for Appellant. "
        "Ann J. Tern, Elmstead, Ohio, for Appellee.",
        "ATTORNEY FOR APPELLANT\nCy Rusk\nPike & Ott\nFort Wayne, Indiana\n"
        "ATTORNEY FOR APPELLEE\nAnn J. Tern\nDeputy Attorney General",
        "Cy Rusk\n14 Mill Street, Suite 200\nATTORNEY FOR APPELLANT\nAnn J. Tern\nATTORNEY FOR APPELLEE",
        "Cy Rusk, for Ada Voll.\nAnn J. Tern, for appellee Orca, Inc.",
        "Appellant\nCy Rusk QC\n(Instructed by Pike & Ott)\nRespondent\nAnn J. Tern",
    ],
)
def test_counsel_have_the_side_that_they_act_for(block):
    record = record_of(APPEAL, "May 4, 2021", block, "OTT, Judge.", FACTS)
    assert [(lawyer.name, lawyer.side) for lawyer in record.counsel] == [
        ("Cy Rusk", "petitioner"),
        ("Ann J. Tern", "defendant"),
    ]


def test_counsel_for_the_plaintiff_below_take_that_partys_side_on_appeal():
    caption = "COURT OF APPEALS\nADA VOLL, Plaintiff-Appellee, v. ORCA, INC., Defendant-Appellant."
    (lawyer,) = record_of(caption, "Cy Rusk for the plaintiff.", FACTS).counsel
    assert lawyer.side == "defendant"


def test_counsel_for_an_amicus_have_no_side_and_a_party_is_not_its_own_counsel():
    record = record_of(APPEAL, "Ada Voll, pro se.", "Cy Rusk for the Pier League as amicus curiae.", FACTS)
    assert [(lawyer.name, lawyer.side) for lawyer in record.counsel] == [("Cy Rusk", None)]


def test_a_judge_who_voted_in_an_earlier_case_is_not_on_the_bench():
    earlier = f"Justice Tern, joined substantially by Justice Moss, disagreed on this point. {FACTS}"
    bench = "Before OTT, Chief Judge, and RUSK and McPIKE, Circuit Judges."
    assert record_of(APPEAL, bench, FACTS, earlier, FACTS, "We affirm.").judges == PANEL


def test_small_capitals_that_came_out_spaced_make_one_name():
    byline = "Reversed. O RWIN , J., delivered the opinion of the Court, in which P IKE , J., joined."
    assert record_of(APPEAL, byline, FACTS, "We reverse.").judges == ("Orwin", "Pike")


def test_a_bench_after_the_word_argued_is_no_list_of_counsel():
    bench = "Argued before Ott, C.J., Rusk, McPike, Moss, Tern, JJ."
    assert record_of(APPEAL, bench, FACTS, "We affirm.").judges == (*PANEL, "Moss", "Tern")
