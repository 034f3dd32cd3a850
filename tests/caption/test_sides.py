import pytest

from nlp.caption import SideBasis
from tests.caption.layouts import LETTERS, caption_of, summary


@pytest.mark.parametrize(
    ("first", "second", "sides"),
    [
        ("Plaintiff", "Defendant", "PD"),
        ("Plaintiff-Appellee", "Defendant-Appellant", "DP"),
        ("Plaintiff, Appellee", "Defendant, Appellant", "DP"),
        ("Plaintiff and Respondent", "Defendant and Appellant", "DP"),
        ("Plaintiff – Appellee", "Defendant/Appellant", "DP"),
        ("Petitioner-Appellee", "Respondent-Appellant", "DP"),
        ("Appellee-Petitioner", "Appellant-Respondent", "DP"),
        ("Appellee (Plaintiff below)", "Appellant (Defendant below)", "DP"),
        ("Petitioner Below, Respondent", "Respondent Below, Petitioner", "DP"),
        ("Plaintiff-Appellant", "Defendant-Respondent-Petitioner", "DP"),
        ("Plaintiff-Appellant-Respondent", "Defendant-Respondent-Appellant", "BB"),
        ("Respondent on Review", "Petitioner on Review", "DP"),
        ("Defendant in Error", "Plaintiff in Error", "DP"),
        ("Appellant/Cross-Appellee", "Appellee/Cross-Appellant", "BB"),
        ("Plaintiff, Cross-defendant and Respondent", "Defendant, Cross-complainant and Appellant", "DP"),
        ("Plaintiff-Counter Defendant-Appellee", "Defendant-Counter Claimant-Appellant", "DP"),
        ("Claimant-Appellee", "Employer-Appellant", "DP"),
        ("Plaintiff-Ap-pellee", "Defendant-Appel-lant", "DP"),
        ("Relator", "Respondent", "PD"),
    ],
)
def test_the_role_in_this_proceeding_gives_the_side(first, second, sides):
    parties = caption_of(f"ADA VOLL, {first}, v. ORCA, INC., {second}.").parties
    assert [party.name for party in parties] == ["ADA VOLL", "ORCA, INC."]
    assert "".join(LETTERS[party.side] for party in parties) == sides
    assert {party.basis for party in parties} == {SideBasis.ROLE}


@pytest.mark.parametrize(
    ("caption", "expected"),
    [
        ("Voll v. Orca Bank, Appellant.", "D Voll | P Orca Bank"),
        (
            "ADA VOLL, Plaintiff-Appellant, v. BEN OTT, Defendant, and ORCA, INC., Defendant-Appellee.",
            "P ADA VOLL | - BEN OTT | D ORCA, INC.",
        ),
        (
            "ORCA, INC., Appellant v. Ada VOLL and Cy Voll, Appellees and Cross-Appellants v. Tern Co., "
            "Cross-Appellee",
            "P ORCA, INC. | B Ada VOLL | B Cy Voll | D Tern Co.",
        ),
        (
            "ADA VOLL, Petitioner, v. GRAIN BOARD, Respondent, ORCA, INC., Intervenor.",
            "P ADA VOLL | D GRAIN BOARD | - ORCA, INC.",
        ),
        (
            "ADA VOLL, Plaintiff-Appellee, v. BEN OTT, Defendant, ORCA, INC., Intervenor-Appellant.",
            "D ADA VOLL | - BEN OTT | P ORCA, INC.",
        ),
        (
            "ADA VOLL, Appellant, v. BEN OTT, Appellee. ORCA, INC., Appellant, v. BEN OTT, Appellee.",
            "P ADA VOLL | D BEN OTT | P ORCA, INC.",
        ),
        (
            "ADA VOLL, Appellant, v. BEN OTT, Appellee. BEN OTT, Appellant, v. Ada Voll, Appellee.",
            "B ADA VOLL | B BEN OTT",
        ),
        ("In re Ben OTT, Debtor. ORCA BANK, Appellant, v. Ben OTT, Appellee.", "D Ben OTT | P ORCA BANK"),
        ("ADA VOLL, Petitioner, v. BEN OTT, Respondent-Appellant.", "D ADA VOLL | P BEN OTT"),
        ("In re ORCA, INC., Debtor.", "- ORCA, INC."),
        ("In re BEN OTT, Petitioner.", "P BEN OTT"),
        ("In re BEN OTT on Habeas Corpus.", "P BEN OTT"),
        (
            "In re Marriage of ADA VOLL, Petitioner-Appellee, and BEN OTT, Respondent-Appellant.",
            "D ADA VOLL | P BEN OTT",
        ),
        ("IN RE GRAND JURY SUBPOENA", ""),
        ("Voll (Respondent) v Orca Ltd (Appellant) (Scotland)", "D Voll | P Orca Ltd"),
        (
            "ADA VOLL, Plaintiff, v. ORCA, INC., Defendant and Third-Party Plaintiff, "
            "v. BEN OTT, Third-Party Defendant.",
            "P ADA VOLL | D ORCA, INC. | D BEN OTT",
        ),
        (
            "SUPERIOR COURT OF PENNSYLVANIA\nADA VOLL\nv.\nORCA, INC.\nAPPEAL OF: ORCA, INC.",
            "D ADA VOLL | P ORCA, INC.",
        ),
    ],
)
def test_sides_in_compound_captions(caption, expected):
    assert summary(caption) == expected


def test_an_amicus_has_no_side():
    *_, amicus = caption_of(
        "ADA VOLL, Appellant,\nv.\nBEN OTT, Appellee.\nPier Owners League, Amicus Curiae."
    ).parties
    assert (amicus.name, amicus.side, amicus.is_amicus) == ("Pier Owners League", None, True)


@pytest.mark.parametrize(
    ("front", "first_side", "basis"),
    [
        ("SUPREME COURT OF THE UNITED STATES\nVOLL v. ORCA, INC.", "P", SideBasis.SUPREME_COURT_ORDER),
        ("SUPREME COURT OF OREGON\nVOLL v. ORCA, INC.", "P", SideBasis.ORDER),
        ("SUPREME COURT OF OREGON\nVOLL, Plaintiff, v. ORCA, INC., Defendant.", "P", SideBasis.ORDER),
        ("MICHIGAN COURT OF APPEALS\nPEOPLE v OTT", "D", SideBasis.ORDER),
        (
            "SUPREME COURT OF OREGON\nVOLL v. ORCA, INC.\nCy Rusk, for defendant-appellant.",
            "D",
            SideBasis.COUNSEL,
        ),
        ("SUPREME COURT OF OREGON\nVOLL v. ORCA, INC.\nCy Rusk, for appellant Orca.", "D", SideBasis.COUNSEL),
        ("COURT OF APPEALS OF TEXAS\nBEN OTT v. STATE OF TEXAS", "P", SideBasis.ORDER),
        ("Ben OTT v. STATE of Arkansas\nCy Rusk, Att’y Gen., for appellee.", "P", SideBasis.COUNSEL),
        (
            "COURT OF APPEALS OF NORTH CAROLINA\nVOLL v. OTT\nAppeal by defendant from judgment.",
            "D",
            SideBasis.COUNSEL,
        ),
    ],
)
def test_a_side_without_a_role_says_what_it_rests_on(front, first_side, basis):
    first = caption_of(front).parties[0]
    assert (LETTERS[first.side], first.basis) == (first_side, basis)
