"""A lawyer follows a citation to its page, sees who cites the case, and sorts out its dispute."""

from playwright.sync_api import expect

from tests.browser.steps import ANALYSED, PHONE, assert_accessible, file, open_case

TRIAL = """961 F. Supp. 12 (1997)

UNITED STATES DISTRICT COURT, EASTERN DISTRICT OF LOUISIANA

CORVINA MARINE, INC., Plaintiff, v. PELLAM BROKERS, INC., Defendant.

Civil Action No. 95-3377

February 3, 1997

FENWICK, District Judge.

This invented suit is about a barge that sank. *13 Pellam Brokers moves to dismiss it.

A broker does no business here *14 merely by answering a letter.

The motion to dismiss is granted.
"""
APPEAL = """UNITED STATES COURT OF APPEALS FOR THE FIFTH CIRCUIT

No. 97-30872

CORVINA MARINE, INC., Plaintiff-Appellant, v. PELLAM BROKERS, INC., Defendant-Appellee.

Decided June 23, 1999

ORWIN, Circuit Judge.

In this invented appeal, Corvina Marine argues that a letter was enough. The district court thought not.
Corvina Marine, Inc. v. Pellam Brokers, Inc., 961 F. Supp. 12, 14 (E.D. La. 1997). So do we.
See Ames v. Bolt, 500 U.S. 9, 11 (1991).

The judgment of the district court is affirmed.
"""


def test_a_pin_opens_its_page_and_the_dispute_can_be_parted_and_joined(page, open_page):
    page.set_input_files("input[type=file]", [file("a.txt", APPEAL.encode()), file("b.txt", TRIAL.encode())])
    expect(page.locator(".file-list .badge.done")).to_have_count(2, **ANALYSED)
    page.goto("/?court=5th Cir.")
    open_case(page, "Corvina")
    page.locator(".opinion").get_by_role("link", name="961 F. Supp. 12, 14").click()
    expect(page.locator(".block:target")).to_contain_text("merely by answering a letter")
    expect(page.locator(".standing")).to_contain_text("E.D. La. 1997, affirmed")
    assert_accessible(page)
    case_url = page.url.partition("#")[0]

    page.get_by_role("link", name="Follow the dispute").click()
    page.locator(".chain > li").last.get_by_role("button", name="Part it from the rest").click()
    expect(page.locator(".chain > li")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("button", name="Join it").click()
    expect(page.locator(".chain > li")).to_have_count(2)

    phone = open_page(**PHONE)
    phone.get_by_role("link", name="Most cited cases that it lacks").click()
    expect(phone.get_by_role("row", name="Ames v. Bolt")).to_contain_text("1 case")
    assert_accessible(phone)
    for address in ("", "cited-by/", "dispute/"):
        phone.goto(case_url + address)
        assert_accessible(phone)
