"""The search box that ranks: names, citations and questions, with every filter. The opinions are invented."""

import csv
from dataclasses import replace

import pytest

from cases import publishing
from cases.models import Case, RankingTerms, WordPlaces
from cases.names.typed_titles import likeness
from cases.search import asking
from cases.search.filters import Filters
from cases.search.search import Search
from cases.services import trash
from nlp.analysis import BriefPart, BriefSentence, OpinionKind, Section
from nlp.citations import with_authorities
from tests.site.builders import analysed_case, analysis, case_between, entity, page_of, paragraph, texts
from tests.site.searching import case_saying, counted, found

FILLER = "The record shows nothing further of note. "


def results(api, **filters):
    return api.get("/api/v1/cases/", filters).json()["results"]


def titles(page):
    return texts(page.xpath("//ol[@class='case-list']//h2"))


def citing(user, text, **fields):
    return analysed_case(user, with_authorities(analysis(paragraph(text), **fields)))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("ott v united states", "Ott v. United States"),
        ("OTT ET AL. v. U.S.", "Ott v. United States"),
        ("John V. Ott, Warden, Petitioner v. Orca", "Ott v. Orca Freight Co."),
        ("NLRB v. Orca Elec. Co.", "National Labor Relations Board v. Orca Electric Company"),
        ("Federal Trade Commission vs. Orca-Mart", "FTC v. Orcamart Stores, Inc."),
        ("Orca v. Ott", "Ott v. Orca"),
        ("Ott", "United States v. Ott"),
        ("In re Voll", "In re Estate of Voll"),
    ],
)
def test_a_name_is_known_shortened_or_drawn_out(typed, title):
    assert likeness(typed, title) > 0


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Ott v. United States", "Voll v. United States"),
        ("Ott v. United States", "Ott v. United Freight"),
        ("insurance", "Ott v. Orca Insurance"),
        ("Ott waiver", "Ott v. Orca"),
    ],
)
def test_a_shared_word_is_no_name(typed, title):
    assert likeness(typed, title) == 0


def test_a_name_finds_its_case_before_those_that_discuss_it(owner, api, pages):
    case_saying(owner, "We reverse.", title="Ott v. United States")
    case_saying(owner, "We affirm.", title="United States v. Ott")
    case_saying(owner, "Ott v. United States controls. " * 9, title="Voll v. Hale")
    expected = ["Ott v. United States", "United States v. Ott", "Voll v. Hale"]
    assert found(api, about="Ott v. United States") == expected
    assert titles(page_of(pages.get("/", {"q": "Ott v. United States"}))) == expected
    assert found(api, about="Does Ott v. United States control?")[0] == "Voll v. Hale"
    assert not page_of(pages.get("/", {"about": "Ott v. U.S."})).xpath("//*[@id='missing-case']")
    assert page_of(pages.get("/", {"about": "Ott v. Quill"})).xpath("//*[@id='missing-case']")


def test_a_case_is_found_by_its_caption_its_parties_its_docket_and_its_year(owner, api):
    caption = paragraph("QUILL v. ORCA", section=Section.CAPTION)
    parties = (
        entity(0, "Ada Ott", "petitioner"),
        entity(1, "Ben Voll", "petitioner"),
        entity(2, "Orca", "defendant"),
    )
    joined = analysed_case(
        owner, analysis(caption, title="Ott v. Orca", entities=parties, date="1990-01-02", docket="16-327")
    )
    later = case_saying(
        owner, "Quill v. Orca, Voll v. Orca, No. 16-327. " * 5, title="Ott v. Orca", date="1995-01-02"
    )
    for typed in ("Quill v. Orca", "Voll v. Orca", "No. 16-327", "Ott v. Orca (1990)"):
        assert results(api, about=typed)[0]["id"] == str(joined.pk), typed
    assert results(api, about="Ott v. Orca (9th Cir. 1995)")[0]["id"] == str(later.pk)


