import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import names
from cases.conflicts import checking, pasted
from cases.models import Case, Status
from cases.services import trash
from legalsite.errors import RefusedError
from nlp.analysis import Counsel, Side, Source
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    page_of,
    paragraph,
    queued_case,
    texts,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\ufeffAda Voll\r\n\r\n  Acme\u00a0Corp.\u200e \r\nADA VOLL\n---\n", ["Ada Voll", "Acme Corp."]),
        (
            "• Ada Voll\n- Ben Ott\n* Cy Orr\n\uf0b7\tDi Lee\no Ed Kay",
            ["Ada Voll", "Ben Ott", "Cy Orr", "Di Lee", "Ed Kay"],
        ),
        (
            "1. Ada Voll\n2) Ben Ott\n(c) Cy Orr\niv. Di Lee\n[5] Ed Kay",
            ["Ada Voll", "Ben Ott", "Cy Orr", "Di Lee", "Ed Kay"],
        ),
        ("1 Ada Voll\n2 Ben Ott", ["Ada Voll", "Ben Ott"]),
        ("١- سالم راشد\n٢. فاطمة علي", ["سالم راشد", "فاطمة علي"]),
        (
            "84 Lumber\n3M Co.\n7-Eleven, Inc.\nJ. Smith\nV. Ott",
            ["84 Lumber", "3M Co.", "7-Eleven, Inc.", "J. Smith", "V. Ott"],
        ),
        (
            '"Voll, Ada"\n“Acme, Inc.”,\n"Ott, Ben, Jr.","Cy Orr"',
            ["Voll, Ada", "Acme, Inc.", "Ott, Ben, Jr.", "Cy Orr"],
        ),
        ("7\tAda Voll\tClient\t555-0100\nBen Ott; Cy Orr", ["Ada Voll", "Ben Ott", "Cy Orr"]),
        ("Ada Voll (witness)\nBen Ott - defendant\nDoe", ["Ada Voll", "Ben Ott", "Doe"]),
        ("Voll v. Ott\nJohn V. Lee", ["Voll", "Ott", "John V. Lee"]),
        ("Orca, Inc., d/b/a Blue Gull (formerly Red Gull)", ["Orca, Inc.", "Blue Gull", "Red Gull"]),
        (
            "Ada Voll, Acme, Inc., and Ben Ott",
            ["Ada Voll, Acme, Inc., and Ben Ott", "Ada Voll", "Acme, Inc.", "Ben Ott"],
        ),
        ("Orca Fire & Marine Insurance Co.", ["Orca Fire & Marine Insurance Co."]),
        ("Ada Voll and Acme Corp.", ["Ada Voll and Acme Corp.", "Ada Voll", "Acme Corp."]),
        (
            "A.V. v. Child; Ben Ott (Blue Gull)\nOrca (Europe) Ltd",
            ["A.V.", "Child", "Ben Ott", "Blue Gull", "Orca Ltd"],
        ),
        ("Ada and Ben Voll", ["Ada and Ben Voll", "Ada Voll", "Ben Voll"]),
        ("Johnson & Johnson\nTown of Chester, New York", ["Johnson & Johnson", "Town of Chester, New York"]),
        ("Voll, Ada Mary\nSmith, John Q.", ["Voll, Ada Mary", "Smith, John Q."]),
        ('"Voll, Ada",witness\nclient,"Ott, Ben",2024', ["Voll, Ada", "Ott, Ben"]),
        ("Voll,client\nOtt, Ben, CEO\nOrr,2024-001\n1600, LLC", ["Voll", "Ott, Ben", "Orr", "1600, LLC"]),
        ("Client: Ada Voll\nWitness 2: **Ben Ott**\nCy Orr—spouse", ["Ada Voll", "Ben Ott", "Cy Orr"]),
        ("Ada Voll <ada@example.com>\nBen Ott ben@example.com (202) 555-0100", ["Ada Voll", "Ben Ott"]),
        ("Estate of Ada Voll\nIn re Ott\nMr. and Mrs. Orr\nLee et ux.", ["Ada Voll", "Ott", "Orr", "Lee"]),
        ("Ada Voll, individually and as executor of the Estate of Ben Ott", ["Ada Voll", "Ben Ott"]),
        ("Orca, a subsidiary of Blue Gull", ["Orca", "a subsidiary of Blue Gull"]),
        ("Ada Voll,checked\nOtt,Ben", ["Ada Voll,checked", "Ada Voll", "checked", "Ott,Ben"]),
        ("Defendant Orca", ["Defendant Orca", "Orca"]),
    ],
)
def test_a_list_is_read_as_people_paste_it(text, expected):
    assert pasted.read_names(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n•\n12\n", "no name"),
        ("\n".join(f"Local {number}" for number in range(201)), "201 names"),
        ("word " * 100, "longer than 300"),
        ("a\n" * 40_000, "60,000 characters"),
    ],
    ids=["empty", "many", "long name", "long list"],
)
def test_a_list_past_a_limit_is_refused_with_the_reason(text, reason):
    with pytest.raises(RefusedError, match=reason):
        pasted.read_names(text)


