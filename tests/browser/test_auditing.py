"""An owner looks into what a read-only member did."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.site import Api
from tests.browser.steps import PASSWORD, PHONE, assert_accessible, choose_from_menu, open_case, opinion


def sign_in(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    expect(page.get_by_role("navigation", name="You and your team")).to_be_visible()


@pytest.fixture(scope="module")
def signed_in(browser, live_site, username):
    """With one case, in place of the samples."""
    token = live_site.run("adduser", username, "--team", f"Chambers of {username}", check=True)
    api = Api(live_site.url, token.stdout.splitlines()[-1])
    api.finished(api.post("/api/v1/cases/", json={"text": opinion("Ivo Castellan", "Bram Hollis")}).json())
    page = browser.new_page()
    page.goto(live_site.url)
    sign_in(page, username)
    return page.context.storage_state()


def test_an_owner_finds_who_took_a_case_away_and_downloads_the_log(page, open_page, live_site, username):
    live_site.add_users({"paralegal": f"Chambers of {username}"}, PASSWORD)
    choose_from_menu(page, "Team")
    page.get_by_text("Manage paralegal").click()
    page.get_by_role("button", name="Make read-only").click()
    page.get_by_role("dialog").get_by_role("button", name="Make read-only").click()
    expect(page.get_by_role("status")).to_have_text("paralegal is now a read-only member.")

    theirs = open_page()
    theirs.context.clear_cookies()
    theirs.goto("/sign-in/")
    sign_in(theirs, "paralegal")
    open_case(theirs, "Castellan")
    expect(theirs.locator("button.edit, a[href^='/audit/']")).to_have_count(0)
    assert_accessible(theirs)
    theirs.locator(".export summary").click()
    with theirs.expect_download():
        theirs.get_by_role("link", name="Word, in colour").click()

    choose_from_menu(page, "Audit log")
    assert_accessible(page)
    page.get_by_label("Who").select_option("paralegal")
    page.get_by_label("Kind").select_option("Exports")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("td.what")).to_have_count(1)
    expect(page.locator("td.what")).to_contain_text("as Word")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    [_, row] = Path(download.value.path()).read_text().splitlines()
    assert all(word in row for word in ("paralegal", "Castellan", "as Word"))

    page.locator("td.what a").click()
    expect(page.locator("td.what")).to_contain_text(["Exported as Word", "Read", "Added"])
    phone = open_page(color_scheme="dark", **PHONE)
    for address in (page.url, "/audit/"):
        phone.goto(address)
        assert_accessible(phone)
