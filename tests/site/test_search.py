"""The filters, their counts and the order of results."""

import pytest

from cases import names
from cases.search import counts
from cases.search.form import FilterForm
from nlp.analysis import Counsel, Side
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, queued_case, texts
from tests.site.searching import case_saying, counted, found

NINTH = "United States Court of Appeals for the Ninth Circuit"


def appeal(user, title, appellant, appellee, *roles, **fields):
    parties = (
        entity(0, appellant, "petitioner", role=roles[0]),
        entity(1, appellee, "defendant", role=roles[1]),
    )
    return analysed_case(user, analysis(title=title, entities=parties, **fields))


@pytest.fixture
def library(owner):
    appeal(
        *(owner, "Sued", "Acme Corp.", "Omar Hale", "Defendant-Appellant", "Plaintiff-Appellee"),
        **{"court": NINTH, "date": "2017-06-23", "outcome": "affirmed", "winner": Side.DEFENDANT},
        judges=("Jane Q. Orwin", "Omar Peña"),
        counsel=(Counsel("Peter Nyman", Side.PETITIONER),),
    )
    appeal(
        *(owner, "Suing", "ACME CORPORATION", "Ida Orr", "PLAINTIFFS, APPELLANTS", "Defendants, Appellees"),
        **{"court": "United States Court of Appeals, Ninth Circuit", "date": "2017-01-05"},
        **{"outcome": "reversed", "winner": Side.PETITIONER, "author": "Orwin"},
        counsel=(Counsel("Peter Nyman", None), Counsel("Ann Roe", None)),
    )
    appeal(
        *(owner, "Answering", "Ida Orr", "Acme Corp.", "Petitioner", "Respondent"),
        **{"court": "Supreme Court of West Virginia", "date": "1999-12-31", "author": "Per Curiam"},
    )
    analysed_case(owner, analysis(title="Cross-appeal", entities=(entity(0, "Acme Corp.", "both"),)))


FOUND_BY = [
    ({"party": "Acme", "side": "defendant"}, "Cross-appeal Answering"),
    ({"party": "Acme", "side": "petitioner"}, "Cross-appeal Suing Sued"),
    ({"party": "Acme", "side": "both"}, "Cross-appeal"),
    ({"party_id": names.party_id("Ida Orr"), "side": "petitioner"}, "Answering"),
    ({"party_id": names.party_id("Nobody Here")}, ""),
    ({"party": "Acme", "role": "defendant"}, "Sued"),
    ({"party": "Acme", "role": "defendant", "side": "defendant"}, ""),
    ({"role": "Defendants - Appellees"}, "Suing"),
    ({"party": "Acme", "result": "won"}, "Suing"),
    ({"court": "9th Cir."}, "Suing Sued"),
    ({"court": "Supreme Court of Virginia"}, ""),
    ({"court": "west virginia"}, "Answering"),
    ({"judge": "ORWIN"}, "Suing Sued"),
    ({"judge": "Judge Orwin, Jane"}, "Suing Sued"),
    ({"judge": "Mark Orwin"}, "Suing"),
    ({"judge": "pena"}, "Sued"),
    ({"judge": "Jane Peña"}, ""),
    ({"judge": "Nyman"}, ""),
    ({"judge": "Per Curiam"}, ""),
    ({"counsel": "Nyman", "outcome": "reversed"}, "Suing"),
    ({"date_from": "2017"}, "Suing Sued"),
    ({"date_to": "2017-01"}, "Answering Suing"),
    ({"date_to": "1999"}, "Answering"),
    ({"date_from": "2017-06-23", "date_to": "2017/6/23"}, "Sued"),
    ({"sort": "newest"}, "Sued Suing Answering Cross-appeal"),
    ({"sort": "oldest"}, "Answering Suing Sued Cross-appeal"),
    *(({name: "%"}, "") for name in ("party", "role", "court", "judge", "counsel", "q")),
]


def test_a_common_party_is_found_as_a_rare_one_is(library, api, monkeypatch):
    monkeypatch.setattr("cases.search.parties._FEW_PARTIES", 0)
    for filters, titles in FOUND_BY:
        assert found(api, **filters) == titles.split(), filters


def test_a_case_with_several_parties_of_a_name_is_counted_once(owner, api, monkeypatch):
    case_between(owner, "Ann Hale", "Omar Hale")
    figures = counted(api, party="Hale")
    assert (figures["total"], figures["side"]) == (1, {"petitioner": 1, "defendant": 1})
    monkeypatch.setattr(counts, "_MOST_COUNTED", 1)
    case_between(owner, "Ida Hale", "Acme")
    assert not counted(api, party="Hale")["is_complete"]


def test_every_filter_must_hold_on_the_page_and_in_the_api(library, api, pages):
    for filters, titles in FOUND_BY:
        assert found(api, **filters) == titles.split(), filters
        assert texts(page_of(pages.get("/", filters)).xpath("//ol//h2")) == titles.split(), filters


def test_a_case_is_found_by_its_state_or_its_exact_external_id(owner, api):
    doubtful = case_saying(owner, "A.", title="Doubtful", needs_review=True)
    doubtful.external_ids = ["M-17"]
    doubtful.save()
    case_between(owner, "Hale", "Orr", unnamed_parties=(Side.DEFENDANT,))
    queued_case(owner)
    assert found(api, needs_review="true") == found(api, external_id="M-17") == ["Doubtful"]
    assert found(api, needs_review="false", status="done") == found(api, gap="et_al") == ["Hale v. Orr"]
    assert found(api, status="pending") == found(api, status="queued") == [None]
    assert found(api, external_id="m-17") == found(api, external_id="M") == []


