"""Researching an opponent: from a few letters of its name to the words in an opinion."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.steps import PHONE, assert_accessible


def filters_in_address(page):
    return {
        name: value for name, [value] in parse_qs(urlsplit(page.url).query, keep_blank_values=True).items()
    }


def test_a_lawyer_narrows_an_opponents_cases_and_steps_through_the_hits(page):
    titles = page.locator(".case-list h2")
    page.get_by_role("combobox", name="Party").fill("tidew")
    page.get_by_role("option", name=re.compile("Tidewater Freight", re.I)).click()
    expect(titles).to_have_count(2)
    assert list(filters_in_address(page)) == ["party_id"]

    page.get_by_role("region", name="Side").get_by_role("link", name="respondent / defendant 1").click()
    expect(titles).to_contain_text(["Okafor"])
    page.get_by_label("Judge", exact=True).and_(page.locator("input")).fill("delgado")
    page.get_by_role("searchbox", name="Words").fill('"summary judgment" Okafor')
    page.keyboard.press("Enter")
    expect(page.locator(".snippets mark").first).to_be_visible()
    assert set(filters_in_address(page)) == {"party_id", "side", "judge", "q"}
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert download.value.path().read_text().count("/cases/") == 1

    search, hits = page.url, page.locator(".snippets .hint").inner_text().split()[0]
    titles.get_by_role("link").click()
    finder = page.get_by_role("region", name="Search hits")
    expect(finder).to_contain_text(f"{hits} hits")
    page.wait_for_load_state()
    finder.get_by_role("button", name="Previous hit").click()
    expect(finder).to_contain_text(f"{hits} of {hits}")
    expect(page.locator(".reached").first).to_be_in_viewport()
    finder.get_by_role("button", name="Next hit").click()
    expect(finder).to_contain_text(f"1 of {hits}")
    assert_accessible(page)
    page.locator(".opinion mark .hit").last.click()  # a hit within a mention still chooses its party
    expect(page.locator(".stepper")).to_contain_text("Okafor")

    finder.get_by_role("link", name="Results").click()
    expect(page).to_have_url(search)
    page.get_by_role("link", name=re.compile("Remove Side")).click()
    expect(page.locator(".chips li")).to_have_count(4)
    page.get_by_role("combobox", name="Party").fill(
        "Tidewatter"
    )  # typing over the chosen party lets go of it
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.get_by_text("No case matches")).to_be_visible()
    assert set(filters_in_address(page)) == {"party", "judge", "q"}
    page.locator(".near").get_by_role("link").click()
    expect(titles).to_have_count(1)
    assert set(filters_in_address(page)) == {"party_id", "judge", "q"}


def test_on_a_phone_the_choices_fold_away_and_a_snippet_leads_to_its_hit(open_page):
    page = open_page(**PHONE, color_scheme="dark")
    outcome = page.get_by_role("region", name="Outcome")
    expect(outcome).to_be_hidden()
    page.get_by_text("Narrow by").click()
    assert_accessible(page)
    outcome.get_by_role("link", name="Reversed").click()
    expect(page.locator(".chips")).to_contain_text("Reversed")
    page.get_by_role("searchbox", name="Words").fill("reversed")
    page.get_by_role("button", name="Search", exact=True).click()
    page.locator(".snippets a").first.click()
    expect(page.locator(".block:target .reached")).to_be_in_viewport()
    assert_accessible(page)

    text = page.locator(".opinion").text_content()
    page.get_by_role("link", name="Clear the hits").click()
    expect(page.locator(".hit")).to_have_count(0)
    assert (page.locator(".opinion").text_content(), filters_in_address(page)) == (text, {})
