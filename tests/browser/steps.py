"""What the browser tests share."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.site import PATIENCE

PASSWORD = "quiet-harbour-9"
ANALYSED = {"timeout": PATIENCE * 1000}
WCAG_AA = {
    "preload": False,
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
PHONE = {"viewport": {"width": 320, "height": 700}, "has_touch": True}
_SELECT = """(text, words) => {
  const node = [...text.childNodes].find((child) => child.textContent.includes(words));
  const start = node.textContent.indexOf(words);
  getSelection().setBaseAndExtent(node, start, node, start + words.length);
}"""


def opinion(appellant, appellee):
    surname = appellant.split()[-1]
    return (
        f"COURT OF APPEALS OF WESTMARCH\n\n{appellant}, Appellant,\n\nv.\n\n{appellee}, Appellee.\n\n"
        f"No. 24-0112\n\nORWIN, Judge.\n\n{appellant} appeals from a judgment for {appellee}. "
        f"{surname} argues that the lease had ended. We disagree.\n\nThe judgment is affirmed.\n"
    )


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def wait_for_worker(page):
    expect(page.locator(".opinion, .comparison, .sheet > .error, #comparison .error")).to_be_visible(
        **ANALYSED
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_case(page, title):
    page.locator(".case-list h2").get_by_role("link", name=re.compile(title)).click()
    page.wait_for_load_state()
    expect(page.locator(".opinion")).to_be_visible()


def select(page, words):
    page.locator(".opinion .text", has_text=words).evaluate(_SELECT, words)


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    return download.value.path().read_bytes()


def choose_from_menu(page, label):
    """From the one under the user's name."""
    page.locator(".masthead summary").click()
    page.locator(".masthead .menu-items").get_by_text(label, exact=True).click()


def assert_accessible(page):
    """It meets WCAG AA as far as axe can tell, and fits the screen."""
    results = Axe().run(page, options=WCAG_AA)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
