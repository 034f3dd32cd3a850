"""Finding a name among the other words of its entry."""

from itertools import product
from random import Random

import pytest

from cases.conflicts import checking, pasted
from cases.conflicts.stretches import stretches, whole_names
from nlp.analysis import Counsel
from tests.site.builders import (
    analysed_case,
    analysis,
    case_between,
    entity,
    page_of,
    paragraph,
    texts,
)
from tests.site.conflicts import check, hits_of
from tests.site.searching import case_saying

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
        ("HAROLD AND MARY PEMBERTON", {"HAROLD PEMBERTON": "Harold J. Pemberton"}),
        ("Harold Finch of Walmart", {"Harold Finch": "Harold Finch", "Walmart": "Wal-Mart Stores, Inc."}),
        ("Okafor/Domino Pizza", {"Okafor": "Amara Okafor", "Domino Pizza": "Domino Pizza"}),
        ("Okafor <mailto:zed@example.com> 617 555 0100", {"Okafor": "Amara Okafor"}),
        ("17   Harold Finch   Okafor   open", {"Harold Finch": "Harold Finch", "Okafor": "Amara Okafor"}),
        ("فاطمة علي وسالم راشد", {"سالم راشد": "سالم بن راشد"}),
        ("Bank of Orca", {"Bank of Orca": "Bank of Orca"}),
        *((line, {}) for line in ("Harold Quux", "Ida Okafor", "Okafor, Ida", "Quux Bank, former tenant")),
        ("Quux Tenant", {}),
        *(
            (line, {})
            for line in ("HAROLD E. QUUX", "Harold QUUX", "Harold E. QUUX", "QUUX PACKING CO., INC.")
        ),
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
        ("Orca Savings Bank", "Quux Trust and Savings Bank"),
        ("Orca Medical Services", "Quux Center for Medical Services"),
    ],
)
def test_a_shared_trade_is_no_shared_name(owner, api, party, stranger):
    case_between(owner, party, "Ada Voll")
    assert hits_of(check(api, stranger)) == []
    assert hits_of(check(api, stranger.upper())) == []
    assert hits_of(check(api, stranger.lower())) == []
    assert hits_of(check(api, f"{stranger.lower()} (Tulsa)")) == []


def test_a_trade_in_lower_case_goes_on_into_a_name_only_if_that_is_in_lower_case_too(owner, api):
    case_between(owner, "Orca Savings Bank", "Ada Voll")
    assert hits_of(check(api, "quux trust and savings bank")) == []
    assert [hit["matched"] for hit in hits_of(check(api, "Quux trust and Savings Bank"))] == ["Savings Bank"]


@pytest.mark.parametrize(
    "entry", ["Quux Trust and Savings Bank", "Quux Center for Medical Services", "Ada and Ben Voll of Leeds"]
)
@pytest.mark.parametrize("written", [str.upper, str.title])
def test_capitals_on_the_words_that_join_a_name_change_nothing(entry, written):
    def read(text):
        own = stretches(text)
        return [[(one.text.lower(), one.reach) for one in kept] for kept in (own, whole_names(text, own))]

    assert read(written(entry)) == read(entry)


@pytest.mark.parametrize(
    "entry", ["Quux Mut. Ins. Co.", "Quux Nat'l Bank & Tr. Co.", "Quux Gen. Elec. Corp."]
)
def test_abbreviations_in_lower_case_are_read_as_those_with_capitals(entry):
    assert [(one.text, one.reach) for one in stretches(entry.lower())] == [
        (one.text.lower(), one.reach) for one in stretches(entry)
    ]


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


def test_a_common_word_does_not_crowd_out_the_name_beside_it(owner, api, monkeypatch):
    monkeypatch.setattr(checking, "MOST_MATCHES", 2)
    for party in ("Orca", *["Zed Quux"] * 3):
        case_between(owner, party, "Hale")
    assert [hit["name"] for hit in hits_of(check(api, "Zed Quux/Orca"))] == ["Zed Quux", "Orca"]


def test_what_every_address_has_finds_no_stranger(owner, api):
    case_between(owner, "Orca.com, Inc.", "Gull.org")
    analysed_case(owner, analysis(paragraph("See https://www.example.com and mailto:clerk@example.gov.")))
    lines = ["Zed Quux <mailto:zed@quux.com>", "Ida Quux https://www.quux.org", "Zed Quux zed@orca.com"]
    findings = check(api, *lines)["findings"]
    assert [finding["matched"] for finding in findings] == [[], [], ["orca.com"]]