@pytest.mark.parametrize("printed", ["466 U.S. 668", None])
def test_a_citation_finds_its_case_and_then_only_those_that_cite_it(owner, api, printed):
    court = {"court": "Supreme Court of the United States", "date": "1984-05-14"}
    case_saying(owner, "We reverse.", title="Ott v. Orca", citation=printed, **court)
    citing(owner, "See Ott v. Orca, 466 U.S. 668, 687 (1984).", title="Citing", date="1999-01-02")
    case_saying(owner, "See 466 U.S. 1 and 5 U.S. 668.", title="Other")
    for typed in ("466 U.S. 668", "466 US 668", "Ott v. Orca, 466 U. S. 668, 687 (1984)"):
        assert found(api, about=typed) == ["Ott v. Orca", "Citing"], typed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("searching homes", "searched home"),
        ("cellphone search", "search cell phones"),
        ("cell phone search", "cellphone search"),
        ("phone booth", "telephone booth"),
        ("التعويضات للعمال", "تعويض والعمال"),
    ],
)
def test_a_question_finds_a_case_that_uses_other_words(owner, api, typed, printed):
    case_saying(owner, "The judgment is reversed.", f"It was a {printed}.", title="Answer")
    case_saying(owner, "The judgment is reversed.", "It was a search of a booth.", title="Half")
    case_saying(owner, "It was a contract.", title="Unrelated")
    first, *others = results(api, about=typed)
    [snippet] = first["snippets"]
    assert [snippet["text"][hit["start"] : hit["end"]] for hit in snippet["hits"]] == printed.split()
    assert (first["title"], "Unrelated" in [case["title"] for case in others]) == ("Answer", False)


def test_words_that_stand_together_in_the_lead_opinion_count_most(owner, api):
    together, apart = "A dog sniff was held there.", "A sniff was held there by a dog."
    lead, dissent = ({"opinion": kind} for kind in (OpinionKind.LEAD, OpinionKind.DISSENT))
    for title, paragraphs in {
        "Lead": (paragraph(together, **lead), paragraph(FILLER, **dissent)),
        "Dissent": (paragraph(FILLER, **lead), paragraph(together, **dissent)),
        "Apart": (paragraph(FILLER, **lead), paragraph(apart, **dissent)),
    }.items():
        analysed_case(owner, analysis(*paragraphs, title=title))
    assert (
        found(api, about="dog sniff")
        == found(api, q="dog sniff", sort="relevance")
        == ["Lead", "Dissent", "Apart"]
    )
    assert (
        found(api, q="dog sniff")
        == found(api, about="dog sniff", sort="added")
        == ["Apart", "Dissent", "Lead"]
    )


def test_the_case_cited_for_a_rule_comes_before_one_that_only_shares_its_words(owner, api):
    rule = "Laches bars a stale claim."
    case_saying(owner, rule, title="Ott v. Orca", citation="466 U.S. 668")
    case_saying(owner, rule, "Laches.", title="Bystander")
    assert found(api, about=rule) == ["Bystander", "Ott v. Orca"]
    citing(owner, f"{rule} Ott v. Orca, 466 U.S. 668 (1984).", title="Citing")
    assert found(api, about=rule)[0] == "Ott v. Orca"


def test_the_passage_that_answers_is_shown_and_marked_in_the_opinion(owner, api, pages):
    holding = (
        "We hold that a warrant is needed before the <police> may search a parked boat, "
        "whatever the hour and wherever it may be moored."
    )
    paragraphs = (
        "The police came.",
        "He says that the police need a warrant to search a boat.",
        f"{FILLER * 9}{holding} {FILLER}",
    )
    brief = (BriefSentence(BriefPart.HOLDING, None, 2, 0, 10),)
    case = case_saying(owner, *paragraphs, brief=brief)
    question = {"about": "Do police need warrants for searching boats?"}
    [result] = results(api, **question)
    assert [snippet["text"] for snippet in result["snippets"]] == [holding, paragraphs[1]]

    link, _ = page_of(pages.get("/", question)).xpath("//*[@class='snippets']/a")
    marks = ["warrant", "needed", "police", "search", "boat"]
    assert (link.text_content(), texts(link), [mark.text for mark in link])[::2] == (f"… {holding} …", marks)
    opinion = page_of(pages.get(link.get("href").partition("#")[0]))
    assert texts(opinion.xpath("//*[@id='p2']//*[@class='hit']")) == marks
    hits = api.get(f"/api/v1/cases/{case.pk}/hits/", question).json()["hits"]
    assert len(hits) == result["hit_count"] == len(opinion.xpath("//article//*[@class='hit']"))


