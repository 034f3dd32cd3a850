"""Working as a team."""

import pytest
from playwright.sync_api import expect

from harness.site import Api
from tests.browser.steps import PASSWORD, PHONE, assert_accessible, choose_from_menu, press

NEW_PASSWORD = "amber-lantern-4"


@pytest.fixture(scope="module")
def signed_in(browser, live_site, username):
    """Without the samples, which this file does not need."""
    page = browser.new_page()
    page.goto(live_site.url)
    sign_in(page, username, PASSWORD)
    return page.context.storage_state()


@pytest.fixture
def phone(open_page):
    """Somebody else's, so not signed in."""
    page = open_page(color_scheme="dark", **PHONE)
    page.context.clear_cookies()
    return page


def sign_in(page, username, password):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")
    expect(page.get_by_role("navigation", name="You and your team")).to_be_visible()


def choose_password(page, label, password):
    page.get_by_label(label, exact=True).fill(password)
    page.get_by_label(f"{label} confirmation").fill(password)
    assert_accessible(page)
    page.keyboard.press("Enter")


def copy_secret(page):
    page.context.grant_permissions(["clipboard-read"])
    expect(page.locator("#secret")).to_be_visible()
    assert_accessible(page)
    press(page, "Copy")
    secret = page.evaluate("navigator.clipboard.readText()")
    page.reload()
    assert secret not in page.content()
    return secret


def manage(page, username, action):
    page.get_by_text(f"Manage {username}").click()
    press(page, action)


def test_an_owner_invites_a_colleague_resets_their_password_and_removes_them(page, phone):
    choose_from_menu(page, "Team")
    page.get_by_label("Who is it for?").fill("ليلى")
    press(page, "Make an invitation")
    invitation = copy_secret(page)
    expect(page.get_by_role("rowheader", name="Invitation for ليلى")).to_have_count(1)

    phone.goto(invitation)
    phone.get_by_label("Username").fill("ليلى")
    choose_password(phone, "Password", PASSWORD)
    expect(phone.get_by_role("status")).to_have_text("Welcome to Chambers of team.")
    choose_from_menu(phone, "Team")
    expect(phone.get_by_role("heading", name="2 members")).to_be_visible()
    assert_accessible(phone)
    choose_from_menu(phone, "Sign out")

    page.reload()
    manage(page, "ليلى", "Make a password reset link")
    phone.goto(copy_secret(page))
    choose_password(phone, "New password", NEW_PASSWORD)
    expect(phone.get_by_role("status")).to_have_text("Your password has been changed.")

    manage(page, "ليلى", "Remove from the team")
    assert_accessible(page)
    press(page, "Cancel")
    expect(page.get_by_text("Manage ليلى")).to_be_focused()
    manage(page, "ليلى", "Remove from the team")
    press(page, "Remove")
    expect(page.get_by_role("heading", name="Former members")).to_be_visible()
    assert_accessible(page)
    phone.reload()
    expect(phone.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_user_makes_and_revokes_a_token_and_changes_their_password(phone, live_site, username):
    live_site.add_users({"colleague": f"Chambers of {username}"}, PASSWORD)
    phone.goto("/account/")
    sign_in(phone, "colleague", PASSWORD)
    phone.get_by_label("Name of a new token").fill("Reports")
    press(phone, "Create token")
    api = Api(live_site.url, copy_secret(phone))
    assert api.get("/api/v1/cases/").status_code == 200
    assert api.post("/api/v1/cases/", json={"text": "We affirm."}).status_code == 403

    press(phone, "Rename")
    phone.get_by_label("New name").fill("Weekly report")
    press(phone, "Save")
    expect(phone.get_by_role("row", name="Weekly report")).to_contain_text("Read only")
    assert_accessible(phone)
    press(phone, "Revoke")
    press(phone.get_by_role("dialog"), "Revoke")
    expect(phone.get_by_role("status")).to_have_text("The token no longer works.")
    assert api.get("/api/v1/cases/").status_code == 401

    phone.get_by_role("link", name="Change password").click()
    phone.get_by_label("Current password").fill(PASSWORD)
    choose_password(phone, "New password", NEW_PASSWORD)
    expect(phone.get_by_role("status")).to_contain_text("Your password has been changed")
    choose_from_menu(phone, "Sign out")
    sign_in(phone, "colleague", NEW_PASSWORD)