SYLLABLE = st.text("aeiklmnrst", min_size=1, max_size=5)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(
        st.builds("Za{}{} Oz{}".format, SYLLABLE, st.sampled_from(["", ","]), SYLLABLE),
        min_size=1,
        unique_by=lambda name: name.replace(",", ""),
    ),
    st.sampled_from(["{1}", "• {1}", "{0}. {1}", "({0}) {1}", '"{1}"', "{0}\t{1}\t", "  - “{1}”,"]),
    st.sampled_from(["\n", "\r\n", "\n\n", "\r"]),
)
def test_no_layout_of_a_list_changes_its_names(listed, layout, line_end):
    assert pasted.read_names(line_end.join(layout.format(*line) for line in enumerate(listed, 1))) == listed


def check(api, *typed):
    response = api.post("/api/v1/conflicts/", {"names": typed}, format="json")
    assert response.status_code == 200
    return response.json()


@pytest.fixture
def library(owner):
    party = entity(
        0, "ANN HOWELL", "petitioner", role="Appellant", reason="The caption says so.", aliases=("Blue Gull",)
    )
    analysed_case(owner, analysis(paragraph("{0|Ann Howell} appeals."), title="Party", entities=(party,)))
    case_between(owner, "Ann Howells", "Zed")
    seen = paragraph("A neighbour, {0|Ann B. Howell}, saw it.")
    analysed_case(
        owner, analysis(paragraph("Facts."), seen, title="Witness", entities=(entity(0, "Ann B. Howell"),))
    )
    record = {
        "counsel": (Counsel("Ann Howell", Side.DEFENDANT),),
        "sources": (Source("counsel", "Ann Howell", 0, 0, 10),),
    }
    analysed_case(owner, analysis(paragraph("Ann Howell, for appellee."), title="Counsel", **record))
    analysed_case(owner, analysis(title="Judge", judges=("Howell",)))
    missed = paragraph("=1+1 " + "It went on. " * 20 + "The deed was Ann Howell’s, and Orca Manufacturing’s.")
    analysed_case(owner, analysis(paragraph("One."), paragraph("Two."), missed, title="Missed"))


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


def test_no_word_beside_a_name_hides_its_party(owner, api):
    case_between(owner, "Ada B. Voll", "Orca Marine Co.")
    lines = [
        "Ada Voll Jr.",
        "Sheriff Ada Voll",
        "Ada Voll Family Trust",
        'Ada "Red" Voll',
        "Ben Ott Ada Voll",
    ]
    findings = check(api, *lines, "insured by Orca Marine since 2004", "Ada Ott")["findings"]
    near = [[hit["name"] for hit in finding["near"]["listed"]] for finding in findings]
    assert near == [*[["Ada B. Voll"]] * len(lines), ["Orca Marine Co."], []]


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
    analysed_case(owner, analysis(paragraph("Blue Gull left. Gull Motel stayed."), title="Apart"))
    analysed_case(owner, analysis(paragraph("At the Blue Gull Motel."), title="Together"))
    analysed_case(owner, analysis(title="In re Blue Gull Motel"))
    in_text = check(api, "Blue Gull Motel, Inc.")["findings"][0]["in_text"]
    assert in_text["count"] == 2
    assert {hit["case"]["title"]: bool(hit["excerpt"]) for hit in in_text["listed"]} == {
        "Together": True,
        "In re Blue Gull Motel": False,
    }


