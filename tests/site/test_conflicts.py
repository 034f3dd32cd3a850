import csv
import io
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import names
from cases.conflicts import checking, pasted
from cases.conflicts.stretches import stretches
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
from tests.site.searching import case_saying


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
        ("Ada Voll (witness)\nBen Ott - defendant\nDoe", ["Ada Voll (witness)", "Ben Ott", "Doe"]),
        ("Voll v. Ott\nJohn V. Lee", ["Voll", "Ott", "John V. Lee"]),
        ("Orca, Inc., d/b/a Blue Gull (formerly Red Gull)", ["Orca, Inc.", "Blue Gull", "Red Gull"]),
        ("Ada Voll, Acme, Inc., and Ben Ott", ["Ada Voll", "Acme, Inc.", "Ben Ott"]),
        ("Orca Fire & Marine Insurance Co.", ["Orca Fire & Marine Insurance Co."]),
        ("Johnson & Johnson\nTown of Chester, New York", ["Johnson & Johnson", "Town of Chester, New York"]),
        ("Voll, Ada Mary\nSmith, John Q.", ["Voll, Ada Mary", "Smith, John Q."]),
        ('"Voll, Ada",witness\nclient,"Ott, Ben",2024', ["Voll, Ada", "Ott, Ben"]),
        ("Client: Ada Voll\nWitness 2: **Ben Ott**\nCy Orr—spouse", ["Ada Voll", "Ben Ott", "Cy Orr"]),
        ("Estate of Ada Voll\nIn re Ott", ["Ada Voll", "Ott"]),
        ("Orca, a subsidiary of Blue Gull", ["Orca, a subsidiary of Blue Gull"]),
    ],
)
def test_a_list_is_read_as_people_paste_it(text, expected):
    assert pasted.read_names(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n•\n12\n", "no name"),
        ("\n".join(f"Local {number}" for number in range(1001)), "1,001 names"),
        ("a\n" * 40_000, "60,000 characters"),
    ],
    ids=["empty", "many", "long list"],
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


KINDS = ("matches", "near", "mentions", "in_text")
FOOTER = (
    "CONFIDENTIALITY NOTICE: This message, and any attachments, are meant only for the person to whom they "
    "are addressed, and may hold material that is privileged or otherwise protected from disclosure. If you "
    "are not the intended recipient, you are notified that any review, copying or distribution is forbidden, "
    "and you should tell the sender at once and delete every copy of it from your system"
)
BESIDE = [
    *("", "employer", "CFO", "Chief Financial Officer", "former tenant", "Zed Quux", "ZED QUUX", "Quux"),
    *("<mailto:zed@example.com>", "617 555 0100", "12 May 2024", "(see below)", "Quux Ltd", "شاهد", FOOTER),
]
JOINS = [" ", "   ", ", ", ",", "/", " of ", " and ", " & ", "\t", " - ", "-", "; ", ". ", " (", ") ", "\n"]
NAMES_THERE = [
    *("Pizza Hut", "pizza hut", "Harold Pemberton", "PEMBERTON, HAROLD", "H. Pemberton", "Okafor", "Walmart"),
    *("McDonald's", "3M Co.", "Local 12", "U.S. Bank", "American Airlines", "Bank of Orca", "سالم راشد"),
    *("National Labor Relations Board", "Harold Pembertn", "Ida Vantongeren", "John Thomas"),
    *("General Electric Company", "Blue Gull Motel", "Halcyon Mut. Ins. Co.", "Zorblax"),
]


def hits_of(report, kinds=KINDS):
    return [hit for finding in report["findings"] for kind in kinds for hit in finding[kind]["listed"]]


@pytest.fixture
def crowd(owner):
    parties = [
        *("Pizza Hut of America, Inc.", "Harold J. Pemberton", "Amara Okafor", "Wal-Mart Stores, Inc."),
        *(
            "McDonald’s Corp.",
            "3M Company",
            "Teamsters Local 12",
            "U.S. Bank, N.A.",
            "American Airlines, Inc.",
        ),
        *("Bank of Orca", "سالم بن راشد", "National Labor Relations Board", "Domino Pizza", "Harold Finch"),
    ]
    for party in parties:
        analysed_case(owner, analysis(title=party, entities=(entity(0, party, "defendant"),)))
    analysed_case(owner, analysis(title="Counsel", counsel=(Counsel("Ida Vantongeren", None),)))
    analysed_case(owner, analysis(title="Witness", entities=(entity(0, "John Thomas"),)))
    for name in ("General Elec. Co.", "the Blue Gull Motel", "Zorblax", "Halcyon Mutual Insurance Company"):
        case_saying(owner, f"A former tenant worked for {name} until then.", title=name[-9:])


def test_a_name_that_is_found_alone_is_found_whatever_is_pasted_around_it(crowd, owner):
    def found(lines):
        """For each line, the cases that it finds."""
        entries = [pasted.read_names(line) for line in lines]
        findings = iter(checking.check(owner, [entry for own in entries for entry in own]).findings)
        hits = ([hits for _ in own for hits in next(findings).kinds.values()] for own in entries)
        return [{hit.case.title for kind in own for hit in kind.listed} for own in hits]

    random = Random(14)
    for name, alone in zip(NAMES_THERE, found(NAMES_THERE), strict=True):
        assert alone, name
        around = [[random.choice(choices) for choices in (BESIDE, JOINS, JOINS, BESIDE)] for _ in range(25)]
        around += [["Zed Quux", " ", " ", "Quux"], ["ZED QUUX", " ", " ", "CFO"]]
        lines = [f"{before}{join}{name}{next_join}{after}" for before, join, next_join, after in around]
        assert [line for line, cases in zip(lines, found(lines), strict=True) if not alone <= cases] == []