def test_choices_are_counted_for_the_party_searched_for(library, api):
    assert counted(api, party="Acme") == {
        "total": 4,
        "is_complete": True,
        "side": {"petitioner": 3, "defendant": 2, "both": 1},
        "role": {"Appellant": 2}
        | dict.fromkeys(
            ["Defendant", "Defendant-Appellant", "Plaintiff", "Plaintiff-Appellant", "Respondent"], 1
        ),
        "result": {"won": 1, "lost": 1, "unknown": 2},
        "court": {NINTH: 2, "Supreme Court of West Virginia": 1},
        "judge": {"Orwin": 2, "Jane Q. Orwin": 2, "Omar Peña": 1},
        "counsel": {"Peter Nyman": 2, "Ann Roe": 1},
        "outcome": {"affirmed": 1, "reversed": 1},
        "year": {"2017": 2, "1999": 1},
        "parties": {"Acme Corp.": 4},
        "read_as": None,
    }


@pytest.mark.parametrize(
    "query",
    ["", "party=acme", "side=defendant", "role=defendant", "judge=orwin", "result=lost", "date_from=2017-03"],
)
def test_each_choice_finds_as_many_cases_as_it_says(library, pages, query):
    choices = page_of(pages.get(f"/?{query}")).xpath("//*[@class='facet']//a[not(@aria-current)]")
    assert len(choices) > 5
    for choice in choices:
        results = page_of(pages.get(f"/{choice.get('href')}")).xpath("//ol//h2")
        assert str(len(results)) == choice.findtext("span"), choice.get("href")


def test_counts_say_when_they_stopped_short_and_can_be_finished(library, api, pages, monkeypatch):
    monkeypatch.setattr(counts, "_MOST_COUNTED", 3)
    assert [counted(api)[name] for name in ("total", "is_complete")] == [3, False]
    assert [counted(api, count="all")[name] for name in ("total", "is_complete")] == [4, True]
    assert counted(api, date_from="1900")["is_complete"]
    assert [counted(api, party="Acme")[name] for name in ("total", "is_complete")] == [3, False]
    assert [counted(api, party="Orr")[name] for name in ("total", "is_complete")] == [2, True]
    page = page_of(pages.get("/"))
    assert texts(page.xpath("//*[@class='tally']//strong")) == ["3+ cases"]
    assert {figure[-1] for figure in texts(page.xpath("//*[@class='facet']//a/span"))} == {"+"}
    assert len(page.xpath("//ol//h2")) == 4
    finished = page_of(pages.get(f"/{page.get_element_by_id('count-all').get('href')}"))
    assert texts(finished.xpath("//*[@class='tally']//strong")) == ["4 cases"]


@pytest.mark.parametrize("sort", ["added", "newest", "oldest"])
def test_paging_misses_no_case_of_one_date_or_of_none(owner, api, sort):
    for number, date in enumerate(["2001-01-01", None, "2001-01-01", "2001-01-01", None, None, "1990-01-01"]):
        case_saying(owner, "A.", title=str(number), date=date)
    seen, link = [], f"/api/v1/cases/?page_size=2&sort={sort}"
    while link:
        page = api.get(link).json()
        seen += [case["title"] for case in page["results"]]
        link = page["next"]
    assert seen == found(api, sort=sort)
    assert len(seen) == 7


def test_a_cursor_of_one_order_is_refused_in_another(library, api):
    link = api.get("/api/v1/cases/?page_size=1").json()["next"]
    assert api.get(f"{link}&sort=newest").status_code == 404


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("date_from=June", "Give a year"),
        ("date_to=2017-02-30", "Give a year"),
        ("date_to=0000", "Give a year"),
        ("date_from=2018&date_to=2017", "end before they begin"),
        ("outcome=won", "valid choice"),
        ("sort=best", "valid choice"),
        ("party_id=7", "valid UUID"),
        ("judge=%00", "Null characters"),
        (f"q={'+'.join(f'w{letter}' for letter in 'abcdefghijklmnopqrstu')}", "at most 20 words"),
    ],
)
def test_a_bad_filter_is_refused_with_its_cause_and_can_be_removed(owner, api, pages, query, message):
    queued_case(owner)
    for call in ("cases", "cases/counts"):
        response = api.get(f"/api/v1/{call}/?{query}")
        assert response.status_code == 400
        assert message in response.json()["detail"]
    page = page_of(pages.get(f"/?{query}"))
    assert message in texts(page.xpath("//main//p[@role='alert']"))[0]
    assert page.xpath("//*[@class='chips']//a[starts-with(@id, 'without-')]")


def test_the_schema_describes_every_filter(api):
    paths = api.get("/api/v1/schema/?format=json").json()["paths"]
    for path in ("/api/v1/cases/", "/api/v1/cases/counts/"):
        described = {item["name"] for item in paths[path]["get"]["parameters"] if item.get("description")}
        assert described >= set(FilterForm.base_fields)


def test_counts_and_chips_tell_nothing_of_another_team(library, outsider, api_of, browser_of):
    queued_case(outsider)
    figures = counted(api_of(outsider), status="done")
    assert not any(value for name, value in figures.items() if name != "is_complete")
    assert found(api_of(outsider), q="affirm") == []
    assert "Ida" not in browser_of(outsider).get("/", {"party_id": names.party_id("Ida Orr")}).text
