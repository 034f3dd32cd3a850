import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.caption import parse_caption
from nlp.record.opinions import find_writings
from nlp.record.outcome import find_disposition
from nlp.record.sides import Litigants
from tests.caption.layouts import document
from tests.record.opinions import APPEAL, FACTS, TRIAL, record_of


@pytest.mark.parametrize(
    ("ending", "outcome", "winner"),
    [
        ("We therefore affirm.", "affirmed", "defendant"),
        ("AFFIRMED.", "affirmed", "defendant"),
        ("Judgment affirmed as modified.", "affirmed", "defendant"),
        ("We find no error, and affirm the judgment.", "affirmed", "defendant"),
        ("ORDERED that the judgment is affirmed, with costs.", "affirmed", "defendant"),
        ("The judgment must be reversed and the cause remanded.", "reversed", "petitioner"),
        ("We reverse and remand with instructions to dismiss the complaint.", "reversed", "petitioner"),
        ("We reverse the Court of Appeals and affirm the trial court.", "reversed", "petitioner"),
        (
            "The petition is granted, the judgment is vacated, and the case is remanded.",
            "vacated",
            "petitioner",
        ),
        ("The cause is remanded with instructions to set aside the verdict.", "vacated", "petitioner"),
        ("AFFIRMED in part, REVERSED in part, and REMANDED.", "mixed", None),
        ("We affirm the conviction but vacate the sentence.", "mixed", None),
        ("The appeal is dismissed for want of jurisdiction.", "dismissed", "defendant"),
        ("The motion to dismiss the appeal is granted.", "dismissed", "defendant"),
        ("The petition for review is denied.", "denied", "defendant"),
        ("We grant the petition for a writ of mandamus.", "granted", "petitioner"),
        ("We withdraw and vacate our prior opinion. The judgment is affirmed.", "affirmed", "defendant"),
        ("The judgment is affirmed. The motion for a stay is denied as moot.", "affirmed", "defendant"),
        ("Voll argues that the judgment must be reversed. We affirm.", "affirmed", "defendant"),
        ("We will reverse only if the error was clear. It was not. Affirmed.", "affirmed", "defendant"),
        ("The Court of Appeals affirmed in part and reversed in part. We reverse.", "reversed", "petitioner"),
        ("Voll asks us to reverse.", None, None),
        ("The trial court dismissed the complaint and denied a new trial.", None, None),
    ],
)
def test_the_outcome_of_an_appeal_is_this_courts_own_order(ending, outcome, winner):
    record = record_of(APPEAL, FACTS, ending)
    assert (record.outcome, record.winner) == (outcome, winner)


@pytest.mark.parametrize(
    ("text", "outcome", "winner"),
    [
        ("Defendant’s motion to dismiss is GRANTED.", "granted", "defendant"),
        ("Defendant’s motion to dismiss is DENIED.", "denied", "petitioner"),
        ("The Court GRANTS Voll’s motion for summary judgment.", "granted", "petitioner"),
        ("Orca moves for summary judgment.\nThe motion is denied.", "denied", "petitioner"),
        ("Defendant's motion is granted, and the complaint is dismissed.", "granted", "defendant"),
        ("Plaintiff's motion is denied and Defendant's motion is granted.", "mixed", None),
        ("The motion is GRANTED IN PART and DENIED IN PART.", "mixed", None),
        ("The motion is granted.", "granted", None),
    ],
)
def test_the_winner_of_a_motion_depends_on_who_moved(text, outcome, winner):
    record = record_of(TRIAL, FACTS, text)
    assert (record.outcome, record.winner) == (outcome, winner)


def test_a_title_gives_the_ruling_where_the_text_does_not():
    record = record_of(TRIAL, "ORDER DENYING DEFENDANT’S MOTION TO DISMISS", FACTS)
    assert (record.outcome, record.winner) == ("denied", "petitioner")


@pytest.mark.parametrize(
    "dissent",
    [
        "RUSK, Judge, dissenting:",
        "RUSK, J. (dissenting).",
        "Justice Rusk, with whom Justice Pike concurs, dissenting.",
        "Rusk, Justice,\ndissenting.",
        "RUSK, J., concurring in part and dissenting in part.",
    ],
)
def test_a_dissent_is_kept_apart_and_gives_no_outcome(dissent):
    record = record_of(
        APPEAL, "OTT, Judge.", FACTS, "We affirm.", dissent, FACTS, "The judgment should be reversed."
    )
    assert record.outcome == "affirmed"
    assert [(opinion.kind, opinion.author) for opinion in record.opinions] == [
        ("lead", "Ott"),
        ("dissent", "Rusk"),
    ]
    assert record.paragraphs[-1].opinion == "dissent"


@pytest.mark.parametrize(
    "sentence",
    [
        "The dissenting judge would have affirmed the judgment.",
        "Judge Rusk, concurring, saw the issue as one of plain meaning.",
        "Justice Rusk's concurrence says that we need not decide.",
        "See Pike v. Tern, 417 U.S. 90 (1974) (Rusk, J., dissenting).",
    ],
)
def test_prose_about_a_separate_opinion_starts_none(sentence):
    record = record_of(APPEAL, FACTS, sentence, FACTS, "We reverse.")
    assert ([opinion.kind for opinion in record.opinions], record.outcome) == (["lead"], "reversed")


