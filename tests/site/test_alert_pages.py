"""Making watches, and reading alerts, on the site and over the API."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.services import add_user
from cases.models import Case, Watch
from cases.services import watches
from tests.site.builders import case_between, page_of, texts
from tests.site.people import post
from tests.site.watching import alerts, check_watches, imported, unread, watch


def masthead(client):
    check_watches()
    return texts([page_of(client.get("/trash/")).get_element_by_id("alerts-link")])[0]


def press(client, page, label, number=0):
    button = [one for one in page.iter("button") if one.text_content().startswith(label)][number]
    [form] = button.iterancestors("form")
    data = {
        **dict(form.form_values()),
        **({button.get("name"): button.get("value")} if button.get("name") else {}),
    }
    return page_of(client.post(button.get("formaction") or form.action, data, follow=True))


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({}, "either `names` or `filters`"),
        ({"names": ["Acme"], "filters": {"q": "lease"}}, "either `names` or `filters`"),
        ({"names": [" "]}, "There is no name"),
        ({"names": [f"Firm {number}x" for number in range(1001)]}, "at most 1,000"),
        ({"names": ["Acme"], "tittle": "Clients"}, "Unknown field: tittle"),
        ({"filters": {"q": "", "sort": "newest"}}, "no filter to watch"),
        ({"filters": {"prty": "Acme"}}, "Unknown filter: prty"),
        ({"filters": {"side": "sideways"}}, "side: Select a valid choice"),
        ({"filters": {"q": ["lease"]}}, "Not a valid string"),
        ({"filters": {"cites": str(uuid4())}}, "cites: There is no such thing"),
        ({"filters": {"matter": str(uuid4())}}, "in no matter"),
        ({"filters": {"q": "lease"}, "parties_only": True}, "goes with `names`"),
    ],
    ids=range(12),
)
def test_a_watch_that_could_not_work_is_refused(api, body, refusal):
    response = post(api, "watches/", body)
    assert (response.status_code, Watch.objects.count()) == (400, 0)
    assert refusal in response.json()["detail"]


def test_another_teams_case_cannot_be_watched(outsider, api):
    theirs = case_between(outsider, "Hale", "Acme")
    answers = [post(api, "watches/", {"filters": {"cites": str(pk)}}) for pk in (theirs.pk, uuid4())]
    assert answers[0].json() == answers[1].json()


def test_the_same_watch_is_not_made_twice(api, teammate, api_of):
    first = watch(api, filters={"q": "lease", "party": "Acme"})
    again = post(
        api_of(teammate), "watches/", {"filters": {"party": "Acme ", "q": "lease", "sort": "newest"}}
    )
    assert (again.status_code, again.json()["id"], again.json()["created_by"]) == (200, first, "ada")


def test_a_team_has_only_so_many_watches_and_names(api, monkeypatch):
    monkeypatch.setattr(watches, "MOST_WATCHES", 2)
    monkeypatch.setattr(watches, "MOST_NAMES", 2)
    first = watch(api, names=["Hale", "Orr"])
    assert "at most 2 names" in post(api, "watches/", {"names": ["Pike"]}).json()["detail"]
    longer = api.patch(f"/api/v1/watches/{first}/", {"names": ["Hale", "Orr", "Pike"]}, format="json")
    watch(api, filters={"q": "lease"})
    assert "at most 2 watches" in post(api, "watches/", {"filters": {"q": "deed"}}).json()["detail"]
    listed = api.get("/api/v1/watches/").json()["results"]
    assert (longer.status_code, [one["title"] for one in listed]) == (400, ["Words: lease", "Hale; Orr"])


def test_a_search_with_no_results_can_be_watched_and_then_says_so(owner, pages):
    case_between(owner, "Hale", "Acme")
    assert page_of(pages.get("/")).find_class("watch-offer") == []
    press(pages, page_of(pages.get("/?q=easement&sort=newest")), "Watch this search")
    assert Watch.objects.get().filters == {"q": "easement"}
    assert texts(page_of(pages.get("/?q=easement")).find_class("watch-offer")) == ["Watching this search"]


def test_a_refused_list_keeps_what_was_typed(pages):
    response = pages.post("/alerts/watches/add/", {"names": "Ada Voll", "title": "x" * 121})
    assert (response.status_code, "Ada Voll</textarea>" in response.text) == (400, True)


def test_each_member_has_their_own_unread_alerts(owner, teammate, api, pages, browser_of):
    watch(api, names=["Acme"])
    for name in ("Hale", "Orr", "Pike"):
        case_between(owner, name, "Acme")
    assert masthead(pages) == "Alerts 3 unread"
    page = press(pages, page_of(pages.get("/alerts/")), "Mark as read")
    assert (len(page.find_class("unread")), masthead(pages)) == (2, "Alerts 2 unread")
    assert len(alerts(api, unread="true")) == 2
    assert masthead(browser_of(teammate)) == "Alerts 3 unread"
    assert masthead(browser_of(add_user("cy", "Marsh & Lowe", None))) == "Alerts"


def test_a_read_only_member_reads_a_watch_and_marks_their_own_alerts(
    owner, read_only_member, api, browser_of
):
    watched, client = watch(api, names=["Acme", "Dana Orr"]), browser_of(read_only_member)
    case_between(owner, "Hale", "Acme")
    page = page_of(client.get(f"/alerts/watches/{watched}/"))
    assert texts(page.xpath("//ul[@class='watched-names']/li")) == ["Acme", "Dana Orr"]
    assert masthead(client) == "Alerts 1 unread"
    press(client, page_of(client.get("/alerts/")), "Mark all")
    assert (masthead(client), unread(api)) == ("Alerts", 1)


def test_marking_all_as_read_spares_what_came_since_the_page_was_made(owner, api, pages):
    watch(api, names=["Acme"])
    case_between(owner, "Hale", "Acme")
    check_watches()
    page = page_of(pages.get("/alerts/?unread=true"))
    case_between(owner, "Orr", "Acme")
    check_watches()
    assert texts(press(pages, page, "Mark all").find_class("case-name")) == ["Orr v. Acme"]


def test_alerts_cannot_be_read_before_they_are_raised(owner, api):
    watch(api, names=["Acme"])
    post(api, "alerts/read/", {"until": "2999-01-01T00:00:00Z"})
    case_between(owner, "Hale", "Acme")
    assert unread(api) == 1


def test_an_import_is_one_summary_that_leads_to_its_alerts(owner, api, pages):
    watch(api, names=["Acme", "Zenith"])
    for petitioner, defendant in (("Hale", "Acme"), ("Orr", "Acme"), ("Pike", "Zenith"), ("Voll", "Quist")):
        imported(owner, petitioner, defendant)
        check_watches()
    Case.objects.update(created_at=timezone.now() - timedelta(hours=1))
    imported(owner, "Later", "Acme")
    assert masthead(pages) == "Alerts 2 unread"
    page = page_of(pages.get("/alerts/"))
    assert texts(page.find_class("case-name")) == ["Later v. Acme", "3 cases of an import match"]
    assert texts(page.find_class("import-names")) == ["Acme 2 Zenith 1"]
    own = page_of(pages.get("/alerts/" + page.find_class("case-name")[1].get("href")))
    assert texts(own.find_class("case-name")) == ["Pike v. Zenith", "Orr v. Acme", "Hale v. Acme"]
    press(pages, own, "Mark these as read")
    assert [one["case"]["title"] for one in alerts(api, unread="true")] == ["Later v. Acme"]


def test_a_summary_counts_a_searchs_alerts_under_its_title(owner, api, pages):
    watch(api, filters={"side": "defendant"}, title="Everyone sued")
    for defendant in ("Acme", "Zenith"):
        imported(owner, "Hale", defendant)
    check_watches()
    assert texts(page_of(pages.get("/alerts/")).find_class("import-names")) == ["Everyone sued 2"]


def test_names_stay_text_on_every_page(owner, api, pages):
    watched = watch(api, names=["Acme <img src=x>"], title="<img src=y>")
    case_between(owner, "Hale", "Acme <img src=x>")
    check_watches()
    for url in ("/alerts/", "/alerts/watches/", f"/alerts/watches/{watched}/"):
        page = page_of(pages.get(url))
        assert (page.xpath("//main//img"), "<img src=y>" in page.text_content()) == ([], True)


@pytest.mark.parametrize("url", ["/alerts/", "/alerts/watches/", "/api/v1/alerts/", "/api/v1/watches/"])
def test_more_alerts_and_watches_take_no_more_queries(owner, api, pages, url):
    def queries_with(name):
        case = case_between(owner, name, "Acme")
        watch(api, filters={"party_id": str(case.parties.first().identity)})
        case_between(owner, name, "Zenith")
        check_watches()
        with CaptureQueriesContext(connection) as queries:
            assert (api if "/api/" in url else pages).get(url).status_code == 200
        return len(queries)

    assert queries_with("Hale") == queries_with("Orr")