@pytest.mark.parametrize("typed", ["Ott v. Orca", "466 U.S. 668"])
def test_a_case_that_is_asked_for_by_name_shows_its_holding(owner, api, typed):
    brief = (BriefSentence(BriefPart.HOLDING, None, 1, 6, 24),)
    text = ("OTT v. ORCA, 466 U.S. 668", "Well. A pier is no boat.")
    case_saying(owner, *text, title="Ott v. Orca", citation="466 U.S. 668", brief=brief)
    case_saying(owner, "See Ott v. Orca, 466 U.S. 668.", text[1], title="Citing", brief=brief)
    shown = [[snippet["text"] for snippet in case["snippets"]] for case in results(api, about=typed)]
    assert shown == [["A pier is no boat."], ["See Ott v. Orca, 466 U.S. 668."]]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("sniff NOT luggage", True),
        ("negligen! hiring", True),
        ('"plain view" car', True),
        ("right to counsel /s lineup", True),
        ("cellphone search", False),
        ("ORCA FREIGHT AND RAIL v. OTT", False),
        ("The police may NOT enter a home (without a warrant", False),
        ('That term means "practical" risks, not "theoretical" ones.', False),
        ('Is a "seizure" a search?', False),
        ('"[T]he law protects all people, and not only some places."', False),
    ],
)
def test_the_box_takes_connectors_too_but_not_in_prose(typed, expected):
    assert asking.is_terms_and_connectors(typed) == expected


@pytest.mark.parametrize(
    "typed", ["the of", "?!", "v.", "§", "1", "٣", "x" * 2000, "a v. " * 400, "(9th Cir. 1984)"]
)
def test_a_search_with_nothing_to_go_on_finds_nothing(owner, api, pages, typed):
    case = case_saying(owner, "Laches.")
    assert found(api, about=typed) == []
    assert pages.get(case.get_absolute_url(), {"about": typed}).status_code == 200


def test_filters_paging_counts_and_exports_all_follow_the_ranking(owner, api, pages, monkeypatch):
    monkeypatch.setattr("cases.search.views._PAGE_SIZE", 2)
    monkeypatch.setattr("cases.search.ranking.order._LOOKED_AT_AGAIN", 2)
    monkeypatch.setattr("cases.search.ranking.order._FIRST_BATCH", 1)
    for times, opponent in [(4, "Acme"), (16, "Acme"), (12, "Orca"), (2, "Acme"), (8, "Acme"), (0, "Acme")]:
        case = case_between(owner, f"Hale{times}", opponent)
        text = paragraph("Laches applies. " * times + FILLER * 300)
        publishing.replace_analysis(case, replace(publishing.current(case), paragraphs=(text,)))
    expected = [f"Hale{times} v. Acme" for times in (16, 8, 4, 2)]
    for words in ({"about": "laches"}, {"q": "laches"}, {"about": "laches", "q": "applies NOT waiver"}):
        filters = {**words, "party": "Acme", "side": "defendant"}
        first = api.get("/api/v1/cases/", {**filters, "sort": "relevance", "page_size": 3}).json()
        second = api.get(first["next"]).json()
        assert [case["title"] for case in first["results"] + second["results"]] == expected
        assert (first["previous"], second["next"], api.get(second["previous"]).json()) == (None, None, first)
        assert counted(api, **filters)["total"] == 4

        shown = [page_of(pages.get("/", {**filters, "page": number})) for number in (1, 2)]
        assert titles(shown[0]) + titles(shown[1]) == expected
        assert texts(shown[0].xpath("//nav/a[starts-with(@id, 'sort')][@aria-current]")) == ["Best match"]
        sheet = b"".join(pages.get(shown[0].get_element_by_id("export").get("href"))).decode("utf-8-sig")
        assert [row["Title"] for row in csv.DictReader(sheet.splitlines())] == expected
    [by_date] = page_of(pages.get("/", {"q": "laches"})).xpath("//nav/a[.='Last added']/@href")
    assert titles(page_of(pages.get(f"/{by_date}"))) == ["Hale8 v. Acme", "Hale2 v. Acme"]


def test_another_teams_cases_change_no_score(owner, outsider, api):
    def scores():
        ranking = Search(owner.team, Filters(about="laches waiver cellphone")).ranking
        return ranking.topics, ranking.shortlist.scores.tolist(), found(api, about="Voll v. Hale")

    case_saying(owner, "Laches and waiver, by cellphone.")
    case_saying(owner, "Laches.")
    before = scores()
    for number in range(3):
        case_saying(outsider, f"Waiver by cell phone {number}.", title="Voll v. Hale")
    assert scores() == before


def test_ranking_follows_a_new_title_and_the_trash(owner, api):
    case = case_saying(owner, "Laches.", title="Ott v. Orca")
    publishing.replace_analysis(case, replace(publishing.current(case), title="Voll v. Hale"))
    assert (found(api, about="Ott v. Orca"), found(api, about="Voll v. Hale")) == ([], ["Voll v. Hale"])
    trash.discard(case, owner)
    assert (found(api, about="laches"), RankingTerms.objects.exists(), WordPlaces.objects.exists()) == (
        [],
        False,
        False,
    )
    trash.restore(Case.objects.get(), owner)
    assert found(api, about="laches") == ["Voll v. Hale"]
