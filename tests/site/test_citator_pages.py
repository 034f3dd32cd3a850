"""Links in the text, Cited by, the authorities and the cases that a library lacks. All are invented."""

import random
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cases.citator import pins
from cases.index.citations import lookup, ranks
from nlp.analysis import CourtSentence, OpinionKind, StarPage, Treatment
from nlp.document import PageStart
from tests.site.builders import analysed_case, analysis, page_of, paragraph, texts
from tests.site.citing import add, citer, decision

TITLE = "Marlow v. Quill"
FULL = "Marlow v. Quill, 590 U.S. 210, 212 (2019)"
RULE = "A carrier must keep a log of all the hours that its drivers work."
PAGED = ("The facts are few.", "The carrier *211 kept no log.", "It had *212 to keep one.")
STARS = (StarPage("211", 1, 12, 16), StarPage("212", 2, 7, 11))


def test_each_kind_of_reference_is_a_link_and_a_pin_opens_its_page(owner, pages):
    cited = add(owner, TITLE, *PAGED, star_pages=STARS)
    words = f"A log is due. {FULL}. Id., at 211. See Ames v. Bolt, 7 U.S. 9 (1805)."
    citing = citer(owner, words, "So too in Marlow, supra, at 230.", "And see Marlow, 590 U.S., at 210.")
    links = page_of(pages.get(citing.get_absolute_url())).xpath("//article//a[@class='cited']")
    assert texts(links) == [FULL, "Id., at 211", "Marlow, supra, at 230", "Marlow, 590 U.S., at 210"]
    opened = [pages.get(link.get("href")).url.removeprefix(cited.get_absolute_url()) for link in links]
    assert opened == ["#p2", "#p1", "", "#p0"]
    assert "does not show where page 230 of 590 U.S. 210 is" in pages.get(cited.get_absolute_url()).text


@pytest.mark.parametrize(
    ("pin", "citation", "place"),
    [
        ("212-214", "590 U.S. 210", (2, 7)),
        ("212", "139 S. Ct. 205", None),  # the stars are another report's
        ("213", "590 U.S. 210", None),
        ("¶ 2", "2019-NMCA-017", (1, 0)),
        ("*212", "2019 WL 41234", None),
        ("n. 4", "590 U.S. 210", None),
    ],
)
def test_a_pin_is_found_only_in_the_numbers_that_it_counts(owner, api, pin, citation, place):
    numbered = [paragraph(text, printed_number=str(number)) for number, text in enumerate(PAGED, 1)]
    case = add(owner, TITLE, *numbered, star_pages=STARS, citation="590 U.S. 210")
    found = api.get(f"/api/v1/cases/{case.pk}/pin/", {"pin": pin, "citation": citation}).data["place"]
    assert (found and (found["paragraph"], found["start"])) == place


def test_a_scan_of_the_report_has_its_pages_and_a_slip_opinion_does_not():
    def place(first_printed):
        starts = tuple(PageStart(n + 1, first_printed + n, n, 0) for n in range(3))
        return pins.find_place(analysis(*map(paragraph, "abc"), page_starts=starts), "212", "590 U.S. 210")

    assert (place(210), place(1)) == (pins.PinnedPlace(2, 0), None)


def test_links_leave_the_text_and_its_colours_as_they_were(owner, pages):
    add(owner, TITLE)
    chance, text = random.Random(16), f"See {FULL}, and <b>id., at 211</b>."
    cuts = [sorted(chance.sample(range(len(text)), 2)) for _ in range(40)]
    marked = [paragraph(f"{text[:a]}{{0|{text[a:b]}}}{text[b:]}") for a, b in cuts]
    shown = page_of(pages.get(citer(owner, *marked).get_absolute_url())).find_class("text")[:-1]
    assert [one.text_content() for one in shown] == [text] * len(cuts)
    assert [one.xpath(".//mark")[0].text_content() for one in shown] == [text[a:b] for a, b in cuts]
    assert all(FULL in "".join(link.text_content() for link in one.find_class("cited")) for one in shown)


def test_cited_by_puts_the_deepest_treatment_first_and_names_a_dissent(owner, api, pages):
    cited = add(owner, TITLE)
    dissent = citer(owner, paragraph(f"See {FULL}. Id., at 213. Id., at 214.", opinion=OpinionKind.DISSENT))
    once = citer(
        owner,
        f"We know. {RULE} {FULL}. We go on.",
    )
    twice = citer(owner, f"See {FULL}.", "Marlow, supra, at 211.")
    later = decision("Ames v. Bolt", f"See {FULL}.", "That case must go.", date="2021-01-04")
    ended = replace(
        later.authorities[0], treatment=Treatment.OVERRULED, treatment_sentence=CourtSentence(1, 0, 18)
    )
    overruling = analysed_case(owner, replace(later, authorities=(ended,)))

    found = api.get(f"/api/v1/cases/{cited.pk}/cited-by/").data
    assert (found["count"], found["learned_citations"], found["next"]) == (4, ["590 U.S. 210"], None)
    assert [one["case"]["id"] for one in found["results"]] == [
        str(c.pk) for c in (overruling, twice, once, dissent)
    ]
    assert [one["text"] for one in found["results"][0]["passages"]] == ["That case must go.", f"See {FULL}."]
    assert found["results"][2]["passages"][0]["text"] == (f"{RULE} {FULL}.")
    last = texts(page_of(pages.get(f"/cases/{cited.pk}/cited-by/")).xpath("//ol/li"))[-1]
    assert "3 times, not by the court" in last
    assert last.endswith("In a dissent")
    page = page_of(pages.get(cited.get_absolute_url()))
    assert texts(page.find_class("standing")) == ["Cited by 4 cases in your library, as 590 U.S. 210"]
    assert len(page.xpath("//section[@id='cited-by']//li")) == 3