def test_the_result_counts_what_it_could_not_search_and_links_to_it(owner, api, pages):
    queued_case(owner)
    Case.objects.filter(pk=queued_case(owner).pk).update(status=Status.FAILED)
    trash.discard(case_between(owner, "Ida Orr", "Zed", unnamed_parties=(Side.DEFENDANT,)), owner)
    case_between(owner, "Hale", "Acme", unnamed_parties=(Side.PETITIONER, Side.DEFENDANT))
    case_between(owner, "Ohio", "Defendant", needs_review=True)
    analysed_case(owner, analysis())
    report = check(api, "Ida Orr")
    limits = ("waiting", "failed", "in_trash", "et_al", "unnamed", "no_parties", "to_review")
    assert report["coverage"] == {"searched": 3, **dict.fromkeys(limits, 1)}
    page = page_of(pages.post("/conflicts/", {"names": "Ida Orr"}))
    links = page.xpath("//*[@class='coverage']//a/@href")
    assert len(links) == 7
    for link in set(links) - {"/trash/"}:
        assert len(api.get(f"/api/v1/cases{link}").json()["results"]) == 1
    assert texts(page.xpath("//tbody/tr")) == ["Ida Orr Not found in the cases searched 0000"]


def test_the_report_never_says_clear_and_puts_no_name_in_an_address(library, pages):
    response = pages.post("/conflicts/", {"names": "Ann Howell\nIda Orr"})
    page = page_of(response)
    assert "clear" not in page.text_content().lower()
    assert not [
        link for link in page.xpath("//@href | //@action | //title/text()") if "howell" in link.lower()
    ]
    assert "no-store" in response["Cache-Control"]
    assert len(page.xpath("//section[@class='finding']//li")) == 6


def test_a_refused_list_is_given_back(pages):
    response = pages.post("/conflicts/", {"names": "1.\n2.\0"})
    assert (response.status_code, "no name to check" in response.text, "1.\n2." in response.text) == (
        400,
        True,
        True,
    )


def test_the_spreadsheet_has_the_limits_every_hit_and_every_name(library, pages, api):
    typed = "Ann Howell\nIda Orr"
    on_site = pages.post("/conflicts/", {"names": typed, "csv": ""})
    for response in (on_site, api.post("/api/v1/conflicts/csv/", {"names": [typed]}, format="json")):
        rows = list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"))))
        assert rows[0]["Finding"] == "Cases searched: 6"
        assert [row["Name checked"] for row in rows[8:]] == ["Ann Howell"] * 6 + ["Ida Orr"]
        assert (rows[8]["Side"], rows[-1]["Finding"]) == ("petitioner", "Not found in the cases searched")
        assert {row["Checked by"] for row in rows} == {"ada"}


def test_a_long_list_of_hits_is_cut_and_says_so(owner, pages, api, monkeypatch):
    monkeypatch.setattr(checking, "MOST_MATCHES", 2)
    for year in (2001, 2003, 2002):
        case_between(owner, "Acme", f"Hale {year}", date=f"{year}-01-01")
    matches = check(api, "Acme", "Hale")["findings"][0]["matches"]
    assert (matches["count"], [hit["case"]["date"][:4] for hit in matches["listed"]]) == (3, ["2003", "2002"])
    assert "1 more is not listed" in pages.post("/conflicts/", {"names": "Acme"}).text


def test_another_team_finds_and_counts_nothing(library, outsider, api_of):
    report = check(api_of(outsider), "Ann Howell")
    assert not any(report["coverage"].values())
    assert not any(
        report["findings"][0][kind]["count"] for kind in ("matches", "near", "mentions", "in_text")
    )


@pytest.mark.parametrize("more", [0, 10])
def test_a_check_makes_a_fixed_number_of_queries(library, pages, django_assert_num_queries, more):
    with django_assert_num_queries(12):
        pages.post("/conflicts/", {"names": "\n".join(["Ann Howell", *(f"Local {n}" for n in range(more))])})
