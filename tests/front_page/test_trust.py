"""What the whole analysis says of a front page, and how sure it is. Every name and case here is invented."""

from itertools import islice, product

import pytest

from nlp.analysis import CourtBelow, ReviewCode
from nlp.front_page import selection
from nlp.pipeline import analyze
from tests.caption.layouts import document
from tests.front_page.test_labels import PAGE
from tests.record.opinions import APPEAL, FACTS, record_of

BODY = f"Ada Voll appeals from a judgment for Orca Marine Towing, Inc. {FACTS} We affirm."


def sides(analysis):
    return {entity.name: entity.side for entity in analysis.entities if entity.side}


def many_plaintiffs(count):
    given = "Ada Ben Cora Dean Edith Frank Gina Hugh Iris Jack Karen Leon Mary Neil Olga Paul Rita Sam"
    surnames = (
        "".join(parts) for parts in product("Bar Cal Dor Fen Gar Hol".split(), "by ton ley man wick".split())
    )
    names = (f"{first} {last}," for last, first in product(surnames, given.split()))
    lines = [
        "UNITED STATES DISTRICT COURT",
        *islice(names, count),
        "Plaintiffs,",
        "v.",
        "ORCA, INC.,",
        "Defendant.",
    ]
    return analyze(document("\n".join([*lines, FACTS])))


def test_a_plain_caption_is_sure_and_keeps_the_court_below():
    analysis = analyze(document(f"{PAGE}\n{BODY}"))
    assert sides(analysis) == {"Ada Voll": "petitioner", "Orca Marine Towing, Inc.": "defendant"}
    assert (analysis.needs_review, analysis.doubtful_fields) == (False, ())
    assert analysis.below == CourtBelow("Elm County Circuit Court", "19-CV-88", "Ann Tern")


def test_a_page_in_capitals_reads_the_same():
    analysis = analyze(document(f"{PAGE}\n{BODY}".upper()))
    assert sides(analysis) == {"Ada Voll": "petitioner", "Orca Marine Towing, Inc.": "defendant"}
    assert (analysis.docket, analysis.date, analysis.judges) == (
        "21-0417",
        "2021-05-04",
        ("Ott", "Pike", "Quill"),
    )


def test_a_garbled_caption_is_marked_for_review_by_code():
    garbled = "TARN Quill Velde D.C. and ADA\nVOLL Rusk Clerk, Appellants v Pier ORCA and\nfor MARINE Elm"
    analysis = analyze(document(f"COURT OF APPEALS OF OREGON\n{garbled}\nOTT, Judge.\n{BODY}"))
    about_caption = {
        ReviewCode.READINGS_DISAGREE,
        ReviewCode.UNEXPLAINED_CAPTION_WORDS,
        ReviewCode.UNUSUAL_CAPTION,
    }
    assert about_caption & set(analysis.review_codes)


def test_with_no_roles_the_text_says_who_appeals():
    text = f"SUPREME COURT OF OREGON\nORCA MARINE TOWING, INC. v. ADA VOLL\nOTT, J.\n{BODY}"
    assert sides(analyze(document(text))) == {
        "Ada Voll": "petitioner",
        "Orca Marine Towing, Inc.": "defendant",
    }


def test_five_hundred_parties_one_to_a_line_are_all_found():
    analysis = many_plaintiffs(500)
    assert list(sides(analysis).values()).count("petitioner") == 500
    assert ReviewCode.CAPTION_CUT_SHORT not in analysis.review_codes


def test_a_caption_too_long_to_read_says_so(monkeypatch):
    monkeypatch.setattr(selection, "_LONGEST_OPENING", 30)
    assert ReviewCode.CAPTION_CUT_SHORT in many_plaintiffs(100).review_codes


def test_two_days_of_decision_make_the_date_doubtful():
    record = record_of("Decided May 4, 2021", APPEAL, "Decided June 9, 2021", "OTT, Judge.", FACTS)
    assert "date" in record.doubtful_fields


@pytest.mark.parametrize(
    "byline", ["*417 OTT, Judge.", "*417OTT, J.", "*417 Mr. Justice OTT delivered the opinion of the Court."]
)
def test_a_star_page_does_not_hide_the_judge(byline):
    assert record_of(APPEAL, byline, FACTS).author == "Ott"


def test_a_heading_about_counsel_names_no_lawyer():
    record = record_of(APPEAL, "OTT, Judge.", FACTS, "B. Assistance of Counsel", FACTS, "We affirm.")
    assert record.counsel == ()


def test_a_place_in_the_terms_calendar_is_not_the_docket():
    heading = ["UNITED STATES COURT OF APPEALS", "No. 417 -- August Term, 1998", "Docket No. 98-7001"]
    lines = [*heading, "ADA VOLL, Appellant,", "v.", "ORCA, INC., Appellee.", BODY]
    assert analyze(document("\n".join(lines))).docket == "98-7001"


def test_a_lead_opinion_in_capitals_is_kept_beside_a_dissent():
    text = (
        f"{PAGE}\n{BODY}\nPIKE, Judge, dissenting.\nI would reverse the judgment, for the record is silent."
    )
    assert [opinion.author for opinion in analyze(document(text.upper())).opinions] == ["Ott", "Pike"]