@pytest.mark.parametrize(
    ("line", "matched"),
    [
        ("Pizza Hut, employer", {"Pizza Hut": "Pizza Hut of America, Inc."}),
        ("Pizza Hut's insurer", {"Pizza Hut": "Pizza Hut of America, Inc."}),
        ("Harold Pemberton, CFO", {"Harold Pemberton": "Harold J. Pemberton"}),
        ("Harold and Mary Pemberton", {"Harold Pemberton": "Harold J. Pemberton"}),
        ("Harold Finch of Walmart", {"Harold Finch": "Harold Finch", "Walmart": "Wal-Mart Stores, Inc."}),
        ("Okafor/Domino Pizza", {"Okafor": "Amara Okafor", "Domino Pizza": "Domino Pizza"}),
        ("Okafor <mailto:zed@example.com> 617 555 0100", {"Okafor": "Amara Okafor"}),
        ("17   Harold Finch   Okafor   open", {"Harold Finch": "Harold Finch", "Okafor": "Amara Okafor"}),
        ("فاطمة علي وسالم راشد", {"سالم راشد": "سالم بن راشد"}),
        ("Bank of Orca", {"Bank of Orca": "Bank of Orca"}),
        *((line, {}) for line in ("Harold Quux", "Ida Okafor", "Okafor, Ida", "Quux Bank, former tenant")),
        ("Quux Tenant", {}),
    ],
)
def test_each_hit_says_which_words_matched_and_half_a_name_finds_no_stranger(crowd, api, line, matched):
    report = check(api, line)
    assert {hit["matched"]: hit["name"] for hit in hits_of(report, ["matches"])} == matched
    assert len(hits_of(report)) == len(matched)
    assert sorted(report["findings"][0]["matched"]) == sorted(matched)


def test_a_common_word_that_stands_by_itself_may_be_a_name(owner, api):
    case_between(owner, "Pacific Gas Co.", "Ann Warden")
    lines = ["Pacific, employer", "Warden (tenant)", "Pacific Quux", "Zed Quux, Warden"]
    assert [finding["matched"] for finding in check(api, *lines)["findings"]] == [
        ["Pacific"],
        ["Warden"],
        [],
        [],
    ]


@pytest.mark.parametrize(
    ("party", "stranger"),
    [
        ("Orca Mutual Insurance Company", "Quux Mut. Ins. Co."),
        ("Orca Fire & Marine Insurance Co.", "Quux Fire & Marine Insurance Co."),
        ("Orca Casualty Insurance Corp.", "Quux Cas. Ins. Corp."),
        ("Orca Department of Human Services", "Quux Department of Human Services"),
    ],
)
def test_a_shared_trade_is_no_shared_name(owner, api, party, stranger):
    case_between(owner, party, "Ada Voll")
    assert hits_of(check(api, stranger)) == []


def test_a_party_that_fits_the_whole_line_does_not_hide_a_name_within_it(owner, api):
    case_between(owner, "P. Okafor", "Pizza Hut of America")
    assert {hit["name"] for hit in hits_of(check(api, "Pizza Hut Okafor"))} == {
        "P. Okafor",
        "Pizza Hut of America",
    }


def test_an_emails_footer_does_not_refuse_the_list(crowd, pages):
    listed = "\n".join([*(f"Quux {number}" for number in range(199)), "Pizza Hut, employer", FOOTER * 5])
    rows = texts(page_of(pages.post("/conflicts/", {"names": listed})).xpath("//tbody/tr/th"))
    assert rows[199] == "Pizza Hut, employer Matched “Pizza Hut”"


@pytest.mark.parametrize("piece", ["Zed{} Quux ", "ZED{} OF ", "A. ", "zed{}, ", "Ada and Ben{} "])
def test_the_stretches_of_a_line_grow_no_faster_than_the_line(piece):
    line = "".join(piece.format("".join(letters)) for letters in product("abcdefghij", repeat=3))
    assert len(stretches(line)) <= 5 * len(line.split())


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


def test_a_common_word_does_not_crowd_out_the_name_beside_it(owner, api, monkeypatch):
    monkeypatch.setattr(checking, "MOST_MATCHES", 2)
    for party in ("Orca", *["Zed Quux"] * 3):
        case_between(owner, party, "Hale")
    assert [hit["name"] for hit in hits_of(check(api, "Zed Quux/Orca"))] == ["Zed Quux", "Orca"]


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


def test_a_docket_in_the_spreadsheet_cannot_be_taken_for_a_date(owner, pages):
    case_between(owner, "Ada Voll", "Orca", docket="10-2014")
    sheet = pages.post("/conflicts/", {"names": "Ada Voll, CFO", "csv": ""}).getvalue().decode("utf-8-sig")
    *_, row = csv.DictReader(io.StringIO(sheet))
    assert (row["Docket"], row["Words matched"]) == ("No. 10-2014", "Ada Voll")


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
    with django_assert_num_queries(19):
        pages.post("/conflicts/", {"names": "\n".join(["Ann Howell", *(f"Local {n}" for n in range(more))])})


def test_what_every_address_has_finds_no_stranger(owner, api):
    case_between(owner, "Orca.com, Inc.", "Gull.org")
    analysed_case(owner, analysis(paragraph("See https://www.example.com and mailto:clerk@example.gov.")))
    lines = ["Zed Quux <mailto:zed@quux.com>", "Ida Quux https://www.quux.org", "Zed Quux zed@orca.com"]
    findings = check(api, *lines)["findings"]
    assert [finding["matched"] for finding in findings] == [[], [], ["orca.com"]]