def test_authorities_are_sorted_with_their_years_and_counts(owner, api, pages):
    cited = add(owner, TITLE)
    text = f"See 18 U.S.C. § 3; 9 U.S.C. § 2; {FULL}; Ames v. Bolt, 12 F.3d 9 (5th Cir. 1994). Marlow, supra."
    case = citer(owner, text)
    assert texts(page_of(pages.get(case.get_absolute_url())).xpath("//section[@id='authorities']//li")) == [
        "Ames v. Bolt, 12 F.3d 9 (5th Cir. 1994) once Edit",
        "Marlow v. Quill, 590 U.S. 210 (2019) 2 times Edit",
        "9 U.S.C. § 2 once",
        "18 U.S.C. § 3 once",
    ]
    ames, marlow, *_ = api.get(f"/api/v1/cases/{case.pk}/authorities/").data["results"]
    assert (ames["case"], marlow["case"]["id"], marlow["is_by_name"]) == (None, str(cited.pk), True)
    assert marlow["references"][1]["url"] == f"http://testserver{cited.get_absolute_url()}"


def test_the_library_lists_what_it_lacks_each_case_once(owner, outsider, api, pages):
    citer(owner, "See Ames v. Bolt, 500 U.S. 9, 111 S. Ct. 40 (1991).", f"See {FULL}; 18 U.S.C. § 3.")
    citer(owner, "See Ames v. Bolt, 111 S. Ct. 40 (1991).", f"See {FULL}.")
    citing = citer(owner, "See Ames v. Bolt Co., 500 U. S. 9 (1991); Dunn v. Eames, 590 U.S. ___ (2019).")
    citer(outsider, f"See {FULL}.")

    def lacking():
        return [
            (one["title"], one["citation"], one["cited_by"])
            for one in api.get("/api/v1/authorities/missing/").data["results"]
        ]

    ames, dunn = ("Ames v. Bolt", "500 U.S. 9", 3), ("Dunn v. Eames", "590 U.S. ___", 1)
    assert lacking() == [ames, (TITLE, "590 U.S. 210", 2), dunn]
    add(owner, TITLE)
    assert lacking() == [ames, dunn]
    link = page_of(pages.get("/authorities/missing/")).xpath("//td/a/@href")[0]
    assert citing.title in pages.get(link).text


def test_the_most_cited_authorities_of_some_cases_include_those_in_the_library(owner):
    cited = add(owner, TITLE)
    cases = [citer(owner, f"See {FULL}."), citer(owner, f"See {FULL}; Ames v. Bolt, 500 U.S. 9 (1991).")]
    citer(owner, f"See {FULL}.")
    found = ranks.most_cited(lookup.links_from([case.pk for case in cases]), 5)
    assert [(one.title, one.cited_by, one.case) for one in found] == [
        (TITLE, 2, cited),
        ("Ames v. Bolt", 1, None),
    ]


def test_a_copied_citation_has_the_learned_report_unless_that_would_cost_its_pin(owner, api):
    cited = add(owner, TITLE, paragraph("A log is due.", page=4), docket="18-77")
    citer(owner, f"See {FULL}.")
    whole, quoted = (
        api.get(f"/api/v1/cases/{cited.pk}/citation/", given).data for given in ({}, {"paragraph": 0})
    )
    assert whole["citation"] == "Marlow v. Quill, 590 U.S. 210 (2019)."
    assert quoted["citation"] == "Marlow v. Quill, No. 18-77, slip op. at 4 (U.S. June 3, 2019)."
    assert "does not print 590 U.S. 210" in whole["caution"]
    assert "cite it as 590 U.S. 210" in quoted["caution"]


def test_the_pages_ask_no_more_of_the_database_for_more_links(owner, pages):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            for url in (case.get_absolute_url(), f"/cases/{case.pk}/cited-by/", "/authorities/missing/"):
                page_of(pages.get(url))
        return len(asked)

    case = add(owner, TITLE, *(f"See Ames v. Bolt, 50{n} U.S. 9 (199{n})." for n in range(5)))
    citer(owner, f"See {FULL}.")
    add(owner, "Ames v. Bolt", date="1994-01-04")
    few = queries()
    for n in range(3):
        citer(owner, f"See {FULL}.")
        add(owner, "Ames v. Bolt", date=f"199{n}-01-04")
    assert queries() == few
