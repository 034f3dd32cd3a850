"""Keeping work in a matter."""

from io import BytesIO

import docx
import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, assert_accessible, downloaded, open_case, select

WORDS = "We state the facts in the light most favorable"
SAVED_WORDS = "[...CSS.highlights.get('saved')].map(String)"


def section(page, name):
    page.get_by_role("navigation", name="Site").get_by_role("link", name=name).click()


def save_in_dialog(page, matter=None, new=None, note=None):
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    if matter or (new and dialog.get_by_label("Matter", exact=True).is_visible()):
        dialog.get_by_label("Matter", exact=True).select_option(label=matter or "A new matter…")
    if new:
        dialog.get_by_label("Name of the new matter").fill(new)
    if note:
        dialog.get_by_label("Note", exact=True).fill(note)
    assert_accessible(page)
    with page.expect_navigation():
        dialog.get_by_role("button", name="Save").click()


def test_a_saved_passage_leaves_the_parties_their_colours(page):
    open_case(page, "^Tidewater")
    text = page.locator(".opinion .text", has_text="left six trailers")
    text.select_text()
    page.locator("#citing").get_by_role("button", name="Save to a matter").click()
    save_in_dialog(page, new="Crab")
    tinted = "".join(page.evaluate(SAVED_WORDS))
    assert ("left six trailers" in tinted, "Tidewater" in tinted) == (True, False)


@pytest.mark.parametrize(("device", "name"), [({}, "Okafor reply"), (PHONE, "On the train")])
def test_a_passage_is_saved_seen_in_the_margin_and_exported(open_page, device, name):
    page = open_page(**device)
    open_case(page, "^Okafor")
    select(page, WORDS)
    page.locator("#citing").get_by_role("button", name="Save to a matter").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"“{WORDS}”")
    save_in_dialog(page, new=name, note="The standard of review.")
    margin = page.locator(".saved", has_text=name)
    expect(margin).to_contain_text("The standard of review.")
    assert set(page.evaluate(SAVED_WORDS)) == {WORDS}
    assert_accessible(page)

    margin.get_by_role("link").click()
    expect(page.locator(".passage .citation")).to_contain_text("No. 23-1847, ¶ 2")
    page.get_by_role("button", name="Edit the note").click()
    save_in_dialog(page, note="Quote it first.")
    assert_accessible(page)
    memo = docx.Document(BytesIO(downloaded(page, page.get_by_role("link", name="Word memo").click)))
    lines = [line.text for line in memo.paragraphs]
    assert lines[lines.index("Note: Quote it first.") - 1].startswith(f"1. “{WORDS}” Okafor v. Tidewater")

    page.get_by_role("button", name="Remove passage 1").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".passage")).to_have_count(0)


def test_cases_and_results_are_saved_and_the_library_is_filtered_by_their_matter(page):
    section(page, "Matters")
    page.get_by_role("button", name="New matter").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Tidewater")
    save_in_dialog(page)
    page.goto("/?party=tidewater")
    page.get_by_role("button", name="Save to a matter").click()
    save_in_dialog(page, matter="Tidewater")
    expect(page.locator(".flash")).to_have_text("Saved 2 cases in “Tidewater”.")

    section(page, "Library")
    open_case(page, "Brandvold")
    page.get_by_role("button", name="Save to a matter").click()
    save_in_dialog(page, note="By analogy.")  # it offers the matter that was last used
    expect(page.locator(".in-matters")).to_have_text("Saved in Tidewater")

    section(page, "Library")
    page.get_by_role("combobox", name="Matter").select_option(label="Tidewater")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".case-list > li")).to_have_count(3)
    assert_accessible(page)
    section(page, "Matters")
    expect(page.get_by_role("row", name="Tidewater").get_by_role("cell").first).to_have_text("3")
    assert_accessible(page)


def test_a_conflict_check_is_saved_as_a_record_and_its_matter_is_deleted(open_page):
    page = open_page(color_scheme="dark", **PHONE)
    section(page, "Conflicts")
    page.get_by_label("Names").fill("Tidewater Freight Lines\nNobody Known")
    page.get_by_role("button", name="Check").click()
    page.get_by_role("button", name="Save to a matter").click()
    save_in_dialog(page, new="New client")
    expect(page.locator(".finding")).to_contain_text("As a party · 2")
    assert_accessible(page)

    page.get_by_role("link", name="New client").click()
    expect(page.get_by_role("region", name="Conflict checks")).to_contain_text("Nobody Known")
    page.get_by_role("button", name="Delete this matter").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.locator(".flash")).to_contain_text("The matter is deleted.")
    expect(page.get_by_role("link", name="New client")).to_have_count(0)
