"""Suggestions, and what a party's page says."""

from dataclasses import replace

import pytest

from cases import names, publishing
from cases.figures import chart
from cases.figures.tables import year_breakdown
from cases.index import party_lookup, profiles
from cases.models import Person, Profile
from cases.names import terms
from nlp.analysis import Counsel, Side
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, texts

ACME = names.party_id("Acme Corp.")


def suggested(api, name):
    groups = api.get("/api/v1/parties/suggestions/", {"name": name}).json()
    return {kind: [(one["name"], one["cases"]) for one in found] for kind, found in groups.items() if found}


def overview_of(api, identity=ACME):
    return api.get(f"/api/v1/parties/{identity}/").json()["overview"]


def test_suggestions_count_cases_and_keep_other_spellings_apart(owner, api, pages):
    for name in ("Ann Howell", "HOWELL, ANN", "Howell", "Ben Howells", "Cy Powell"):
        case_between(owner, name, "Defendant")
    assert suggested(api, "Howell") == {
        "matches": [("Howell", 1), ("Ann Howell", 2)],
        "completions": [("Ben Howells", 1)],
        "near": [("Cy Powell", 1)],
    }
    assert suggested(api, "ann ho") == {"completions": [("Ann Howell", 2)]}
    assert suggested(api, "Defendant") == suggested(api, "") == suggested(api, "%") == {}
    options = page_of(pages.get("/parties/suggestions/", {"name": "a. how"})).xpath("//*[@role='option']")
    assert texts(options) == ["Ann Howell 2 cases"]


@pytest.mark.parametrize("foremost", [1, 3, 1000])
def test_those_with_most_cases_are_suggested_first_in_a_library_of_any_size(owner, monkeypatch, foremost):
    monkeypatch.setattr(party_lookup, "_FOREMOST", foremost)
    for surnames in ("Able Best Cole Dunn", "Best Cole Dunn", "Cole"):
        parties = (entity(n, f"Ann {surname}", "defendant") for n, surname in enumerate(surnames.split()))
        analysed_case(owner, analysis(entities=tuple(parties)))
    found = party_lookup.leading(owner.team, terms.matching("Ann"), 3, but=terms.matching("Dunn"))
    assert [one.name for one in found] == ["Ann Cole", "Ann Best", "Ann Able"]


def test_another_team_is_offered_nothing(owner, outsider, api_of, browser_of):
    case_between(owner, "Acme Corp.", "Hale")
    assert suggested(api_of(outsider), "Acme") == suggested(api_of(outsider), "Acne") == {}
    assert api_of(outsider).get("/api/v1/parties/").json()["results"] == []
    assert api_of(outsider).get(f"/api/v1/parties/{ACME}/").status_code == 404
    assert browser_of(outsider).get(f"/parties/{ACME}/").status_code == 404


def test_profiles_kept_case_by_case_equal_those_made_afresh(owner):
    def stored():
        return list(
            Profile.objects.order_by("identity").values("name", "cases", "spellings", "aliases", "terms")
        )

    first = case_between(owner, "Acme Corp.", "Hale")
    case_between(owner, "Orr", "ACME CORPORATION")
    twice = (entity(0, "Acme Corp.", "petitioner", aliases=("AC",)), entity(1, "Acme Corp", "petitioner"))
    analysed_case(owner, analysis(entities=twice))
    publishing.replace_analysis(first, analysis(entities=(entity(0, "Orr", "defendant"),)))
    kept = stored()
    profiles.rebuild(owner.team_id)
    assert kept == stored()
    assert sorted(profile["cases"] for profile in kept) == [2, 2]


@pytest.mark.parametrize(
    ("side", "uncertain", "outcome", "winner", "result"),
    [
        ("petitioner", False, "reversed", "petitioner", "won"),
        ("defendant", False, "reversed", "petitioner", "lost"),
        ("defendant", False, "mixed", None, "mixed"),
        ("defendant", False, "other", None, "unknown"),
        ("defendant", True, "affirmed", "defendant", "unknown"),
        ("both", False, "affirmed", "defendant", "mixed"),
        ("both", False, "reversed", "petitioner", "unknown"),
    ],
)
def test_a_win_needs_a_sure_side_that_the_order_favours(owner, api, side, uncertain, outcome, winner, result):
    party = entity(0, "Acme Corp.", side, uncertain=uncertain)
    analysed_case(owner, analysis(entities=(party,), outcome=outcome, winner=winner))
    nothing = dict.fromkeys(("won", "lost", "mixed", "unknown"), 0)
    assert overview_of(api)["by_side"] == [{**nothing, result: 1, "cases": 1, "side": side}]


@pytest.fixture
def acme(owner):
    counsel = (
        Counsel("Pia Nyman", Side.PETITIONER),
        Counsel("Olu Reyes", Side.DEFENDANT),
        Counsel("A. Friend", None),
    )
    record = {"counsel": counsel, "judges": ("Orwin",), "outcome": "affirmed", "winner": "defendant"}
    record["court"] = "Supreme Court of Ohio"
    case_between(owner, "Omar Hale", "Acme Corp.", date="2019-03-01", **record)
    case_between(owner, "Omar Hale", "ACME CORPORATION", date="2021-03-01", **record)
    case_between(owner, "Acme Corp.", "Respondent", **record)
    case_between(owner, "Acme LLC", "Ida Orr", **record)


