from playwright.sync_api import expect

from harness.running import query, wait_for_empty_queue
from tests.browser.steps import assert_accessible


def test_the_waiting_page_outlasts_failed_requests_and_loads_the_case_once(browser, live_site, signed_in):
    page = browser.new_page(base_url=live_site.url, storage_state=signed_in)
    wait_for_empty_queue(live_site)
    page.goto("/")
    page.get_by_role("link", name="Okafor v.").first.click()
    expect(page.locator(".opinion")).to_be_visible()
    case = page.url.split("/")[-2]
    ((analysis,),) = query(live_site, "SELECT analysis::text FROM cases_case WHERE id = %s", case)
    change = "UPDATE cases_case SET status = %s, analysis = %s::jsonb, updated_at = now() WHERE id = %s"

    query(live_site, change, "queued", None, case)
    page.reload()
    expect(page.get_by_role("status")).to_have_text("Waiting for the worker…")
    assert_accessible(page)
    page.route("**/?shown=*", lambda route: route.abort(), times=1)
    page.route("**/?shown=*", lambda route: route.fulfill(status=503), times=1)
    page.wait_for_event("requestfailed")
    query(live_site, change, "running", None, case)
    expect(page.get_by_role("status")).to_contain_text("Reading the opinion")

    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    query(live_site, change, "done", analysis, case)
    expect(page.locator(".opinion")).to_be_visible()
    assert len(loads) == 1
    page.close()
