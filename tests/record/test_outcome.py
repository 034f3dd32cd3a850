import pytest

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
