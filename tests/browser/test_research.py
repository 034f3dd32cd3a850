"""A lawyer looks a party up, sorts out its namesakes, and checks a list for conflicts."""

import re

from playwright.sync_api import expect

from tests.browser.steps import PHONE, assert_accessible, open_case


def follow(page, link):
    page.get_by_role("link", name=link).first.click()
    page.wait_for_load_state()


def test_a_party_is_suggested_and_its_page_sums_up_its_cases(page):
    follow(page, "Parties")
    box = page.get_by_role("combobox", name="Name")
    box.fill("tidewatter")
    expect(page.get_by_role("group", name="Near spellings")).to_contain_text("Tidewater Freight Lines")
    box.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    box.fill("tidew")
    expect(page.get_by_role("group", name="Names that start this way").get_by_role("option")).to_contain_text(
        "2 cases"
    )
    box.press("ArrowDown")
    assert_accessible(page)
    box.press("Enter")

    expect(page.get_by_role("heading", level=1)).to_contain_text("Tidewater Freight Lines")
    expect(page.locator(".spellings li")).to_have_text([re.compile("Incorporated"), re.compile(r"Inc\.")])
    expect(page.get_by_role("row", name="All")).to_contain_text("of 2")
    expect(page.get_by_role("img", name="Cases by year of decision")).to_be_visible()
    assert_accessible(page)
    follow(page, re.compile("^Gordon Whitlock"))
    expect(page.locator(".appearances > li")).to_have_count(2)
    page.go_back()
    follow(page, "Miriam Okafor")
    expect(page.get_by_role("heading", level=1)).to_have_text("Miriam Okafor")


def test_a_judge_is_reached_from_a_case_and_shows_how_a_party_fared(open_page):
    page = open_page(**PHONE)
    open_case(page, "Okafor")
    page.locator(".record .person").first.click()
    expect(page.locator(".profile > header .eyebrow")).to_have_text("Judge")
    expect(page.locator(".rate").first).to_contain_text("Too few cases for a rate")
    page.get_by_role("combobox", name="Party").fill("tidew")
    page.get_by_role("option", name="Tidewater").click()
    expect(page.locator("#with-party").get_by_role("row", name="In the majority")).to_be_visible()
    assert_accessible(page)
    follow(page, "People")
    follow(page, "Lawyers")
    expect(page.locator(".name-list")).to_contain_text("Gordon Whitlock")
    assert_accessible(page)


def test_a_namesake_is_split_off_merged_back_and_both_are_undone_on_a_phone(open_page):
    page = open_page(**PHONE, color_scheme="dark")
    page.goto("/parties/?name=Tidewater")
    assert_accessible(page)
    follow(page, "Split or merge")
    page.get_by_role("checkbox", name=re.compile("^Okafor")).check()
    page.get_by_label("What tells them apart").fill("The haulier")
    page.get_by_role("button", name="Split off").click()
    expect(page.locator("#decisions li")).to_contain_text("(The haulier) was split off with 1 case. research")
    assert_accessible(page)

    page.get_by_role("combobox").fill("Tidewater")
    page.get_by_role("option", name="The haulier").tap()
    expect(page).to_have_url(re.compile("party_id"))
    page.get_by_role("button", name="Merge").click()
    expect(page.locator(".lede")).to_contain_text("2 cases")
    for left in (1, 0):
        page.get_by_role("button", name="Undo").first.click()
        expect(page.locator("#decisions li")).to_have_count(left)


def test_a_pasted_list_is_checked_printed_and_downloaded(page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    follow(page, "Conflicts")
    page.get_by_label("Names").fill(
        '1. "Okafor, Miriam"\n\n2. Halcion Mut. Ins. Co.\n3. G. Whitlock\n4. Ida Quill'
    )
    page.get_by_role("button", name="Check").click()

    expect(page.locator(".lede")).to_contain_text("4 names against 4 cases, by research")
    expect(page.locator(".finding h3")).to_have_text(
        ["As a party · 1", "Parties with a near spelling · 1", "Named, but not as a party · 2"]
    )
    expect(page.get_by_role("row", name="Ida Quill")).to_contain_text("Not found in the cases searched")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert '"Okafor, Miriam","As a party"' in download.value.path().read_text(encoding="utf-8")
    assert not [address for address in addresses if "Okafor" in address]

    page.set_viewport_size(PHONE["viewport"])
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.locator(".coverage")).to_be_visible()
    expect(page.get_by_label("Names")).to_be_hidden()
