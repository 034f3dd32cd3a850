"""Every person, company and event here is invented."""

from nlp.analysis import Entity, EntityKind, Side
from nlp.parties.reasons import party_doubts
from tests.parties.marked import analysed

BODY = "Orca appeals from the judgment that the trial court entered for Voll. We affirm."


def test_a_caption_in_capitals_is_shown_in_ordinary_spelling():
    analysis = analysed("ORCA DRYDOCK CORPORA-TION, PETITIONER v. ADA VOLL, CROSS-RESPONDENT", BODY)
    assert analysis.title == "Orca Drydock Corporation v. Voll"
    assert [entity.role for entity in analysis.entities[:2]] == ["Petitioner", "Cross-Respondent"]


def test_a_clerks_stamp_that_ran_into_the_courts_name_is_cut_off():
    court = ["IN THE UNITED STATES COURT OF APPEALS", "FOR THE FIFTH CIRCUIT United States Court of Appeals"]
    analysis = analysed(*court, "Fifth Circuit", "No. 24-1187", "ORCA, Appellant, v. VOLL, Appellee.", BODY)
    assert analysis.court == "United States Court of Appeals for the Fifth Circuit"


def test_a_reason_that_ends_in_an_abbreviation_has_one_full_stop():
    party = Entity(id=0, name="Orca, Inc.", kind=EntityKind.ORGANIZATION, side=Side.BOTH, uncertain=True)
    assert [doubt.text for doubt in party_doubts([party])] == ["Less than 90% sure of: Orca, Inc."]
