"""A lawyer watches names, a party, a judge, a search and a case, and reads the alerts that follow."""

import re

from playwright.sync_api import expect

from harness.site import wait_for
from tests.browser.steps import PHONE, assert_accessible, file, open_case, opinion, wait_for_worker

FIRST = "961 F.3d 12 (2020)\n\n" + opinion("Edith Marlowe", "Corvina Marine, Inc.")
SECOND = opinion("Omar Quist", "Corvina Marine, Inc.").replace("24-0112", "25-0774")
SECOND = SECOND.replace(
    "We disagree.",
    "The barge was moored under an easement. See Marlowe v. Corvina Marine, Inc., 961 F.3d 12, 14 (2020).",
)


def add(page, text):
    page.goto("/")
    page.set_input_files("input[type=file]", file("opinion.txt", text.encode()))
    wait_for_worker(page)


def watch(page, what):
    page.get_by_role("button", name=f"Watch {what}").click()
    expect(page.locator(".flash")).to_have_text("Your team is watching this from now on.")


def test_each_kind_of_watch_raises_its_alert(page, open_page):
    add(page, FIRST)
    case_url = page.url
    watch(page, "for new citations")
    assert_accessible(page)
    page.goto("/?party=Corvina")
    page.locator(".case-list").get_by_role("link", name="Corvina Marine, Inc.", exact=True).click()
    watch(page, "this party")
    page.goto("/")
    open_case(page, "Marlowe")
    expect(page.get_by_role("link", name="Watching for new citations")).to_be_visible()
    page.locator(".record").get_by_role("link", name=re.compile("orwin", re.IGNORECASE)).first.click()
    watch(page, "this judge")
    page.goto("/?q=easement")
    assert_accessible(page)
    watch(page, "this search")
    page.goto("/conflicts/")
    page.get_by_label("Names").fill("Quist, Omar\nAda Voll")
    page.get_by_role("button", name="Check").click()
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Watch these names").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Quist, Omar; Ada Voll")

    add(page, SECOND)
    wait_for(lambda: page.goto(case_url) and page.locator(".unread-count").count())
    page.get_by_role("link", name="Alerts 5 unread").click()
    alerts = page.locator(".alert-list > li")
    expect(alerts.filter(has_text="Ada Voll")).to_contain_text(re.compile(r"Omar Quist\s+Appellant\s+lost"))
    expect(alerts.filter(has_text="Words: easement").locator("blockquote strong")).to_have_text("easement")
    assert_accessible(page)
    phone = open_page(**PHONE)
    for address in ("/alerts/", "/alerts/watches/", "/alerts/digest/", opened.value.url):
        phone.goto(address)
        assert_accessible(phone)

    page.get_by_role("button", name="Mark as read").first.click()
    expect(page.get_by_role("link", name="Alerts 4 unread")).to_be_visible()
    page.get_by_role("button", name="Mark all as read").click()
    expect(page.locator(".unread, .unread-count")).to_have_count(0)


def test_a_list_is_made_changed_and_stopped(page):
    page.goto("/alerts/watches/")
    page.get_by_label("Names", exact=True).fill("Halcyon Freight")
    page.get_by_label("Title").fill("Clients")
    watch(page, "these names")
    page.get_by_label("Names", exact=True).fill("Halcyon Freight\nDana Orr")
    page.get_by_label("Only when a party bears the name").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".flash")).to_have_text("Saved.")
    expect(page.get_by_label("Only when a party bears the name")).to_be_checked()
    page.get_by_role("link", name="Watches").click()
    expect(page.get_by_role("row", name="Clients")).to_contain_text("2 names")
    page.get_by_role("link", name="Clients").click()
    page.get_by_role("button", name="Stop watching").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Stop watching").click()
    expect(page.locator(".flash")).to_have_text("The watch has been stopped.")
    expect(page.get_by_role("link", name="Clients")).to_have_count(0)
