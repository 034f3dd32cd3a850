"""What someone who connects another system does first, on a running site."""

import html
import json

import pytest
from playwright.sync_api import expect
from urllib3 import encode_multipart_formdata

from tests.browser.steps import assert_accessible, file, opinion, wait_for_worker


@pytest.fixture(scope="module")
def api(live_site):
    return live_site.api("integrator")


@pytest.mark.parametrize(("call", "prefix"), [("cases", ""), ("uploads", "Token ")])
def test_the_docs_page_uploads_a_file_with_its_defaults_and_a_pasted_token(browser, api, call, prefix):
    page = browser.new_page()
    page.goto(f"{api.url}/api/v1/docs/")
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(prefix + api.token)
    page.locator(".modal-ux .authorize").click()
    page.locator(".modal-ux .btn-done").click()
    operation = page.locator(f"#operations-{call}-{call}_create")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.locator("input[type=file]").set_input_files(file("a.txt", opinion("Ida Voss", call).encode()))
    with page.expect_response(f"**/api/v1/{call}/") as sent:
        operation.get_by_role("button", name="Execute").click()
    assert sent.value.status == 202, sent.value.text()
    answer = sent.value.json()
    case = api.finished(answer if call == "cases" else {"id": answer["items"][0]["case"]})
    assert (case["status"], case["external_ids"], case["corrections"]) == ("done", [], 0)
    page.close()


def test_a_file_and_a_text_may_be_sent_in_chunks(api):
    text = opinion("Omar Hale", "Acme Corp.")
    form = encode_multipart_formdata({"file": ("a.txt", text), "external_id": "M-1"})
    as_json = json.dumps({"text": text, "external_id": "M-2"}).encode(), "application/json"
    first, second = (
        api.post("/api/v1/cases/", data=iter([body[:99], body[99:]]), headers={"Content-Type": content_type})
        for body, content_type in (form, as_json)
    )
    assert first.request.headers["Transfer-Encoding"] == "chunked"
    assert (first.status_code, second.status_code, second.json()["external_ids"]) == (
        202,
        200,
        ["M-1", "M-2"],
    )


def test_a_decision_that_comes_again_in_another_format_is_merged(page):
    text = opinion("Dana Orr", "Pike Mills, Inc.")
    web_page = "<html><body>" + "".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n"))
    for name, content in (("orr.txt", text), ("orr.html", web_page)):
        page.goto("/")
        page.locator("input[type=file]").first.set_input_files(file(name, content.encode()))
        wait_for_worker(page)
    page.get_by_role("link", name="Compare and merge them").click()
    expect(page.locator(".duplicates .copy")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name="orr.txt").click()
    expect(page.get_by_text("“orr.txt” is kept")).to_be_visible()
    page.goto("/?party=Dana+Orr")
    expect(page.locator(".case-list > li")).to_have_count(1)
