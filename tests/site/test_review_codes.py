"""A reason for review is known by its code, whatever its wording."""

import pytest

from cases import analyses
from cases.models import Case
from nlp.analysis import Doubt, ReviewCode
from tests.site.builders import analysed_case, analysis
from tests.site.correcting import HALE, appeal, correct

RELEASED = {
    "No parties were found.": "no_parties",
    "No party was found on the defendant side.": "empty_side",
    "No party is named on the petitioner side.": "empty_side",
    "Less than 90% sure of: Hale.": "uncertain_party",
    "The defendant side was read from the text, as no header lists it.": "side_from_text",
    "Both sides appealed. Sides follow the header, and a role word may mean either.": "cross_appeal",
    "The side that the order seems to favour must pay the costs, so no winner is given.": "no_winner",
    "The court's order was not found.": "no_order",
    "No text could be made out on scanned page 2. Check the original.": "unread_pages",
}


def test_every_reason_that_a_release_stored_gets_its_code(owner):
    case = analysed_case(owner, analysis(needs_review=True, review_reasons=tuple(RELEASED)))
    del case.analysis["review_codes"]
    case.save()
    assert analyses.load(Case.objects.get()).review_codes == tuple(RELEASED.values())


@pytest.mark.parametrize("code", ["readings_disagree", "unexplained_caption_words", "caption_cut_short"])
def test_only_confirming_the_parties_settles_a_doubt_about_the_caption(owner, api, code):
    case = analysed_case(owner, appeal().with_doubts([Doubt(ReviewCode(code), "Any words.")]))
    assert code in correct(case, owner, "set_side", entity=HALE, side="both").review_codes
    assert code in api.get("/api/v1/cases/").json()["results"][0]["review_codes"]
    assert correct(case, owner, "confirm").review_codes == ()


def test_setting_the_outcome_answers_a_missing_order(owner):
    case = analysed_case(owner, appeal().with_doubts([Doubt(ReviewCode.NO_ORDER, "Any words.")]))
    assert not correct(case, owner, "set_record", outcome="affirmed").needs_review
