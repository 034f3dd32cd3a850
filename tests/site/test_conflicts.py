"""What a name finds."""

import pytest

from cases import names
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    paragraph,
)
from tests.site.conflicts import check, fill_library
from tests.site.searching import case_saying


@pytest.fixture
def library(owner):
    fill_library(owner)


def test_each_name_gets_its_parties_and_apart_from_them_all_else(library, api):
    found, absent = check(api, "1. Howell, Ann", "Ida Orr")["findings"]
    (match,) = found["matches"]["listed"]
    assert (match["case"]["title"], match["side"], match["role"]) == ("Party", "petitioner", "Appellant")
    assert (match["evidence"], match["party_id"]) == (
        "The caption says so.",
        str(names.party_id("Ann Howell")),
    )
    assert [hit["name"] for hit in found["near"]["listed"]] == ["Ann Howells"]
    mentions = {hit["case"]["title"]: hit for hit in found["mentions"]["listed"]}
    assert {title: hit["capacity"] for title, hit in mentions.items()} == {
        "Witness": "other",
        "Counsel": "counsel",
        "Judge": "judge",
    }
    assert mentions["Witness"]["excerpt"] == {
        "paragraph": 1,
        "before": "A neighbour, ",
        "words": "Ann B. Howell",
        "after": ", saw it.",
    }
    assert (mentions["Counsel"]["side"], mentions["Counsel"]["excerpt"]["after"]) == (
        "defendant",
        ", for appellee.",
    )
    (missed,) = found["in_text"]["listed"]
    assert (missed["case"]["title"], missed["excerpt"]["paragraph"], missed["name"]) == (
        "Missed",
        2,
        "Ann Howell",
    )
    assert [absent[kind]["count"] for kind in ("matches", "near", "mentions", "in_text")] == [0, 0, 0, 0]


@pytest.mark.parametrize("typed", ["Orca SARL", "Orca, S.p.A.", "Orca Pte. Ltd.", "orca ab", "Orca Oy"])
def test_a_foreign_company_form_hides_no_party(owner, api, typed):
    case_between(owner, "Ada Voll", "Orca, Inc.")
    (found,) = check(api, typed)["findings"]
    assert [match["name"] for match in found["matches"]["listed"]] == ["Orca, Inc."]


@pytest.mark.parametrize(
    "forms",
    [
        ("General Electric Company", "General Elec. Co.", "Gen. Electric Co."),
        ("New York Times Company", "N.Y. Times Co.", "N. Y. Times"),
        ("Continental Corporation", "Cont’l Corp."),
        ("Orca Maritime Solutions, Inc.", "Orca Mar. Sols."),
        ("William Voll", "Wm. Voll", "William T. Voll"),
    ],
)
def test_abbreviations_work_both_ways_for_parties_for_others_and_in_the_text(owner, api, forms):
    for printed in forms:
        analysed_case(owner, analysis(entities=(entity(0, printed, "defendant"),)))
        analysed_case(owner, analysis(entities=(entity(0, printed),)))
        case_saying(owner, f"He left {printed} in May.")
    for finding in check(api, *forms)["findings"]:
        counts = [finding[kind]["count"] for kind in ("matches", "mentions", "in_text")]
        assert counts == [len(forms)] * 3, finding["name"]


def test_a_short_form_an_abbreviation_and_a_merge_are_followed(library, owner, api):
    case_between(owner, "Ann Voll", "Zed")
    api.post(
        f"/api/v1/parties/{names.party_id('Ann Voll')}/merge/",
        {"party": names.party_id("Ann Howell")},
        format="json",
    )
    gull, orca, voll = check(api, "Blue Gull", "Orca Mfg. Co.", "Ann Voll")["findings"]
    assert "The opinion also calls it “Blue Gull”. The caption says so." in [
        hit["evidence"] for hit in gull["matches"]["listed"]
    ]
    assert [hit["name"] for hit in orca["in_text"]["listed"]] == ["Orca Manufacturing"]
    assert {hit["name"]: hit["evidence"] for hit in voll["matches"]["listed"]} == {
        "Ann Voll": None,
        "ANN HOWELL": "Your team merged it with a party of this name. The caption says so.",
    }


def test_a_long_name_is_in_the_text_only_where_its_words_stand_together(owner, api):
    analysed_case(owner, analysis(paragraph("A blue car left. A gull stayed at the motel."), title="Apart"))
    analysed_case(owner, analysis(paragraph("At the Blue Gull Motel."), title="Together"))
    analysed_case(owner, analysis(title="In re Blue Gull Motel"))
    in_text = check(api, "Blue Gull Motel, Inc.")["findings"][0]["in_text"]
    assert in_text["count"] == 2
    assert {hit["case"]["title"]: bool(hit["excerpt"]) for hit in in_text["listed"]} == {
        "Together": True,
        "In re Blue Gull Motel": False,
    }


def test_another_team_finds_and_counts_nothing(library, outsider, api_of):
    report = check(api_of(outsider), "Ann Howell")
    assert not any(report["coverage"].values())
    assert not any(
        report["findings"][0][kind]["count"] for kind in ("matches", "near", "mentions", "in_text")
    )


@pytest.mark.parametrize("more", [0, 10])
def test_a_check_makes_a_fixed_number_of_queries(library, pages, django_assert_num_queries, more):
    with django_assert_num_queries(21):
        pages.post("/conflicts/", {"names": "\n".join(["Ann Howell", *(f"Local {n}" for n in range(more))])})
