from dataclasses import replace

import pytest

from nlp.analysis import AnalysedParagraph, Outcome, Source
from nlp.citations import with_authorities
from nlp.document import ParagraphKind
from tests.citations.opinions import PIKE, quote, read

OTT = "Ott v. Rusk, 300 U.S. 80 (1937)"
VOLL = "State v. Voll, 41 Or. 7 (1902)"
CITING = f"The question arose in {PIKE}. See also {OTT}; {VOLL}."


def treatments(analysis):
    return {cited.title: cited.treatment for cited in analysis.authorities if cited.treatment}


def overruled(text, **fields):
    found = treatments(read(CITING, text, **fields))
    return {title.replace("State v. ", "").split()[0] for title, how in found.items() if how == "overruled"}


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("We overrule Pike.", "Pike"),
        ("The automatic rule of Pike v. Tern, supra, is therefore overruled.", "Pike"),
        ("Pike and Ott should be, and now are, overruled.", "Pike Ott"),
        ("We now expressly overrule Pike, Ott, and Voll, and hold that a pier is a vessel.", "Pike Ott Voll"),
        ("We conclude that Voll must be overruled.", "Voll"),
        ("To the extent that Pike conflicts with Ott, it is hereby overruled.", "Pike"),
        ("Insofar as it is at odds with Ott, Pike is disapproved.", "Pike"),
        ("To the extent Pike and Voll held otherwise, those cases are not to be followed.", "Pike Voll"),
        ("We approve Ott and disapprove the contrary language in Voll.", "Voll"),
        ("We recede from Voll and its progeny.", "Voll"),
        ("We take this opportunity to overrule our decision in Pike, which misread Ott.", "Pike"),
        ("Pike cannot be squared with Ott. It is, accordingly, overruled.", "Pike"),
        (f"{PIKE} was wrong. It has bred confusion. We overrule that decision today.", "Pike"),
        ("Pike was wrongly decided and is now overruled.", "Pike"),
        ("We hold that Pike is no longer good law.", "Pike"),
        ("Although the State argues that Ott saves it, we overrule Pike.", "Pike"),
        ("Any language in Pike contrary to this holding is rejected.", "Pike"),
        ("We hold that a pier is a vessel when it floats, and Voll is overruled.", "Voll"),
        ("We have reconsidered Pike and now overrule it.", "Pike"),
        ("The court below relied on Pike, which we now overrule.", "Pike"),
        ("Expressions in Pike which are inconsistent with this view are disapproved.", "Pike"),
        ("Pike and Voll, to the extent that they hold otherwise, are overruled.", "Pike Voll"),
        (f"We overrule {PIKE}, cert. denied, 420 U.S. 1 (1975), Orr v. Elm, supra, and Voll.", "Pike Voll"),
        (f"The following cases are overruled: {PIKE}; {VOLL}.", "Pike Voll"),
        (f"Some of our cases differ. See, e.g., {PIKE}; {VOLL}. They are overruled.", "Pike Voll"),
        ("We overrule the cases holding otherwise, including Pike and Voll.", "Pike Voll"),
        ("Pike is overruled by this opinion.", "Pike"),
        ("We hold that a pier is a vessel, thereby overruling Voll.", "Voll"),
    ],
)
def test_a_court_overrules_in_many_ways(text, cases):
    assert overruled(text) == set(cases.split())


