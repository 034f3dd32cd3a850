"""Two-step sign-in and a provider, on a site of their own that has the provider's settings."""

import pytest
from playwright.sync_api import expect

from harness.provider import LocalProvider, app_code
from harness.site import Site, new_home
from tests.browser.steps import PASSWORD, PHONE, assert_accessible, choose_from_menu, press
from tests.browser.test_team import choose_password, copy_secret, manage


@pytest.fixture(scope="module")
def provider():
    with LocalProvider() as provider:
        yield provider


@pytest.fixture(scope="module")
def site(provider):
    with new_home() as home, Site(home) as site:
        site.environment |= provider.register(site.url)
        yield site.start()


@pytest.fixture
def new_page(browser, site):
    """Signed out. A script error, or anything that the security policy blocks, fails the test."""
    pages, problems = [], []

    def new_page(**options):
        pages.append(page := browser.new_page(base_url=site.url, **options))
        page.on("pageerror", problems.append)
        page.on(
            "console", lambda message: "Content Security" in message.text and problems.append(message.text)
        )
        page.goto("/")
        return page

    yield new_page
    for page in pages:
        page.close()
    assert problems == []


def give_password(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    assert_accessible(page)
    press(page, "Sign in")


def give_code(page, code, button):
    page.get_by_label("Code").fill(code)
    assert_accessible(page)
    press(page, button)


def arrive_at(page, heading):
    expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()
    assert_accessible(page)


def go_to(page, link):
    page.get_by_role("link", name=link, exact=True).click()


def set_up_an_app(page):
    arrive_at(page, "Two-step sign-in")
    press(page, "Set up an app")
    key = page.locator("#key").inner_text()
    give_code(page, app_code(key), "Turn on")
    return key, copy_secret(page).splitlines()


def be_at_the_provider(page, subject):
    page.get_by_placeholder("sub").fill(subject)
    press(page, "Authorize")


def test_an_owner_sets_up_two_steps_and_requires_them_of_a_colleague(site, new_page):
    site.add_users(dict.fromkeys(["ada", "ben"], "Marsh & Lowe"), PASSWORD)
    page, phone = new_page(), new_page(color_scheme="dark", **PHONE)
    give_password(page, "ada")
    choose_from_menu(page, "Account")
    go_to(page, "Set up two-step sign-in")
    key, _ = set_up_an_app(page)
    choose_from_menu(page, "Sign out")
    give_password(page, "ada")
    give_code(page, app_code(key, steps_ahead=1), "Continue")
    choose_from_menu(page, "Team")
    with page.expect_navigation():
        press(page, "Require it of everyone")
    expect(page.get_by_text("Not yet set up by ben.")).to_be_visible()
    assert_accessible(page)

    give_password(phone, "ben")
    expect(phone.get_by_text("Marsh & Lowe requires two-step sign-in")).to_be_visible()
    _, recovery_codes = set_up_an_app(phone)
    assert len(recovery_codes) == 10
    phone.get_by_label("Name of a new token").fill("Reports")
    press(phone, "Create token")
    copy_secret(phone)
    choose_from_menu(phone, "Sign out")

    manage(page, "ben", "Make a password reset link")
    phone.goto(copy_secret(page))
    expect(phone.get_by_label("Revoke my 1 API token")).to_be_checked()
    phone.get_by_label("Code").fill(recovery_codes[0])
    choose_password(phone, "New password", "amber-lantern-4")
    choose_from_menu(phone, "Account")
    arrive_at(phone, "ben")
    expect(phone.get_by_role("row", name="Reports")).to_have_count(0)
    go_to(phone, "Manage two-step sign-in")
    expect(phone.get_by_text("You have 9 left.")).to_be_visible()
    assert_accessible(phone)
    press(phone, "Make new codes")
    press(phone, "Replace")
    assert recovery_codes[1] not in copy_secret(phone)


def test_a_member_connects_the_provider_and_a_colleague_joins_through_it(site, new_page):
    site.add_users({"cleo": "Adler Chambers"}, PASSWORD)
    page, phone = new_page(), new_page(color_scheme="dark", **PHONE)
    give_password(page, "cleo")
    choose_from_menu(page, "Account")
    press(page, "Connect Firm Login")
    be_at_the_provider(page, "cleo@example.org")
    expect(page.get_by_role("status")).to_have_text("You can now sign in with Firm Login.")
    assert_accessible(page)
    choose_from_menu(page, "Sign out")
    press(page, "Sign in with Firm Login")
    be_at_the_provider(page, "cleo@example.org")
    choose_from_menu(page, "Team")
    press(page, "Make an invitation")

    phone.goto(copy_secret(page))
    arrive_at(phone, "Join Adler Chambers")
    press(phone, "Join with Firm Login")
    be_at_the_provider(phone, "dara@example.org")
    expect(phone.get_by_label("Username")).to_have_value("dara")
    assert_accessible(phone)
    press(phone, "Join the team")
    expect(phone.get_by_role("status")).to_have_text("Welcome to Adler Chambers.")

    choose_from_menu(page, "Account")
    press(page, "Disconnect")
    press(page.get_by_role("dialog"), "Disconnect")
    expect(page.get_by_role("button", name="Connect Firm Login")).to_be_visible()
