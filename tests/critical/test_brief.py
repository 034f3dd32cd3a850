from collections import Counter

import pytest

from legalsite import ROOT
from nlp.analysis import Opinion, OpinionKind, Section, Side, Vote
from nlp.critical import critical_sentences
from nlp.critical.vote import find_vote
from nlp.pipeline import analyze
from nlp.reading import read
from tests.critical.marked import opinion, paragraph, quote

POSTURE = "The trial court granted summary judgment to {D|Acme}, and {P|Hale} appeals."
ISSUE = "The question presented is whether a landlord may evict a tenant without written notice."
NOTICE = "{P|Hale} first argues that the trial court erred because the lease required written notice."
ON_NOTICE = (
    "We hold that the lease required written notice, and that the trial court erred in ruling otherwise."
)
DAMAGES = "{P|Hale} next contends that {P|he} should have been awarded punitive damages."
ON_DAMAGES = (
    "We conclude that {P|Hale} is not entitled to punitive damages, and {P|his} argument is without merit."
)
DISSENT = "Because the tenant had actual notice for a whole year, I would hold that the eviction was lawful."
APPEAL = (
    paragraph(f"{POSTURE} {ISSUE}", section=Section.FACTS),
    paragraph(
        "{P|Hale} rented a warehouse from {D|Acme} in 2019. It stood on the river.", section=Section.FACTS
    ),
    f"{NOTICE} The lease speaks of a letter. No letter was ever sent. {ON_NOTICE}",
    f"{DAMAGES} Such damages require malice. The record shows none. {ON_DAMAGES}",
    paragraph("The judgment is reversed.", section=Section.DISPOSITION),
    paragraph(f"The facts are simple. {DISSENT} I respectfully dissent.", opinion=OpinionKind.DISSENT),
)


def plain(marked):
    return paragraph(marked).text


def briefed(*paragraphs):
    return critical_sentences(opinion(*paragraphs, winner=Side.PETITIONER))


def test_each_part_is_the_courts_own_sentence_and_an_argument_has_its_side():
    found = briefed(*APPEAL)
    assert {quote(found, s): (s.part, s.side) for s in found.brief} == {
        plain(POSTURE): ("posture", None),
        ISSUE: ("issue", None),
        plain(NOTICE): ("argument", Side.PETITIONER),
        plain(DAMAGES): ("argument", Side.PETITIONER),
        ON_NOTICE: ("holding", None),
        plain(ON_DAMAGES): ("holding", None),
        DISSENT: ("dissent", None),
    }


def test_each_argument_stands_beside_its_answer_and_the_winner_may_lose_a_point():
    found = briefed(*APPEAL)
    assert [(quote(found, p.argument), quote(found, p.answer), p.winner) for p in found.points] == [
        (plain(NOTICE), ON_NOTICE, Side.PETITIONER),
        (plain(DAMAGES), plain(ON_DAMAGES), Side.DEFENDANT),
    ]


def test_nobody_wins_a_point_that_is_left_open():
    left_open = "The trial court did not reach that question, and we leave it for that court to consider."
    found = briefed(*APPEAL[:4], f"{{P|Hale}} also argues that {{P|he}} is owed interest. {left_open}")
    assert left_open not in [quote(found, p.answer) for p in found.points if p.winner]
    assert left_open not in [quote(found, sentence) for sentence in found.critical_sentences]


def test_a_point_that_the_court_rebuffs_is_lost_even_by_the_winner():
    reason = "We hold that interest runs only from the day on which judgment is entered."
    interest = "{P|Hale} also argues that interest runs from the day of the eviction."
    point = briefed(*APPEAL[:4], f"{interest} We disagree. {reason}").points[-1]
    assert (point.side, point.winner) == (Side.PETITIONER, Side.DEFENDANT)


@pytest.mark.parametrize(
    "sequel",
    [
        ["We will therefore address this claim."],
        ["A final issue remains.", "We hold that the appeal bond must be refunded with interest."],
    ],
    ids=["a promise", "another point"],
)
def test_an_argument_is_not_set_beside_what_does_not_answer_it(sequel):
    found = briefed(*APPEAL[:4], "{P|Hale} also argues that {P|he} is owed interest on the rent.", *sequel)
    assert [quote(found, point.argument) for point in found.points] == [plain(NOTICE), plain(DAMAGES)]


def part_of(analysis, part):
    return [quote(analysis, sentence) for sentence in analysis.brief if sentence.part == part]


def test_the_posture_is_told_in_order_and_reaches_the_last_court_below():
    history = [
        "The trial court granted summary judgment to {D|Acme} on the claim for wrongful eviction.",
        "The trial court also denied {P|Hale}’s motion for a new trial.",
        "On appeal, the Court of Appeals affirmed the judgment.",
        "The State Supreme Court reversed.",
    ]
    found = part_of(briefed(paragraph(" ".join(history), section=Section.FACTS), *APPEAL[1:]), "posture")
    assert found[-1] == history[-1]
    assert found == [sentence for sentence in map(plain, history) if sentence in found]


@pytest.mark.parametrize(
    "opening", ["In Orr v. Dunn, 100 U.S. 1 (1879), a", "In Orr, a", "Orr was a case where a"]
)
def test_the_history_of_a_precedent_is_not_the_posture(opening):
    cited = "The rule is an old one. See Orr v. Dunn, 100 U.S. 1, 5 (1879)."
    history = "The District Court dismissed the complaint, and the Court of Appeals affirmed the judgment."
    story = paragraph(f"{opening} tenant sued for a mill. {history}", section=Section.FACTS)
    assert part_of(briefed(APPEAL[0], cited, story, *APPEAL[1:]), "posture") == [plain(POSTURE)]


