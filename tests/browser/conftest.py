import pytest
from playwright.sync_api import expect, sync_playwright

from harness.site import PATIENCE
from legalsite.local.programs import find_chromium
from tests.browser.steps import PASSWORD

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture(scope="session")
def owners(request, live_site):
    """Each test file has a team of its own. One command adds them all, since a command is slow to start."""
    files = {item.path for item in request.session.items if "username" in item.fixturenames}
    names = {file: file.stem.removeprefix("test_") for file in files}
    live_site.add_users({name: f"Chambers of {name}" for name in names.values()}, PASSWORD)
    return names


@pytest.fixture(scope="module")
def username(request, owners):
    """The owner of this file's team."""
    return owners[request.path]


@pytest.fixture(scope="module")
def signed_in(browser, live_site, username):
    """The cookies of that owner, who has added the samples."""
    page = browser.new_page()
    page.goto(live_site.url)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Add sample opinions").click()
    expect(page.locator(".party-line, .reason-failed")).to_have_count(4, timeout=PATIENCE * 1000)
    assert page.locator(".reason-failed").all_inner_texts() == []
    return page.context.storage_state()


@pytest.fixture
def open_page(browser, live_site, signed_in):
    """Opens the library. A script error, a blocked resource or a request to elsewhere fails the test."""
    contexts, problems = [], []

    def open_page(**options):
        contexts.append(browser.new_context(base_url=live_site.url, storage_state=signed_in, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(live_site.url) or problems.append(request.url)
        )
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(open_page):
    return open_page(viewport={"width": 1400, "height": 900})
