"""A lawyer corrects a case, and works through the doubtful ones."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import ANALYSED, PHONE, assert_accessible, choose_from_menu, open_case, press

UNCAPTIONED = (
    "Nora Vance leased a barn from Emil Stroud. Vance and Stroud later quarrelled over the roof, and each "
    "blames the other for the loss of the hay.\n\nThe matter is adjourned.\n"
)


def expect_news(page, words):
    """And waits for the page to have caught up with it."""
    expect(page.locator("#correction-news")).to_contain_text(words)
    expect(page.locator("dialog[open], .case[aria-busy]")).to_have_count(0)


def side(page, name):
    return page.locator(f".side.{name} h3")


def select(page, words):
    """As dragging over them would. Returns their paragraph."""
    text = page.locator(".opinion .text", has_text=words).first
    text.scroll_into_view_if_needed()
    text.evaluate(
        """(text, words) => {
            const node = [...text.childNodes].find((node) => node.data?.includes(words));
            const start = node.data.indexOf(words);
            getSelection().setBaseAndExtent(node, start, node, start + words.length);
        }""",
        words,
    )
    return text


def test_a_lawyer_corrects_the_parties_and_search_follows(page):
    open_case(page, "Okafor")
    expect(page.get_by_role("button", name="Swap sides")).to_be_hidden()
    press(page, "Correct")
    press(page, "Swap sides")
    expect_news(page, "Swapped the sides.")
    expect(side(page, "defendant")).to_have_text(["Miriam Okafor"])
    expect(page.locator(".opinion mark.petitioner", has_text="Okafor")).to_have_count(0)
    expect(page.locator(".key li").first).to_contain_text("Favours", **ANALYSED)
    assert_accessible(page)
    assert "Okafor v." in page.request.get("/?party=Okafor&side=defendant").text()
    press(page, "Undo")
    expect_news(page, "Undone")
    expect(side(page, "petitioner")).to_have_text(["Miriam Okafor"])

    press(page, "Add a party")
    for name, kind in (("Pizza Hut", "Organization"), ("Ada Voll", "Person")):
        page.get_by_role("dialog").get_by_label("Name").fill(name)
        expect(page.get_by_label("Kind").locator(":checked")).to_have_text(f"{kind} (a guess)")
    page.get_by_role("dialog").get_by_label("Name").fill("personnel committee")
    page.get_by_role("radio", name="Appellee").check()
    page.get_by_label("Kind").select_option("Organization")
    press(page, "Add")
    expect_news(page, "Added")
    expect(page.locator(".opinion mark.defendant", has_text="personnel committee")).to_have_count(1)

    page.get_by_role("button", name="Edit Tidewater").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Tidewater Haulage")
    page.get_by_label("The same as").select_option("personnel committee")
    assert_accessible(page)
    press(page, "Save")
    expect_news(page, "Renamed")
    expect(side(page, "defendant")).to_have_text(["Tidewater Haulage"])

    press(page, "Record")
    page.get_by_label("Outcome").select_option("Affirmed")
    expect(page.get_by_label("In favour of")).to_have_value("defendant")
    assert_accessible(page)
    press(page, "Save")
    expect(page.locator(".result")).to_contain_text("Affirmed† in favour of the appellee")

    press(page, "Done")
    press(page, "4 corrections")
    expect(page.locator(".history li")).to_have_count(5)
    assert_accessible(page)
    page.locator(".history li", has_text="Renamed").get_by_role("button").click()
    expect(side(page, "defendant")).to_contain_text(["Tidewater Freight"])


def test_a_mention_is_recoloured_by_keyboard(page):
    open_case(page, "Brandvold")
    page.get_by_role("button", name="Correct", exact=True).press("Enter")
    side(page, "petitioner").get_by_role("button").press("Enter")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    before = page.locator(".opinion mark.petitioner").count()
    page.evaluate("htmx.config.defaultSettleDelay = 500")  # as on a slow machine
    page.get_by_role("button", name="Recolour").press("Enter")
    page.get_by_role("button", name="No party").press("Enter")
    expect_news(page, "Took the colour off")
    expect(page.locator(".opinion mark.petitioner")).to_have_count(before - 1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-position]")).to_have_text(f"4 of {before - 1}")


def test_selected_words_take_colour_on_a_phone_and_the_reader_keeps_their_place(open_page):
    page = open_page(**PHONE, color_scheme="dark")
    open_case(page, "Okafor")
    page.locator(".opinion mark", has_text="Appellee").last.tap()
    page.locator(".stepper").get_by_role("button", name="Correct").click()
    text = select(page, "fourteen other drivers")
    top = text.bounding_box()["y"]
    page.get_by_role("button", name="Recolour").filter(has_text="fourteen").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.locator(".choices").get_by_role("button", name="Okafor").tap()
    expect_news(page, "Marked")
    expect(text.locator("mark.petitioner", has_text="fourteen other drivers")).to_be_visible()
    assert text.bounding_box()["y"] == pytest.approx(top, abs=2)
    assert_accessible(page)
    press(page, "Undo")
    expect_news(page, "Undone")


def test_a_stale_page_is_brought_up_to_date_and_not_obeyed(open_page):
    mine, theirs = open_page(), open_page()
    for page in (mine, theirs):
        open_case(page, "Brandvold")
        press(page, "Correct")
    press(theirs, "Swap sides")
    expect_news(theirs, "Swapped")
    press(mine, "Swap sides")
    expect_news(mine, "nothing was saved")
    expect(side(mine, "defendant")).to_contain_text(["Brandvold"])
    press(theirs, "Undo")
    expect_news(theirs, "Undone")


def test_going_back_shows_the_library_as_corrected(page):
    open_case(page, "Brandvold")
    press(page, "Correct")
    press(page, "Record")
    page.get_by_label("Docket").fill("77-7777")
    press(page, "Save")
    expect_news(page, "77-7777")
    page.go_back()
    expect(page.locator(".case-list")).to_contain_text("77-7777")


def test_a_lawyer_works_through_the_review_list(page):
    page.goto("/paste/")
    page.get_by_role("textbox").fill(UNCAPTIONED)
    page.locator("main").get_by_role("button").click()
    expect(page.get_by_text("Marked for review")).to_be_visible(**ANALYSED)

    choose_from_menu(page, "Review")
    row = page.locator(".review-list > li", has_text="(pasted)")
    row.get_by_role("button", name="Confirm").click()
    expect(row).to_contain_text("Confirmed")
    assert_accessible(page)
    row.get_by_role("button", name="Undo").click()
    row.get_by_role("link", name="Correct").click()
    press(page, "Confirm and go on")
    expect(page.get_by_text("Confirmed Nora Vance leased a barn")).to_be_visible()

    page.goto("/review/")
    expect(row).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="for training").click()
    assert download.value.suggested_filename.endswith(".jsonl.xz")
