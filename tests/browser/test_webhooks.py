"""An owner connects another system, on a running site whose worker does the sending."""

import threading

from playwright.sync_api import expect

from harness.receiver import answering
from harness.site import PATIENCE, wait_for
from tests.browser.steps import ANALYSED, PHONE, assert_accessible, file, opinion, wait_for_worker


def test_an_owner_adds_a_webhook_sees_it_fail_and_then_work_and_removes_it(page, open_page, live_receiver):
    def heard(type):
        return [each for each in live_receiver.heard if (each.path, each.event["type"]) == ("/in/dms", type)]

    page.goto("/team/")
    page.get_by_role("link", name="Manage webhooks").click()
    page.get_by_label("Address of the receiver").fill("https://other.invalid/")
    page.get_by_label("A case has changed").uncheck()
    page.get_by_role("button", name="Add the webhook").click()
    expect(page.get_by_text("That host is not allowed")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Address of the receiver").fill(f"{live_receiver.url}/dms")
    page.get_by_role("button", name="Add the webhook").click()
    secret = page.locator("#secret").inner_text()
    page.get_by_role("link", name="Done").click()

    live_receiver.answer = answering(500)
    page.get_by_role("button", name="Send a test").click()
    expect(page.locator(".delivery")).to_contain_text("The receiver answered 500.", **ANALYSED)
    assert_accessible(page)
    log, phone = page.url, open_page(**PHONE)
    for url in (log, "/team/webhooks/", "/team/"):
        phone.goto(url)
        assert_accessible(phone)

    may_answer = threading.Event()
    live_receiver.answer = lambda request: may_answer.wait(PATIENCE) and answering(204)(request)
    tries = len(heard("webhook.test"))
    page.get_by_role("button", name="Retry all undelivered").click()
    wait_for(lambda: len(heard("webhook.test")) > tries)
    page.goto("/")
    page.locator("input[type=file]").first.set_input_files(
        file("a.txt", opinion("Ida Voss", "Acme").encode())
    )
    wait_for_worker(page)  # while the receiver hangs
    may_answer.set()
    ready = wait_for(lambda: heard("case.ready"))[0].verified(secret)
    assert f"/cases/{ready['data']['case_id']}/" in page.url

    page.goto(log)
    page.get_by_role("button", name="Retry all undelivered").click()
    expect(page.locator(".delivery")).to_have_text(["Delivered"] * 2, **ANALYSED)
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_text("An owner paused it.")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_text("The webhook has been removed.")).to_be_visible()
