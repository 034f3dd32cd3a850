from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cases import names
from cases.models import Status
from cases.search import counts, views
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, queued_case, texts
from tests.site.searching import case_saying


def query_of(page, id):
    return parse_qs(urlsplit(page.get_element_by_id(id).get("href")).query)


def test_each_filter_is_shown_and_can_be_removed_alone(owner, pages):
    case_between(owner, "Omar Hale", "Acme", outcome="affirmed")
    filters = {"party_id": str(names.party_id("Omar Hale")), "q": '"we affirm"', "outcome": "affirmed"}
    page = page_of(pages.get("/", {**filters, "sort": "newest", "page": "1", "judge": ""}))
    assert texts(page.xpath("//*[@class='chips']/li")) == [
        *("Remove Party Omar Hale", 'Remove Words "we affirm"', "Remove Outcome Affirmed", "Clear all")
    ]
    whole = {name: [value] for name, value in {**filters, "sort": "newest"}.items()}
    assert query_of(page, "export") == whole
    for name in filters:
        assert query_of(page, f"without-{name}") == {other: whole[other] for other in whole if other != name}


def test_searching_again_keeps_every_filter(owner, pages):
    queued_case(owner)
    filters = {"side": "both", "role": "appellant", "result": "won", "q": "a", "court": "b", "judge": "c"}
    filters |= {"counsel": "d", "outcome": "mixed", "date_from": "2001", "date_to": "2002", "status": "done"}
    filters |= {"needs_review": "true", "gap": "et_al", "external_id": "e", "sort": "oldest", "party": "<f>"}
    filters |= {"spelling": "g", "both_sides": "false", "uncertain": "true", "counsel_for": "own"}
    filters |= {"about": "h", "author": "i", "dated": "true", "opponent_id": str(names.party_id("Hale"))}
    fields = page_of(pages.get("/", filters)).xpath("//*[@id='search']//*[@name] | //input[@form='search']")
    assert sorted((field.name, field.value) for field in fields) == sorted(filters.items())


def test_near_spellings_are_offered_apart_from_the_results(owner, pages):
    case_between(owner, "Ann Howells", "Acme")
    page = page_of(pages.get("/", {"party": "Howell"}))
    assert texts(page.xpath("//*[@class='aside near']//a")) == ["Ann Howells"]
    assert "No case matches" in page.text_content()
    page = page_of(pages.get("/", {"party": "Howell", "side": "petitioner", "q": "affirm"}))
    howells = str(names.party_id("Ann Howells"))
    assert query_of(page, "near-1") == {"party_id": [howells], "side": ["petitioner"], "q": ["affirm"]}


def test_a_name_that_covers_several_parties_says_so_and_offers_each(owner, pages, monkeypatch):
    for name in ("United States", "United States of America", "U.S.", "U.S. Bank, N.A."):
        case_between(owner, name, "Ann Howell")
    page = page_of(pages.get("/", {"party": "United States"}))
    assert "covers 2 parties" in texts(page.find_class("covered"))[0]
    assert texts(page.find_class("offer")) == ["United States of America (3)", "U.S. Bank, N.A. (1)"]
    assert not page_of(pages.get("/", {"party": "Howell"})).find_class("covered")
    monkeypatch.setattr(counts, "_MOST_COUNTED", 2)
    for narrowing, count in (({}, "3"), ({"side": "petitioner"}, "2+"), ({"both_sides": "false"}, "2+")):
        offered = page_of(pages.get("/", {"party": "United States", **narrowing})).find_class("offer")
        assert texts(offered) == [f"United States of America ({count})", "U.S. Bank, N.A. (1)"]


def test_the_party_sought_is_shown_among_many_and_leads_to_its_page(owner, pages):
    crowd = tuple(entity(number, f"Local {number}", "defendant") for number in range(9))
    analysed_case(owner, analysis(entities=(*crowd, entity(9, "Omar Hale", "defendant"))))
    line = page_of(pages.get("/", {"party": "Hale"})).xpath("//*[@class='party-line']/li")
    assert texts(line[-2:]) == ["Omar Hale Responding side,", "and 4 more"]
    assert line[-2].find("a").get("href") == f"/parties/{names.party_id('Omar Hale')}/"


def test_the_cases_that_need_attention_are_counted_whatever_the_search(owner, pages):
    case_between(owner, "Hale", "Acme", needs_review=True)
    failed, _, _ = (queued_case(owner) for _ in range(3))
    failed.status = Status.FAILED
    failed.save()
    links = page_of(pages.get("/", {"party": "Nobody"})).xpath("//*[@id='state']/a[not(@id='lacking')]")
    assert [(link.text, link.get("href")) for link in links] == [
        ("2 being analysed", "?status=pending"),
        ("1 to review", "/review/"),
        ("1 failed", "?status=failed"),
    ]


def test_pages_go_on_past_where_counting_stops(owner, pages, monkeypatch):
    monkeypatch.setattr(counts, "_MOST_COUNTED", 2)
    monkeypatch.setattr(views, "_PAGE_SIZE", 2)
    for title in "EDCBA":
        case_saying(owner, "Text.", title=title)
    for number, titles in {"1": "AB", "2": "CD", "3": "E", "9": "E", "x": "AB", "0": "AB"}.items():
        page = page_of(pages.get("/", {"page": number}))
        assert texts(page.xpath("//ol//h2")) == list(titles)
        assert bool(page.xpath("//a[@rel='next']")) == (titles != "E")
        assert " of " not in texts(page.xpath("//*[@class='pager']"))[0]


@pytest.mark.parametrize("path", ["/", "/api/v1/cases/", "/api/v1/cases/counts/"])
def test_a_search_makes_a_fixed_number_of_queries(owner, pages, api, path):
    client, made = (api if "api" in path else pages), []
    for more in (1, 0, 6):  # a token's first use is recorded
        for number in range(more):
            case_between(owner, f"Hale {number}", "Acme")
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path, {"party": "acme", "q": "affirm"}).status_code == 200
        made.append(len(queries))
    assert made[1] == made[2] < 30
