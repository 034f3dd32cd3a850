"""Every person, company and event here is invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.analysis import Evidence, PartyModel, Side
from nlp.caption import parse_caption
from nlp.document import Document, Paragraph
from tests.parties.marked import analysed, sides

APPEAL = (
    "{loser} appeals from a summary judgment in favor of {winner} on her claim of negligence. "
    "She argues that the district court overlooked the testimony of Officer Luis Barrio. We affirm."
)
FILLER = "The record on this point is long, and nothing in it bears on the question that we decide today."


@pytest.mark.parametrize("model", [None, PartyModel.SIDES])
def test_the_text_alone_gives_the_sides(model):
    analysis = analysed(APPEAL.format(loser="Dara Whitcombe", winner="Kestrel Freight Company"), model=model)
    assert sides(analysis) == {"Dara Whitcombe": Side.PETITIONER, "Kestrel Freight Company": Side.DEFENDANT}
    assert all(party.evidence == (Evidence.TEXT,) for party in analysis.entities[:2])
    assert analysis.entities[0].reason == "The text says “Dara Whitcombe appeals”."
    assert analysis.entities[1].reason == "The text says “in favor of Kestrel Freight Company”."


@pytest.mark.parametrize("model", [None, PartyModel.SIDES])
def test_no_name_changes_a_probability(model):
    names = [
        ("Dara Whitcombe", "Kestrel Freight Company"),
        ("Maria Gonzalez", "Walton Brothers Company"),
        ("Aisha Mohammed", "Nakamura Steel Company"),
        ("Mei Chen", "Goldberg Realty Company"),
    ]
    results = {
        tuple((e.side, e.petitioner, e.defendant) for e in analysed(text, model=model).entities)
        for text in (APPEAL.format(loser=loser, winner=winner) for loser, winner in names)
    }
    assert len(results) == 1


def test_a_party_first_named_on_the_last_page_is_found():
    analysis = analysed(
        "Appellant Dara Whitcombe challenges the judgment of the district court.",
        *[FILLER] * 600,
        "The judgment for appellee Kestrel Freight Company is affirmed.",
    )
    assert sides(analysis) == {"Dara Whitcombe": Side.PETITIONER, "Kestrel Freight Company": Side.DEFENDANT}


def test_the_text_overturns_a_guess_from_the_order_of_names():
    analysis = analysed(
        "COURT OF APPEALS OF WESTMARCH",
        "KESTREL FREIGHT COMPANY v. DARA WHITCOMBE",
        "Appellant Dara Whitcombe appeals from a judgment for appellee Kestrel Freight Company. We affirm.",
    )
    assert sides(analysis) == {"Dara Whitcombe": Side.PETITIONER, "Kestrel Freight Company": Side.DEFENDANT}
    assert "the opinion opens by saying who brought this proceeding" in analysis.entities[0].reason


def test_the_text_never_overturns_a_printed_role():
    analysis = analysed(
        "KESTREL FREIGHT COMPANY, Appellant,",
        "v.",
        "DARA WHITCOMBE, Appellee.",
        APPEAL.format(loser="Dara Whitcombe", winner="Kestrel Freight Company"),
    )
    assert sides(analysis) == {"Kestrel Freight Company": Side.PETITIONER, "Dara Whitcombe": Side.DEFENDANT}


def test_a_side_that_nothing_shows_is_marked_for_review():
    analysis = analysed(
        "COURT OF APPEALS OF WESTMARCH",
        "KESTREL FREIGHT COMPANY v. DARA WHITCOMBE",
        "The judgment is affirmed.",
    )
    assert [party.uncertain for party in analysis.entities] == [True, True]
    assert analysis.needs_review


def test_a_caption_with_roles_needs_no_review():
    analysis = analysed(
        "DARA WHITCOMBE, Appellant,", "v.", "MARINA BELL, Appellee.", "Whitcombe appeals. We affirm."
    )
    assert not analysis.needs_review
    assert analysis.entities[0].reason.startswith("The caption prints “Appellant”.")


def test_the_text_names_those_behind_et_al():
    analysis = analysed(
        "DARA WHITCOMBE, Appellant,",
        "v.",
        "MARINA BELL et al., Appellees.",
        "Dara Whitcombe sued appellees Marina Bell and Victor Marsh. Luis Barrio testified. We affirm.",
    )
    assert set(sides(analysis)) == {"Dara Whitcombe", "Marina Bell", "Victor Marsh"}
    assert analysis.unnamed_parties == (Side.DEFENDANT,)


def test_a_party_with_no_name_goes_by_its_role():
    analysis = analysed("Appellant challenges the order of the trial court. Appellee defends it. We affirm.")
    assert sides(analysis) == {"Appellant": Side.PETITIONER, "Appellee": Side.DEFENDANT}


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Marina Bell’s scones", "Rub the butter into the flour. Bell says that she bakes them hot."],
        ["Dear Ms. Bell,", "Victor Marsh appeals from the judgment of the trial court. Please call me."],
        ["12 34"],
    ],
)
def test_what_is_no_opinion_has_no_parties(paragraphs):
    analysis = analysed(*paragraphs)
    assert sides(analysis) == {}
    assert analysis.review_reasons == ("No parties were found.",)


PIECES = [
    *[
        "Marina Bell",
        "Bell",
        "Kestrel, Inc.",
        "the State",
        "Ohio",
        "Appellant",
        "appellees",
        "the Board",
        "Mr.",
    ],
    *[
        "she",
        "its",
        "they",
        "appeals",
        "v.",
        "and",
        "&",
        "of",
        ",",
        ".",
        "(",
        ")",
        "“",
        "”",
        "’s",
        "\n\n",
        "a/k/a",
    ],
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
def test_any_text_gives_mentions_in_order_and_true_probabilities(text):
    analysis = analysed(f"{text} court appeal")
    assert [entity.id for entity in analysis.entities] == list(range(len(analysis.entities)))
    for entity in analysis.entities:
        assert 0 <= entity.petitioner <= 1
        assert 0 <= entity.defendant <= 1
    for paragraph in analysis.paragraphs:
        edges = [0, *(edge for m in paragraph.mentions for edge in (m.start, m.end)), len(paragraph.text)]
        assert edges == sorted(edges)
        assert all(m.start < m.end and m.entity < len(analysis.entities) for m in paragraph.mentions)


def test_a_caption_with_hundreds_of_parties_keeps_them_all():
    plaintiffs = [
        f"{given} {a}{b}ton" for given in ("Ada", "Ben", "Cal") for a in "BDFGHKLM" for b in "aeiouy"
    ]
    defendants = "; ".join(
        f"Department of {work} for the State of Ohio" for work in ("Roads", "Parks", "Mines", "Labor")
    )
    caption = f"{'; '.join(plaintiffs)}, Plaintiffs-Appellees, v. {defendants}, Defendants-Appellants."
    parties = parse_caption(Document((Paragraph(caption),))).parties
    assert [party.name for party in parties if party.side is Side.DEFENDANT] == plaintiffs


def test_a_citation_in_a_hard_wrapped_quotation_is_no_caption():
    lines = [
        "The Court of Appeals",
        'it was hurt "by reason of" a late cargo',
        "delivery. [This rule] has been read",
        "strictly. Orr v. Harbor Grocers",
        "Ass'n, 100 F.2d 1, 4 (9th",
        "Cir. 1938).",
    ]
    assert parse_caption(Document(tuple(map(Paragraph, lines)))).parties == ()


@pytest.mark.parametrize(
    "judge", ["my Brothers MARSH, TERN and RUSK", "my Brother Marsh", "Justice Thomas Marsh", "Judge Marsh"]
)
def test_a_judge_lends_no_name_to_a_party_with_the_same_surname(judge):
    analysis = analysed(
        "SUPREME COURT OF THE UNITED STATES",
        "WHITCOMBE ET AL. v. UNITED STATES.",
        "The petitioners were convicted of fraud. Officers had searched the home of petitioner Marsh, "
        "and petitioner Marsh argues that the search was unlawful. We reverse.",
        f"On the last point I agree wholly with {judge}, and I add nothing.",
    )
    assert set(sides(analysis)) == {"Whitcombe", "Marsh", "United States"}
    assert all(m.entity > 2 for m in analysis.paragraphs[-1].mentions)