def test_a_party_sums_up_its_own_cases_and_no_lookalikes(acme, api):
    party = api.get(f"/api/v1/parties/{ACME}/").json()
    summed = party["overview"]

    def counted(field):
        return {one["name"]: one["cases"] for one in summed[field]}

    assert (party["name"], party["cases"], summed["undated"]) == ("Acme Corp.", 3, 1)
    assert [other["name"] for other in party["lookalikes"]] == ["Acme LLC"]
    assert counted("spellings") == {"Acme Corp.": 2, "ACME CORPORATION": 1}
    assert summed["results"] == {"cases": 3, "won": 2, "lost": 1, "mixed": 0, "unknown": 0}
    assert [(year["year"], year["won"]) for year in summed["by_year"]] == [(2019, 1), (2021, 1)]
    assert counted("opponents") == {"Omar Hale": 2}
    assert counted("own_counsel") == {"Olu Reyes": 2, "Pia Nyman": 1}
    assert counted("opposing_counsel") == {"Pia Nyman": 2, "Olu Reyes": 1}
    assert counted("other_counsel") == {"A. Friend": 3}
    assert counted("judges") == {"Orwin": 3}


def test_the_page_gives_denominators_a_chart_and_links(acme, pages):
    page = page_of(pages.get(f"/parties/{ACME}/"))
    assert texts(page.xpath("(//table)[1]/tbody/tr")) == [
        "Appellant / petitioner / plaintiff 1 0 of 1 1 of 1 0 of 1 0 of 1",
        "Appellee / respondent / defendant 2 2 of 2 0 of 2 0 of 2 0 of 2",
        "All 3 2 of 3 1 of 3 0 of 3 0 of 3",
    ]
    assert texts(page.find_class("lede")) == ["3 cases 2019–2021, and 1 undated"]
    assert texts(page.xpath("//svg//g/title")) == ["2019: 1 won", "2021: 1 won"]
    links = page.xpath("//a/@href")
    people = [Person.objects.get(name=name).get_absolute_url() for name in ("Orwin", "Pia Nyman")]
    assert {*people, f"/parties/{names.party_id('Omar Hale')}/"} <= {*links}


def test_each_linked_result_is_the_number_of_cases_that_its_link_lists(owner, acme, pages):
    analysed_case(owner, analysis(entities=(entity(0, "Acme Corp.", "both"),)))
    page = page_of(pages.get(f"/parties/{ACME}/"))
    links = {link.get("href"): int(link.text) for link in page.xpath("(//table)[1]//a")}
    assert links[f"/?party_id={ACME}&side=defendant&both_sides=false&result=won"] == 2
    assert links == {url: len(page_of(pages.get(url)).find_class("party-line")) for url in links}
    assert texts(page.xpath("//header//a[@aria-current]")) == ["Parties"]


def test_in_a_cross_appeal_only_the_other_camp_is_an_opponent(owner, api):
    roles = {
        "Acme Corp.": "Appellant/Cross-Appellee",
        "Ally": "Appellant/Cross-Appellee",
        "Foe": "Appellee/Cross-Appellant",
    }
    parties = tuple(entity(n, name, "both", role=role) for n, (name, role) in enumerate(roles.items()))
    analysed_case(owner, analysis(entities=parties))
    assert [one["name"] for one in overview_of(api)["opponents"]] == ["Foe"]


def test_a_name_leads_to_its_one_party_or_to_a_choice(acme, pages, api):
    assert pages.get("/parties/", {"name": "hale, omar"}).url == f"/parties/{names.party_id('Omar Hale')}/"
    assert pages.get("/parties/", {"party_id": ACME}).url == f"/parties/{ACME}/"
    choice = page_of(pages.get("/parties/", {"name": "Acme"}))
    assert texts(choice.xpath("//ul[@class='name-list']/li")) == ["Acme Corp. 3 cases", "Acme LLC 1 case"]
    assert "Omar Hale" in pages.get("/parties/", {"name": "Omar Hales"}).text
    assert pages.get("/parties/", {"name": "\0", "party_id": "x", "page": "9"}).status_code == 200
    assert [one["cases"] for one in api.get("/api/v1/parties/?name=acme").json()["results"]] == [3, 1]
    assert api.get("/api/v1/parties/?nmae=acme").status_code == 400


def test_an_id_survives_an_analysis_that_lengthens_the_name(owner, pages, api):
    case = case_between(owner, "Hale", "Acme Corp.")
    before = names.party_id("Hale")
    parties = (entity(0, "Acme Corporation", "defendant"), entity(1, "Omar Hale", "petitioner"))
    publishing.replace_analysis(case, replace(publishing.current(case), entities=parties))
    assert api.get(f"/api/v1/parties/{ACME}/").json()["id"] == str(ACME)
    assert pages.get(f"/parties/{before}/").url == f"/parties/{names.party_id('Omar Hale')}/"


@pytest.mark.parametrize("years", [[2020], [1, 9999], [1900, 1950, 2024], range(1990, 2025)])
def test_a_chart_holds_every_case_in_a_few_bars(years):
    drawn = chart.draw([year_breakdown(year, {}, "result", {"won": 3, "lost": 4}) for year in years])
    (_, base), (step, height) = drawn.rules[:2]
    drawn_cases = sum(block.height for bar in drawn.bars for block in bar.blocks) / (base - height) * step
    assert drawn_cases == pytest.approx(7 * len(years))
    assert len(drawn.bars) <= 41


@pytest.mark.parametrize("cases", [2, 6])
def test_a_party_is_shown_in_a_fixed_number_of_queries(owner, pages, django_assert_num_queries, cases):
    for number in range(cases):
        case_between(owner, f"Hale {number}", "Acme Corp.", judges=(f"Orwin {number}",))
    for path, queries in {
        f"{ACME}/": 15,
        f"{ACME}/namesakes/": 13,
        "suggestions/?name=hale": 8,
        "": 7,
    }.items():
        with django_assert_num_queries(queries):
            pages.get(f"/parties/{path}")