@pytest.mark.parametrize(
    "text",
    [
        "Appellant asks us to overrule Pike.",
        "Appellant asks that we overrule Pike.",
        "The State contends that Pike should be overruled.",
        "Pike, the State argues, must be overruled.",
        "In the dissent's view, Pike must be overruled.",
        "We decline to overrule Pike.",
        "We decline to revisit Ott and overrule Pike.",
        "We do not overrule Pike.",
        "We need not decide whether Pike is overruled.",
        "We do not hold that Pike is overruled.",
        "We conclude that Pike should not be overruled.",
        "Should we overrule Pike?",
        "Unless we overrule Pike, she must lose.",
        "Pike binds us until it is overruled.",
        "She asks us to think again. Pike should be overruled.",
        "I would hold that Pike is overruled.",
        "If we overrule Pike, she wins.",
        "If she is right, Pike must be overruled.",
        "She argues that Ott is wrong, and that Pike must be overruled.",
        "We reject her argument that Pike must be overruled.",
        "We conclude that she has not shown that Pike should be overruled.",
        "We see no reason to revisit Ott and overrule Pike.",
        "In Ott, we held that Pike is overruled.",
        "In Ott, we overruled Pike.",
        "Pike was overruled by Ott.",
        "The Court of Appeals held that Pike is no longer good law.",
        "We said there: “Pike is unsound and is hereby overruled.”",
        "See Ott (holding that Pike is overruled).",
        "Appellant's Pike objection is overruled.",
        "We overrule appellant's Pike challenge.",
        "Appellant's first issue rests on Pike. We overrule it.",
        "To the extent that appellant's second point relies on Pike, it is overruled.",
        "Under Pike, the motion must be overruled.",
        "Pike controls, and the assignment of error is overruled.",
        "We disapprove the trial court's reading of Pike.",
    ],
)
def test_a_request_a_refusal_a_report_or_a_ruling_on_a_motion_overrules_no_case(text):
    assert overruled(text) == set()


def test_a_dissent_overrules_nothing():
    assert treatments(read(CITING, dissent=["We overrule Pike. Ott is overruled."])) == {}


def test_a_block_quotation_overrules_nothing():
    assert (
        treatments(read(CITING, "The other court ended its opinion with these words:", "We overrule Pike."))
        == {}
    )


@pytest.mark.parametrize(("court", "treatment"), [("scotus", "overruled"), ("ca9", "criticised")])
def test_a_court_cannot_overrule_one_above_it(court, treatment):
    assert treatments(read(CITING, "We disapprove Pike.", court_id=court)) == {"Pike v. Tern": treatment}


def test_a_case_that_shares_a_partys_name_can_be_overruled():
    assert overruled("We overrule Pike.", title="Pike v. Orca") == {"Pike"}


def test_only_the_leads_own_notes_count_among_those_gathered_at_the_end():
    analysis = read(f"{CITING}[1]", dissent=["I differ.[1]"])
    notes = ("[1] Insofar as Pike differs, it is disapproved.", "[1] Ott is overruled.")
    gathered = (AnalysedParagraph(text=text, kind=ParagraphKind.FOOTNOTE) for text in notes)
    analysis = with_authorities(replace(analysis, paragraphs=(*analysis.paragraphs, *gathered)))
    assert treatments(analysis) == {"Pike v. Tern": "overruled"}


def test_a_case_that_is_cited_in_a_note_has_the_name_at_its_mark():
    analysis = read("It began with Pike v. Tern.[1] We overrule Pike.", "[1] 417 U.S. 90 (1974).")
    assert treatments(analysis) == {"Pike v. Tern": "overruled"}


@pytest.mark.parametrize(
    ("sentence", "in_part"),
    [("We overrule *92 Pike.", False), ("To that extent, Pike, supra, at 95, is overruled.", True)],
)
def test_a_treatment_has_its_sentence_and_says_whether_it_is_partial(sentence, in_part):
    analysis = read(CITING, f"Pike is distinguishable. {sentence} The judgment must stand.")
    pike = analysis.authorities[0]
    assert (quote(analysis, pike.treatment_sentence), pike.in_part) == (sentence, in_part)


def test_a_treatments_sentence_ends_at_a_footnotes_mark_that_touches_the_next():
    analysis = read(CITING, "Pike must be overruled.[2]Ott was another matter.")
    assert quote(analysis, analysis.authorities[0].treatment_sentence) == "Pike must be overruled.[2]"


