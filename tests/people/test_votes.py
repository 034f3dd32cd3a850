from dataclasses import replace

import pytest

from nlp.people.judge_names import judge_name
from nlp.people.votes import judges_votes
from tests.people.opinions import analysis_of
from tests.record.opinions import APPEAL, FACTS

PANEL = "Before OTT, RUSK, TERN, PIKE and HALE, Circuit Judges.\nOTT, Circuit Judge."
MINE = "I would hold that the company owed her a duty of care, and so I would send the case to a jury."


def opinion(*after, above=PANEL):
    return analysis_of(APPEAL, above, FACTS, FACTS, "We affirm.", *after)


def votes(analysis):
    """Of those who did not simply join the court's opinion. A star marks a writer."""
    told = {vote.judge: vote.stance + "*" * vote.wrote for vote in judges_votes(analysis)}
    return {judge: stance for judge, stance in told.items() if stance != "court"}


@pytest.mark.parametrize(
    "after",
    [
        ("PIKE, Circuit Judge, with whom HALE, Circuit Judge, joins, dissenting.", MINE),
        ("PIKE, Circuit Judge, dissenting, joined by HALE, Circuit Judge:", MINE),
        ("PIKE, Circuit Judge, dissenting.", MINE, "I am authorized to state that Judge Hale joins me."),
        ("PIKE, Circuit Judge, dissenting.", MINE, "HALE, J., joins in this dissent."),
        ("RUSK and TERN, JJ., concur.", "PIKE, J., dissenting.", MINE, "HALE, J., concurs."),
        ("RUSK and TERN, JJ., concur. PIKE, J., dissents with an opinion in which HALE, J., concurs.",),
        ("PIKE, J. (pp. 122–131), delivered a separate dissenting opinion in which HALE, J., concurred.",),
        ("Judges Rusk and Tern concur; Judge Pike dissents in an opinion, in which Judge Hale concurs.",),
    ],
)
def test_one_who_joins_a_dissent_dissents(after):
    assert votes(opinion(*after)) == {"Ott": "court*", "Pike": "dissent*", "Hale": "dissent"}


@pytest.mark.parametrize(
    ("after", "stance"),
    [
        (("PIKE, Circuit Judge, concurring in part and dissenting in part.", MINE), "partial_dissent*"),
        (("PIKE, J., concurring and dissenting.", MINE), "partial_dissent*"),
        (("PIKE, Circuit Judge, concurring in the judgment.", MINE), "concurrence*"),
        (("PIKE, J., concurs in the result.",), "concurrence"),
        (("RUSK, J., concurs and PIKE, J., dissents.",), "dissent"),
        (("Judge Pike dissents, being of the opinion that the pier was never safe.",), "dissent"),
        (("PIKE, J., dissenting.", MINE, "RUSK, TERN and HALE, JJ., concur."), "dissent*"),
    ],
)
def test_a_vote_is_read_as_it_is_worded(after, stance):
    assert votes(opinion(*after)) == {"Ott": "court*", "Pike": stance}


@pytest.mark.parametrize(
    "line",
    [
        "See Dunn v. Hale, 100 U.S. 1, 9 (1879) (Pike, J., dissenting).",
        "The court below affirmed the order. Judge Pike dissented.",
        "Judge Dunn dissented.",
        "Judge Pike’s dissent misreads the statute.",
    ],
)
def test_a_dissent_that_is_only_spoken_of_is_no_vote(line):
    assert votes(opinion(line)) == {"Ott": "court*"}


@pytest.mark.parametrize(
    "line",
    [
        "Judge Pike took no part in the consideration or decision of this case.",
        "Ott, J., delivered the opinion, in which all Members joined, except Pike, J., who took no part.",
    ],
)
def test_one_who_took_no_part_has_no_vote(line):
    analysis = replace(opinion(line), judges=("Ott", "Rusk", "Pike"))
    assert {vote.judge for vote in judges_votes(analysis)} == {"Ott", "Rusk"}


@pytest.mark.parametrize(
    "line",
    [
        "JUSTICE PIKE, dissenting in No. 63.",
        "APPENDIX TO OPINION OF PIKE, J., DISSENTING. HEALTH, EDUCATION, AND WELFARE",
        "Memorandum of MR. JUSTICE PIKE, whom MR. JUSTICE HALE joins.",
        "JUSTICE OTT delivered the opinion of the Court.Ada Voll was tried before Judge Omar Dunn.",
    ],
)
def test_other_words_with_capitals_are_no_judges(line):
    panel = ("Ott", "Pike", "Hale")
    assert {vote.judge for vote in judges_votes(replace(opinion(line, MINE), judges=panel))} == set(panel)


def test_a_middle_initial_is_no_title():
    found = opinion("PIKE, J., filed a dissent, in which IDA J. HALE, C.J., joined as to ¶¶101–110.")
    assert votes(found) == {"Ott": "court*", "Pike": "dissent*", "Hale": "dissent"}


def test_nobody_is_taken_to_agree_while_a_dissenter_is_unknown():
    dissent = ("Justice Pike, with whom The Chief Justice joins, dissenting.", MINE)
    unnamed = votes(opinion(*dissent))
    assert [unnamed[judge] for judge in ("Ott", "Rusk", "Tern")] == ["court*", "unknown", "unknown"]
    line_up = "Ott, J., delivered the opinion of the Court, in which Rusk and Hale, JJ., joined. "
    line_up += "Pike, J., filed a dissenting opinion, in which Tern, C. J., joined."
    assert votes(opinion(*dissent, above=line_up)) == {"Ott": "court*", "Pike": "dissent*", "Tern": "dissent"}


def test_a_corrected_bench_is_the_whole_bench():
    found = opinion("Judge Dunn dissents.", "PYKE, J., dissents.")
    corrected = replace(found, judges=("Jane Ott", "Omar Pykes", "Rusk"), corrected_fields=("judges",))
    assert {vote.judge: vote.stance for vote in judges_votes(corrected)} == {
        "Jane Ott": "court",
        "Omar Pykes": "dissent",
        "Rusk": "unknown",
    }


@pytest.mark.parametrize(
    ("short", "full", "fits"),
    [
        ("ORWIN, C.J.", "Hon. Jane Q. Orwin", True),
        ("J.Q. Orwin", "Orwin, Jane Quincy", True),
        ("Quincy Orwin", "J. Quincy Orwin", True),
        ("Van Orden", "Willis Van Orden, Jr.", True),
        ("Orden", "Willis Van Orden", False),
        ("Q. Orwin", "Jane Q. Orwin", False),
        ("Jane R. Orwin", "Jane Q. Orwin", False),
        ("Mark Orwin, Sr.", "Mark Orwin, Jr.", False),
    ],
)
def test_a_name_shortens_only_one_that_has_all_of_it(short, full, fits):
    assert judge_name(short).shortens(judge_name(full)) is fits