def test_a_ruling_below_that_follows_a_precedent_is_still_the_posture():
    ruling = "The District Court dismissed the complaint under Orr, and the Court of Appeals affirmed."
    history = paragraph(f"{ruling} See Orr v. Dunn, 100 U.S. 1, 5 (1879).", section=Section.FACTS)
    assert ruling in part_of(briefed(history, *APPEAL[1:]), "posture")


def test_a_standard_of_review_is_no_issue():
    standard = "When reviewing an eviction, we must determine whether the ruling was an abuse of discretion."
    assert part_of(briefed(APPEAL[0], standard, *APPEAL[1:]), "issue") == [ISSUE]


def test_a_question_that_the_court_puts_aside_is_no_issue():
    aside = "We need not decide the question whether a landlord may seize the furniture of a tenant."
    assert part_of(briefed(APPEAL[0], aside, *APPEAL[1:]), "issue") == [ISSUE]


def test_a_bare_answer_is_a_holding_only_after_its_question():
    bare = "We hold that it may not."
    assert bare in part_of(briefed(paragraph(f"{POSTURE} {ISSUE} {bare}", section=Section.FACTS)), "holding")
    assert bare not in part_of(briefed(*APPEAL[:2], bare, *APPEAL[2:]), "holding")


def test_a_party_that_is_named_inside_an_argument_is_not_its_maker():
    argued = "The dissent asserts that, because {P|Hale}’s rent was late, the eviction was lawful."
    found = briefed(*APPEAL[:2], argued, ON_NOTICE)
    assert Side.PETITIONER not in {sentence.side for sentence in found.brief}


def test_one_argument_is_not_a_list_of_points():
    assert briefed(*APPEAL[:3]).points == ()


def test_a_part_that_the_opinion_lacks_is_left_out():
    found = briefed(paragraph(POSTURE, section=Section.FACTS), APPEAL[1], ON_NOTICE)
    assert {sentence.part for sentence in found.brief} == {"posture", "holding"}


def test_no_part_has_more_than_three_sentences_and_both_sides_are_heard():
    subjects = [
        "rent was unpaid",
        "roof leaked badly",
        "lease had expired",
        "jury was biased",
        "fees were high",
    ]
    claims = [f"{{P|Hale}} argues that the {s}. We hold that the {s}." for s in subjects]
    found = briefed(*claims, "{D|Acme} contends that the appeal was filed too late.")
    assert max(Counter(sentence.part for sentence in found.brief).values()) == 3
    assert [s.side for s in found.brief if s.side] == [Side.PETITIONER, Side.PETITIONER, Side.DEFENDANT]


def test_a_dissent_that_gives_no_reason_has_no_point():
    found = briefed(*APPEAL[:-1], paragraph("I respectfully dissent.", opinion=OpinionKind.DISSENT))
    assert "dissent" not in {sentence.part for sentence in found.brief}


THREE = ("Lee", "Orr", "Pike")
NINE = (*THREE, "Ruiz", "Shah", "Tan", "Ueda", "Voss", "Wu")
HIGHEST = "Supreme Court of the United States"


@pytest.mark.parametrize(
    ("judges", "court", "line", "vote"),
    [
        (THREE, None, "Orr and Pike, JJ., concur.", Vote(3)),
        (THREE, None, "Orr, J., concurs. Pike, J., dissents.", Vote(2, ("Pike",))),
        (THREE, None, "Orr, J., concurs, and Pike, J., dissents.", Vote(2, ("Pike",))),
        (THREE, None, "PIKE, Judge, concurring in part and dissenting in part.", Vote(2, (), ("Pike",))),
        (THREE, None, "See Dunn v. Hale, 100 U.S. 1, 9 (1879) (Pike, J., dissenting).", Vote(3)),
        (THREE, None, "The court below affirmed, with Judge Pike dissenting.", Vote(3)),
        (THREE, None, "Dunn, J., dissents.", Vote(None, ("Dunn",))),
        (THREE, HIGHEST, "Justice Pike, dissenting.", Vote(None, ("Pike",))),
        (THREE[:1], None, "Affirmed.", None),
        (NINE, HIGHEST, "Justice Wu, with whom Justice Tan joins, dissenting.", Vote(7, ("Wu", "Tan"))),
        (
            NINE,
            HIGHEST,
            "Lee, J., delivered the opinion of the Court, in which Orr, C. J., and Pike, Ruiz, and Shah, "
            "JJ., joined. Tan, J., filed a dissenting opinion, in which Ueda, Voss, and Wu, JJ., joined.",
            Vote(5, ("Tan", "Ueda", "Voss", "Wu")),
        ),
    ],
)
def test_the_vote_is_counted_only_when_the_whole_bench_is_named(judges, court, line, vote):
    lead = (Opinion(OpinionKind.LEAD, "Lee", 0),)
    assert find_vote(opinion(line, judges=judges, court=court, opinions=lead)) == vote


def test_a_question_that_is_left_open_is_no_holding():
    sample = read((ROOT / "cases/samples/1-okafor-v-tidewater.txt").read_bytes())
    found = critical_sentences(analyze(sample))
    held = [found.paragraphs[s.paragraph].text[s.start : s.end] for s in found.brief if s.part == "holding"]
    assert held[0].startswith("Because a reasonable jury could find")
    assert not any("we leave it" in sentence for sentence in held)
