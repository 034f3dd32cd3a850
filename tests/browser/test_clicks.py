"""Double clicks, clicks that fail, and two colleagues in one case."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PASSWORD, assert_accessible, choose_from_menu, open_case, press
from tests.browser.test_correcting import expect_news


@pytest.fixture
def failing_page(browser, live_site, username, signed_in):
    """With a session of its own to end. Its failed requests are meant, so only a script's error counts."""
    context, errors = browser.new_context(base_url=live_site.url), []
    page = context.new_page()
    page.on("pageerror", errors.append)
    sign_in(page, username)
    yield page
    context.close()
    assert errors == []


def sign_in(page, username):
    page.goto("/sign-in/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").dblclick()
    expect(page.locator(".case-list")).to_be_visible()


def expect_failure(page, words):
    expect(page.locator("#failure")).to_be_visible()
    expect(page.locator("#failure")).to_contain_text(words)


def correcting(page, title):
    open_case(page, title)
    press(page, "Correct")
    return page


def test_a_stale_form_keeps_both_colleagues_work_and_an_undo_asks_before_it_takes_theirs(open_page):
    mine, theirs = (correcting(open_page(), "Okafor") for _ in range(2))
    press(mine, "Record")
    mine.get_by_label("Docket").fill("77-7777")
    press(theirs, "Record")
    theirs.get_by_role("textbox", name="Citation").fill("12 W.3d 34")
    press(theirs, "Save")
    expect_news(theirs, "12 W.3d 34")
    press(mine, "Save")
    expect(mine.get_by_role("dialog")).to_contain_text("your changes kept")
    assert_accessible(mine)
    press(mine, "Save")
    expect_news(mine, "77-7777")
    expect(mine.locator(".record")).to_contain_text("12 W.3d 34")

    mine.get_by_role("button", name="Swap sides").dblclick(delay=150)
    expect_news(mine, "Swapped")
    theirs.reload()
    press(theirs, "Correct")
    press(theirs, "Confirm")
    expect_news(theirs, "Confirmed")
    press(mine, "Undo")
    expect(mine.get_by_role("dialog")).to_contain_text("nothing was saved")
    mine.locator(".history li", has_text="Swapped").get_by_role("button").click()
    expect(mine.get_by_role("heading", name="Undo 2 corrections?")).to_be_focused()
    assert_accessible(mine)
    press(mine, "Undo all 2")
    expect_news(mine, "Undone")
    press(mine, "History")
    mine.locator(".history li", has_text="Swapped").get_by_role("button", name="Redo").click()
    expect_news(mine, "Redone: Swapped the sides. Confirmed")

    mine.set_viewport_size({"width": 800, "height": 260})
    press(mine, "History")
    expect(mine.locator(".history li").first).to_be_in_viewport()
    expect(mine.locator(".history li").last).not_to_be_in_viewport()
    assert_accessible(mine)


def test_enter_chooses_nobody_when_asked_who_is_meant(page):
    correcting(page, "Brandvold")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.locator(".opinion mark.defendant", has_text="State").last.click()
    expect(page.get_by_role("heading", name="Who is meant?")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_role("dialog").get_by_role("checkbox").press("Enter")
    press(page, "Cancel")
    assert sent == []


def test_a_correction_that_fails_says_why_and_keeps_what_was_typed(failing_page, username):
    page, other_tab = correcting(failing_page, "Brandvold"), failing_page.context.new_page()
    press(page, "Record")
    page.get_by_label("Docket").fill("88-8888")
    page.context.set_offline(True)
    press(page, "Save")
    expect_failure(page, "Check your connection")
    page.context.set_offline(False)

    sign_in(other_tab, username)
    press(page, "Save")
    expect_failure(page, "signed in again")

    choose_from_menu(other_tab, "Sign out")
    expect(other_tab.get_by_role("heading", name="Sign in")).to_be_visible()
    press(page, "Save")
    expect_failure(page, "signed out")
    assert_accessible(page)
    sign_in(other_tab, username)
    press(page, "Save")
    expect_news(page, "88-8888")

    open_case(other_tab, "Brandvold")
    press(other_tab, "Move to the trash")
    expect(other_tab.get_by_text("In the trash")).to_be_visible()
    press(page, "Swap sides")
    expect_failure(page, "moved to the trash")
    assert_accessible(page)
    press(other_tab, "Restore")
    expect(other_tab.locator(".opinion")).to_be_visible()


def test_an_ordinary_form_that_would_fail_stays_on_the_page(failing_page, username):
    page, other_tab = failing_page, failing_page.context.new_page()
    page.goto("/account/")
    page.get_by_label("Name of a new token").fill("Reports")
    page.context.set_offline(True)
    press(page, "Create token")
    expect_failure(page, "cannot be reached")
    assert_accessible(page)
    page.context.set_offline(False)

    sign_in(other_tab, username)
    press(page, "Create token")
    expect_failure(page, "signed in again")

    page.context.clear_cookies(name="legalsite_session")
    press(page, "Create token")
    expect_failure(page, "signed out")
    sign_in(other_tab, username)
    page.get_by_role("button", name="Create token").dblclick()
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("row", name="Reports")).to_have_count(1)


def test_the_page_stays_alive_while_a_form_waits_to_be_sent(page):
    page.goto("/account/")
    held = []
    page.route("**/session/", lambda route: held.append(route))
    page.get_by_label("Name of a new token").fill("Slow")
    with page.expect_request("**/session/"):
        press(page, "Create token")
    page.get_by_label("Name of a new token").fill("Patient")
    page.keyboard.press("Enter")
    [route] = held
    route.continue_()
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_role("row", name="Patient")).to_have_count(1)