@pytest.mark.parametrize(
    ("text", "treatment"),
    [
        ("Pike is readily distinguishable.", "distinguished"),
        ("Her reliance on Pike is misplaced.", "distinguished"),
        ("She argues that Pike is distinguishable.", None),
        ("We decline to follow Pike.", "criticised"),
        ("We reject Pike's argument.", None),
        ("We reject the reasoning of Pike.", "criticised"),
        ("We reject Pike's position.", None),
        ("Pike was cited below. We reverse that decision.", None),
        ("To the extent that Pike held so, it has been legislatively overruled.", None),
        ("We adhere to Pike.", "followed"),
        ("This case is controlled by Pike.", "followed"),
        ("We disagree that Pike is dispositive here.", None),
        ("The trial court ruled that Pike controls.", None),
        ("We quash the decision in Pike.", "reversed"),
    ],
)
def test_the_other_treatments_are_the_courts_own_too(text, treatment):
    assert read(CITING, text).authorities[0].treatment == treatment


@pytest.mark.parametrize(("outcome", "treatment"), [("vacated", "reversed"), ("affirmed", "affirmed")])
def test_the_order_is_the_treatment_of_the_decision_under_review(outcome, treatment):
    analysis = read(
        "The District Court dismissed. 9 F. Supp. 2d 1 (1998). The Court of Appeals affirmed. "
        "200 F.3d 7 (1999). We granted certiorari. 528 U.S. 900 (1999).",
        "So ordered.",
        outcome=Outcome(outcome),
        sources=(Source("outcome", outcome, 1, 0, 11),),
    )
    assert [cited.treatment for cited in analysis.authorities] == [None, treatment, None]
    assert quote(analysis, analysis.authorities[1].treatment_sentence) == "So ordered."


def test_a_report_in_brackets_is_quoted_with_both_of_them():
    analysis = read(f"See {OTT} (overruling {PIKE}).")
    assert quote(analysis, analysis.authorities[1].history[0]) == f"{OTT} (overruling {PIKE})"


@pytest.mark.parametrize(
    ("text", "history"),
    [
        (f"See {PIKE}, overruled by {OTT}.", [("overruled", False, "300 U.S. 80")]),
        (f"See {PIKE} (piers), abrogated on other grounds by {OTT}.", [("overruled", True, "300 U.S. 80")]),
        (f"See {PIKE} (overruled on other grounds).", [("overruled", True, None)]),
        (f"See {OTT} (overruling {PIKE}).", [("overruled", False, "300 U.S. 80")]),
        (f"{PIKE} was later overruled in part by {OTT}.", [("overruled", True, "300 U.S. 80")]),
        (f"{OTT}, overruled {PIKE}.", [("overruled", False, "300 U.S. 80")]),
        (f"She says that {PIKE} was overruled by {OTT}.", []),
        (f"See {PIKE}, cert. denied, 420 U.S. 1 (1975).", []),
        (
            f"See {PIKE}, aff'd, 5 F.3d 1 (1993), rev'd, 510 U.S. 1 (1994).",
            [("affirmed", False, "5 F.3d 1"), ("reversed", False, "510 U.S. 1")],
        ),
        (f"See {PIKE}, rev'd, 5 F.3d 1 (1993), aff'd, 510 U.S. 1 (1994).", [("reversed", False, "5 F.3d 1")]),
    ],
)
def test_reported_history_is_kept_apart_from_treatment(text, history):
    authorities = read(text).authorities
    reported = {
        c.title: [(h.treatment, h.in_part, h.by) for h in c.history] for c in authorities if c.history
    }
    assert reported == ({"Pike v. Tern": history} if history else {})
    assert not any(cited.treatment for cited in authorities)


def test_a_long_run_of_adverbs_before_another_subject_is_read_to_its_end():
    adverbs = "accordingly, for that reason, " * 15
    text = f"Pike v. Tern, supra, was wrong. And {adverbs}the objection says that it is overruled."
    assert overruled(text) == set()
    assert overruled(f"Pike v. Tern, supra, was wrong. And {adverbs}we overrule Pike.") == {"Pike"}
