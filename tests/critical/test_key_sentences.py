from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.analysis import OpinionKind, Section, Side
from nlp.critical import critical_sentences
from nlp.document import ParagraphKind
from tests.critical.marked import ENTITIES, opinion, paragraph, quote

STORY = "{P|Hale} rented a warehouse on the river from {D|Acme} in the spring of 2019."
ARGUMENT = "{D|Acme} argues that {P|Hale} received ample notice of the eviction by mail."
LAW = "See Orr v. Dunn, 100 U.S. 1, 5 (1879); Pike v. Lane, 200 U.S. 2 (1906)."
APPLICATION = "Here, there is no evidence that {D|Acme} ever mailed the notice to anyone."
HOLDING = "We therefore hold that the trial court erred in granting summary judgment."
LOST_POINT = "We conclude that {P|Hale} is not entitled to punitive damages on this record."
DISSENT = "I conclude that {P|Hale} failed to prove any breach of the lease."
APPEAL = (
    paragraph(STORY, section=Section.FACTS),
    f"{ARGUMENT} {LAW}",
    paragraph("We hold that a landlord must always prove that notice arrived.", kind=ParagraphKind.QUOTE),
    f"{APPLICATION} {HOLDING}",
    LOST_POINT,
    paragraph(DISSENT, opinion=OpinionKind.DISSENT),
)


def favours(analysis):
    return {quote(analysis, s): s.favours for s in critical_sentences(analysis).critical_sentences}


def plain(marked):
    return paragraph(marked).text


@pytest.mark.parametrize("winner", [Side.PETITIONER, None])
def test_only_the_courts_own_reasoning_is_chosen_and_a_lost_point_favours_the_loser(winner):
    assert favours(opinion(*APPEAL, winner=winner)) == {
        plain(APPLICATION): Side.PETITIONER,
        plain(HOLDING): Side.PETITIONER,
        plain(LOST_POINT): Side.DEFENDANT,
    }


def test_a_sentence_that_bears_on_neither_side_is_not_forced_onto_one():
    law = "A lease is a contract for the possession of land during a fixed term."
    holding = "We hold that a notice is given only when it has arrived."
    assert favours(opinion(law, holding, winner=Side.DEFENDANT)) == {holding: Side.DEFENDANT}
    assert favours(opinion(law, holding)) == {}


@pytest.mark.parametrize(
    "line",
    [
        "JUSTICE PIKE took no part in the consideration or decision of this case.",
        "Chief Judge Lee and Judges Orr and Pike concur.",
        "Accordingly, we conclude that this case remains closed.",
        "We dispense with oral argument because the facts are adequately presented in the record.",
        "Q. And did you conclude that {D|Acme} never mailed the notice?",
        "The Clerk is directed to enter judgment for {P|Hale} and against {D|Acme}.",
    ],
)
def test_housekeeping_is_never_chosen(line):
    found = critical_sentences(opinion(HOLDING, line, winner=Side.PETITIONER))
    assert {sentence.paragraph for sentence in (*found.critical_sentences, *found.brief)} == {0}


def test_a_point_that_the_court_grants_and_turns_from_favours_the_loser():
    granted = "To be sure, the record shows that the rent was late in several months of the year."
    turn = "But the lease requires a letter, and {D|Acme} has not shown that any letter was sent."
    found = favours(opinion(*APPEAL[:4], f"{granted} {turn}", winner=Side.PETITIONER))
    assert (found[plain(granted)], found[plain(turn)]) == (Side.DEFENDANT, Side.PETITIONER)


@pytest.mark.parametrize("bare", ["We hold that it does not.", "We find no merit in this contention."])
def test_a_sentence_that_says_nothing_alone_is_not_listed(bare):
    assert list(favours(opinion(bare, APPLICATION, winner=Side.PETITIONER))) == [plain(APPLICATION)]


def test_a_sentence_that_was_cut_at_an_abbreviation_is_not_listed():
    cut = "We hold that {D|Acme} owed {P|Hale} written notice under the Lease Act, ch. Sec. 12 of that law."
    assert all(text.endswith("law.") for text in favours(opinion(cut, winner=Side.PETITIONER)))


def test_a_holding_that_the_court_repeats_is_listed_once():
    assert len(favours(opinion(HOLDING, HOLDING.replace("therefore", "thus"), winner=Side.PETITIONER))) == 1


def test_impacts_follow_the_text_and_not_the_winner():
    impacts = critical_sentences(opinion(*APPEAL, winner=Side.PETITIONER)).impacts
    values = {impact.paragraph: impact.value for impact in impacts}
    assert values[4] < 0 < values[3]
    assert values.keys().isdisjoint({1, 2, 5})
    assert critical_sentences(opinion(*APPEAL, winner=Side.DEFENDANT)).impacts == impacts


def test_names_change_nothing():
    renamed = [replace(p, text=p.text.replace("Hale", "Shah")) for p in opinion(*APPEAL).paragraphs]
    results = [
        critical_sentences(opinion(*paragraphs)).critical_sentences for paragraphs in (APPEAL, renamed)
    ]
    assert results[0] == results[1]


@pytest.mark.parametrize(
    "analysis",
    [opinion(*APPEAL, language="ar"), opinion(HOLDING, entities=ENTITIES[2:]), opinion()],
    ids=["Arabic", "no parties", "no text"],
)
def test_other_documents_are_left_as_they_are(analysis):
    assert critical_sentences(analysis) == analysis


PIECES = st.sampled_from(
    [STORY, ARGUMENT, LAW, APPLICATION, HOLDING, LOST_POINT, "{P|Hale}", "¶ 3", "“", ".", "𝔸"]
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=6).map(" ".join), max_size=12), st.sampled_from([None, *Side]))
def test_any_text_gives_ranked_sentences_inside_their_paragraphs(paragraphs, winner):
    result = critical_sentences(opinion(*paragraphs, winner=winner))
    sentences = result.critical_sentences
    assert len(sentences) <= 10
    assert all(0 <= s.start < s.end <= len(result.paragraphs[s.paragraph].text) for s in sentences)
    assert all(s.favours != Side.BOTH and 0 <= s.score <= 1 for s in sentences)
    assert all(better.score >= worse.score for better, worse in pairwise(sentences))
    spans = [*result.brief, *(span for point in result.points for span in (point.argument, point.answer))]
    assert all(0 <= s.start < s.end <= len(result.paragraphs[s.paragraph].text) for s in spans)
    assert all(0 < abs(impact.value) <= 1 for impact in result.impacts)
