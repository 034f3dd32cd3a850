"""Invented opinions in which each side wins something."""

from dataclasses import replace

import numpy as np
import pytest

from nlp.analysis import EntityKind, Outcome, Side
from nlp.critical import critical_sentences
from nlp.critical.context import along
from nlp.document import ParagraphKind
from tests.critical.marked import ENTITIES, opinion, paragraph, quote

PROSECUTION = (ENTITIES[0], replace(ENTITIES[1], name="United States", kind=EntityKind.LOCATION), ENTITIES[2])
CONFESSION = (
    "{D|The Government} argues that the questioning at the station was a friendly talk. We disagree. "
    "We hold that the trial court erred in admitting the answers that {P|Hale} gave without counsel."
)
RULE = "We conclude therefore that a neighbour's tip may be the ground for a warrant."
WARRANT = (
    "The question is whether the tip of a neighbour could support the warrant for the barn. "
    "{P|Hale} argues that the neighbour should have sworn to the tip. "
    f"{RULE} Here the magistrate had probable cause to believe that the stolen saddles were in the barn."
)


def favours(*paragraphs, **fields):
    found = critical_sentences(opinion(*paragraphs, **fields))
    return {quote(found, sentence): sentence.favours for sentence in found.critical_sentences}


@pytest.mark.parametrize("paragraphs", [(CONFESSION, WARRANT), (WARRANT, CONFESSION)])
def test_a_holding_that_names_nobody_goes_to_the_side_that_won_its_question(paragraphs):
    first, second = paragraphs
    heading = paragraph("II", kind=ParagraphKind.HEADING)
    found = favours(first, heading, second, entities=PROSECUTION, winner=Side.PETITIONER)
    assert found[RULE] == Side.DEFENDANT
    assert Side.PETITIONER in found.values()


def test_a_factor_that_the_winner_lost_favours_the_loser():
    lost = "The first factor, the short time between the stop and the search, favors suppressing the saddles."
    held = "We hold that the trial court did not err in admitting the saddles that were found in the barn."
    found = favours(lost, held, entities=PROSECUTION, winner=Side.DEFENDANT)
    assert found == {lost: Side.PETITIONER, held: Side.DEFENDANT}


def test_an_error_that_is_harmless_is_no_point_for_the_loser():
    hollow = "We disagree with the trial court's reading of the indictment but find its mistake harmless."
    assert favours(hollow, entities=PROSECUTION, winner=Side.DEFENDANT).get(hollow) != Side.PETITIONER


def test_each_side_of_a_mixed_result_has_a_key_sentence():
    claims = "rent, interest, storage, repairs, fencing, drainage, insurance, lighting, heating".split(", ")
    proofs = "ledger, banker, porter, mason, farmer, surveyor, broker, meter, stoker".split(", ")
    lost = [
        f"Here, {{P|Hale}} has not shown any {claim} loss from the {proof}, so we reject that claim."
        for claim, proof in zip(claims, proofs, strict=True)
    ]
    won = "We hold that the trial court erred in awarding the deposit and the furniture to {D|Acme}."
    found = favours(*lost, paragraph("II", kind=ParagraphKind.HEADING), won, outcome=Outcome.MIXED)
    assert found[paragraph(won).text] == Side.PETITIONER
    assert Side.DEFENDANT in found.values()


def test_the_briefs_first_holding_is_a_key_sentence_though_no_winner_is_known():
    held = "We therefore hold that a landlord must give written notice before evicting a tenant."
    aside = "{D|Acme} has not shown that the photographs of the cellar were forged."
    found = critical_sentences(opinion(held, paragraph("II", kind=ParagraphKind.HEADING), aside))
    assert next(quote(found, s) for s in found.brief if s.part == "holding") == held
    assert held in [quote(found, sentence) for sentence in found.critical_sentences]


def test_nothing_is_carried_past_a_break_in_either_direction():
    earlier, later = along(np.array([1.0, 2, 4, 8]), np.array([0, 0.5, 0, 1]))
    assert (earlier.tolist(), later.tolist()) == ([0, 0.5, 0, 4], [1, 0, 8, 0])
