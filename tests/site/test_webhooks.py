"""How an owner manages webhooks, on the site and over the API."""

import pytest

from accounts.models import Event
from cases.models import Delivery, Webhook
from cases.services import webhooks
from harness.receiver import answering
from tests.site.builders import page_of, texts
from tests.site.hooks import EVERY_EVENT, send_all_that_is_due, webhook_of

CALLS = "/api/v1/webhooks/"


def test_they_are_off_until_the_operator_names_a_host(api, pages):
    refusal = api.post(CALLS, {"url": "https://hooks.invalid/"}, format="json")
    assert (refusal.status_code, "LEGALSITE_WEBHOOK_HOSTS" in refusal.json()["detail"]) == (400, True)
    page = page_of(pages.get("/team/webhooks/"))
    assert "Webhooks are off" in page.text_content()
    assert page.xpath("//main//form") == []
    pages.post("/team/webhooks/", {"url": "https://hooks.invalid/", "events": EVERY_EVENT})
    assert not Webhook.objects.exists()


def test_a_secret_is_shown_only_when_it_is_made(api, pages, receiver):
    made = api.post(CALLS, {"url": receiver.url}, format="json").json()
    call = f"{CALLS}{made['id']}/"
    assert made["events"] == EVERY_EVENT
    secret = api.post(f"{call}secret/").json()["secret"]
    assert made["secret"] != secret

    api.post(f"{call}test/")
    send_all_that_is_due()
    assert receiver.heard[0].verified(secret)["type"] == "webhook.test"
    answers = [api.get(url) for url in (CALLS, call, f"{call}deliveries/")]
    answers += [pages.get(url) for url in ("/team/", "/team/webhooks/", f"/team/webhooks/{made['id']}/")]
    assert [(answer.status_code, "whsec_" in answer.text) for answer in answers] == [(200, False)] * 6


def test_a_change_leaves_alone_what_it_does_not_name(owner, api, receiver):
    call = f"{CALLS}{webhook_of(owner).pk}/"
    api.patch(call, {"paused": True}, format="json")
    api.patch(call, {"events": ["case.failed", "case.ready", "case.failed"]}, format="json")
    changed = api.patch(call, {"url": receiver.url}, format="json").json()
    assert (changed["url"], changed["events"]) == (receiver.url, ["case.ready", "case.failed"])
    assert (changed["paused"], changed["paused_because"]) == (True, "owner")
    assert api.delete(call).status_code == 204
    assert api.get(CALLS).json() == {"results": []}


@pytest.mark.parametrize(
    "body",
    [
        *({"url": "https://other.invalid/"}, {"url": ""}, {"url": "https://" + "a" * 2_000}),
        *({"events": []}, {"events": ["webhook.test"]}, {"secret": "mine"}),
    ],
)
def test_a_bad_webhook_is_neither_added_nor_made_of_a_good_one(owner, api, receiver, body):
    webhook = webhook_of(owner, receiver.url)
    assert api.post(CALLS, {"url": receiver.url} | body, format="json").status_code == 400
    assert api.patch(f"{CALLS}{webhook.pk}/", body, format="json").status_code == 400
    assert list(Webhook.objects.values_list("url", "events")) == [(receiver.url, EVERY_EVENT)]


def test_the_audit_log_has_each_change_once_and_of_the_address_only_its_host(owner, receiver):
    id = webhooks.add(owner, f"{receiver.url}?key=hidden", EVERY_EVENT).pk
    for change in ({"url": receiver.url}, {"events": ["case.ready"]}, {"paused": True}, {"paused": False}):
        for _ in range(2):
            webhooks.change(owner, id, **change)
    webhooks.replace_secret(owner, id)
    webhooks.remove(owner, id)
    logged = Event.objects.filter(action="change_setting", actor="ada").order_by("at")
    assert [event.detail.removeprefix(f"the webhook to {receiver.host} ") for event in logged] == [
        *("was added", f"has a new address, in place of one on {receiver.host}", "now gets case.ready"),
        *("was paused", "was resumed", "has a new secret", "was removed"),
    ]


def test_a_team_can_have_ten(api, receiver):
    statuses = [api.post(CALLS, {"url": receiver.url}, format="json").status_code for _ in range(11)]
    assert statuses == [201] * 10 + [400]


def test_a_refused_form_keeps_what_was_typed(owner, pages, receiver):
    for url in ("/team/webhooks/", webhook_of(owner).get_absolute_url()):
        page = page_of(pages.post(url, {"url": "https://other.invalid/", "events": ["case.failed"]}))
        assert "can add other.invalid to" in texts(page.find_class("errorlist"))[0]
        assert page.xpath("//input[@type='url' or @checked]/@value") == [
            "https://other.invalid/",
            "case.failed",
        ]


def test_the_log_says_what_became_of_each_delivery(owner, api, pages, receiver):
    webhook = webhook_of(owner, receiver.url)
    for status in (200, 404):
        receiver.answer = answering(status)
        webhooks.send_test(owner, webhook.pk)
        send_all_that_is_due()
    Delivery.objects.filter(response_status=404).update(status="failed", due_at=None)
    call = f"{CALLS}{webhook.pk}/"
    newest = api.get(f"{call}deliveries/?page_size=1").json()
    [failed], [delivered] = newest["results"], api.get(newest["next"]).json()["results"]
    assert (failed["id"], failed["error"]) == (receiver.heard[-1].id, "The receiver answered 404.")
    assert api.get(f"{call}deliveries/?status=delivered").json()["results"] == [delivered]

    page = page_of(pages.get(webhook.get_absolute_url(), {"status": "failed"}))
    assert texts(page.find_class("delivery")) == ["Failed The receiver answered 404."]
    notices = texts(page_of(pages.get("/team/")).find_class("notice"))
    assert notices == [f"The webhook to {receiver.host} is failing."]
    retried = api.post(f"{call}retry/").json()
    assert (retried["waiting"], retried["failed"], retried["failing_since"]) == (1, 0, None)


def test_only_owners_are_shown_the_way(owner, teammate, browser_of):
    offered = ["/team/webhooks/" in browser_of(user).get("/team/").text for user in (owner, teammate)]
    assert offered == [True, False]