def test_an_appendix_does_not_hide_the_order():
    assert record_of(APPEAL, *[FACTS] * 8, "We reverse.", "APPENDIX", *[FACTS] * 80).outcome == "reversed"


@pytest.mark.parametrize(("order", "outcome"), [("dismiss", "affirmed"), ("allow", "reversed")])
def test_a_commonwealth_court_rules_on_the_appeal(order, outcome):
    record = record_of(
        "[2021] UKSC 99", "Voll (Appellant) v Orca Ltd (Respondent)", FACTS, f"I would {order} the appeal."
    )
    assert (record.court, record.outcome) == ("Supreme Court of the United Kingdom", outcome)


REASONS = [FACTS] * 60  # enough to part the opening from the closing


def disposition_of(*paragraphs, is_commonwealth=False):
    opinion = document("\n".join([APPEAL, "OTT, Judge.", *paragraphs]))
    caption = parse_caption(opinion)
    lead = find_writings(opinion, caption)[0]
    return find_disposition(opinion, caption, lead, Litigants(caption, []), is_commonwealth)


@pytest.mark.parametrize(
    ("opening", "closing", "outcome", "doubts"),
    [
        ("We affirm.", "The judgment is affirmed.", "affirmed", ()),
        (FACTS, "The judgment is reversed.", "reversed", ()),
        ("We reverse.", "The judgment is vacated.", "vacated", ()),
        (
            "We affirm in part and reverse in part.",
            "We reverse the award of fees.",
            "mixed",
            ("no_closing_order",),
        ),
        ("We affirm.", "The judgment is reversed.", "reversed", ("disagreement",)),
        ("We affirm.", FACTS, "affirmed", ("no_closing_order",)),
        (FACTS, "The case is remanded.", "other", ("weak_wording",)),
        ("Voll asks for a stay.", "The motion for a stay is denied.", "denied", ("weak_wording",)),
        (FACTS, "We reverse that part of the order which awards fees.", "reversed", ("part_only",)),
        (FACTS, "We affirm the conviction. We vacate the sentence.", "mixed", ("pieced_together",)),
    ],
)
def test_an_outcome_is_doubtful_unless_a_plain_closing_order_stands_uncontradicted(
    opening, closing, outcome, doubts
):
    found = disposition_of(FACTS, opening, *REASONS, closing)
    assert (found.outcome, found.doubts, found.is_doubtful) == (outcome, doubts, bool(doubts))


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("Leave to appeal is granted.", FACTS),
        (FACTS, "The motion to strike the reply brief is denied."),
        ("We affirm on the warranty and reverse on the tort.", "The judgment is reversed."),
    ],
)
def test_an_outcome_more_likely_wrong_than_right_is_left_out(opening, closing):
    assert disposition_of(FACTS, opening, *REASONS, closing).outcome is None


def test_an_order_is_found_before_notes_that_are_not_marked_as_notes():
    found = disposition_of(*REASONS, "The judgment is reversed.", *REASONS)
    assert (found.outcome, found.is_doubtful) == ("reversed", True)


def test_one_appeal_denied_at_the_start_and_another_won_at_the_end_is_mixed():
    found = disposition_of(
        f"{FACTS} We deny Voll's appeal from the first sentence.",
        *REASONS,
        "The second sentence is to be vacated; the first sentence is to be reinstated. So ordered.",
        *REASONS,
    )
    assert (found.outcome, found.winner) == ("mixed", None)


@pytest.mark.parametrize(
    "ending",
    [
        "In No. 91-15, the conviction is affirmed. In No. 91-13, the conviction is vacated.",
        "The judgment is reversed as to Voll and affirmed as to Ott.",
        "Ott’s appeal is dismissed. Voll’s conviction is reversed.",
        "Voll’s appeal is allowed, and Ott’s appeal is dismissed.",
        "Voll’s petition is granted. Ott’s petition is dismissed.",
    ],
)
def test_no_side_wins_when_its_parties_fare_differently(ending):
    record = record_of(APPEAL, FACTS, ending)
    assert (record.outcome, record.winner) == ("mixed", None)


def test_an_order_for_the_court_below_hides_nothing_after_it():
    ending = "The trial court ordered as follows: “The motion is granted.” That was wrong, so we reverse."
    assert record_of(APPEAL, FACTS, ending).outcome == "reversed"


def test_the_mover_may_be_named_only_when_the_order_is_repeated():
    record = record_of(
        TRIAL, FACTS, "The motion must be denied.", "Voll’s motion for leave to amend is DENIED."
    )
    assert (record.outcome, record.winner) == ("denied", "defendant")


WORDS = """We|I would|The appeal|The judgment|of|motion|is|be|and|but|affirm|allowed|dismissed|reversed|fails
|in part|replaced with|:|,|.|.\n|‘|’|“|”|(a)|It|as moot|So ordered""".split("|")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=30), st.booleans())
def test_an_outcome_always_has_words_behind_it_and_no_outcome_has_no_doubt(words, is_commonwealth):
    found = disposition_of(FACTS, " ".join(words), is_commonwealth=is_commonwealth)
    assert bool(found.outcome) == bool(found.spans)
    assert found.outcome or not (found.winner or found.is_doubtful)
