import tomllib
from pathlib import Path

import pytest

from nlp.lexicon.courts import is_commonwealth
from nlp.record.tradition import reads_as_commonwealth
from tests.record.opinions import FACTS, record_of

DECISIONS = tomllib.loads(Path(__file__).with_name("decisions.toml").read_text("utf-8"))["decision"]
OPPONENTS = {"Appellant": "Respondent", "Petitioner": "Respondent", "Plaintiff": "Defendant"}
REASONS = "\n".join([f"{FACTS} The witnesses agreed about the weather, but not about the tide."] * 9)


@pytest.mark.parametrize("decision", DECISIONS, ids=lambda decision: decision["court"])
def test_a_decision_is_read_as_its_own_court_means_it(decision):
    role = decision["role"]
    record = record_of(
        decision["court"].upper(),
        f"ADA VOLL, {role}, v. ORCA, INC., {OPPONENTS[role]}.",
        decision["text"].replace("...", REASONS),
    )
    assert record.outcome in decision["outcomes"]


@pytest.mark.parametrize(
    ("court", "citation", "expected"),
    [
        ("Court of Appeal for Saskatchewan", None, True),
        ("Court of Final Appeal", None, True),
        ("Supreme Court of Nigeria", None, True),
        ("Inner House, Court of Session", None, True),
        ("Upper Tribunal (Lands Chamber)", None, True),
        ("Royal Court of Jersey", None, True),
        (None, "2021 ONSC 99", True),
        ("Supreme Court of New Jersey", None, False),
        ("Supreme Court of Indiana", None, False),
        ("Supreme Court of New York, Ontario County", None, False),
        ("United States District Court, Victoria Division", None, False),
        ("High Court of American Samoa", None, False),
        ("Court of Appeals", "2021 NMCA 99", False),
    ],
)
def test_a_court_is_of_the_commonwealth_by_its_place_its_kind_or_its_citation(court, citation, expected):
    assert is_commonwealth(court, citation) is expected


@pytest.mark.parametrize(
    ("front", "text", "expected"),
    [
        (["IN THE COURT OF APPEAL", "OF THE HIGH COURT AT ELM"], FACTS, True),
        ([], "Whilst the judge found in favour of Voll, he did not decide the point.", True),
        ([], "I would grant leave to appeal but dismiss the appeal.", True),
        (["COURT OF APPEALS", "Bank of Nova Scotia, Appellant"], FACTS, False),
        ([], "The learned counsel for the defence spoke in favor of Voll.", False),
    ],
)
def test_an_opinion_shows_its_tradition_where_its_court_is_not_named(front, text, expected):
    assert reads_as_commonwealth(front, [text]) is expected
