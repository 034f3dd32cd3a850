import pytest
from django.test import Client

from accounts import links, services, two_step
from accounts.models import Link, Team, Token, User
from tests.site.firm import SECRETS, furnish
from tests.site.people import CHOSEN, CONFIRMED, NEW_PASSWORD, PASSWORD, bearing, invitation, join, post
from tests.site.second_step import code_of, enrol, just_signed_in
from tests.site.test_every_url import PUBLIC, addresses

SETTING_UP = {"session", "two-step", "two-step-key", "two-step-app"}
TOKEN = {"name": "Mine", "read_only": True}


@pytest.fixture
def required(owner, teammate):
    services.set_password(teammate, PASSWORD)
    enrol(owner)
    two_step.set_required(owner, True)


def is_held_back(browser):
    return browser.get("/").get("Location") == "/account/two-step/"


def test_an_owner_who_has_it_can_require_it_on_the_page_or_over_the_api(owner, teammate, outsider, api):
    assert "yourself first" in just_signed_in(owner).post("/team/two-step/", follow=True).text
    assert post(api, "team/two-step/", {"required": True, **CONFIRMED}).status_code == 400
    enrol(owner)
    assert (
        "Not yet set up by <bdi>ben</bdi>." in just_signed_in(owner).post("/team/two-step/", follow=True).text
    )
    assert api.get("/api/v1/team/two-step/").json() == {"required": True, "members_without": ["ben"]}
    assert Team.objects.get(requires_two_step=True) == owner.team

    assert post(api, "team/two-step/", {"required": False, **CONFIRMED}).status_code == 403
    answer = post(api, "team/two-step/", {"required": False, "code": code_of(owner), **CONFIRMED})
    assert answer.json()["required"] is False
    assert not Team.objects.filter(requires_two_step=True).exists()


def test_a_member_without_it_reaches_no_url_but_those_that_set_it_up(owner, teammate, required):
    browser = just_signed_in(teammate)
    for name, url, _ in addresses(furnish(owner, teammate)):
        if name != "sign-out":
            answers = browser.get(url), browser.post(url), browser.get(url, headers={"HX-Request": "true"})
            assert not any(secret in each.text for each in answers for secret in set(SECRETS) - {"Marsh"}), (
                url
            )
        if name not in PUBLIC | SETTING_UP:
            expected = [401] * 3 if url.startswith("/api/") else [302, 403, 403]
            assert [each.status_code for each in answers] == expected, url
    assert "requires two-step sign-in" in browser.get("/", follow=True).text
    assert browser.post("/sign-out/").url == "/sign-in/"


def test_it_holds_back_a_browser_that_is_already_signed_in_until_the_app_is_set_up(
    owner, teammate, browser_of
):
    enrol(owner)
    browser = browser_of(teammate)
    two_step.set_required(owner, True)
    assert is_held_back(browser)
    enrol(teammate)
    assert browser_of(teammate).get("/").status_code == 200


def test_no_link_leads_past_it(owner, required):
    join(invitation(owner), "zoe", newcomer := Client())
    (reset := Client()).post(links.make(owner, "reset", "ben")[1], CHOSEN)
    assert is_held_back(newcomer)
    assert is_held_back(reset)


def test_a_member_without_it_keeps_their_tokens_and_can_make_no_more(owner, teammate, required, api_of):
    api = api_of(teammate)
    assert api.get("/api/v1/cases/").status_code == 200
    assert just_signed_in(teammate).post("/account/tokens/", TOKEN).status_code == 403
    refusals = [post(api, "account/tokens/", TOKEN | CONFIRMED | {"code": "123456"})]
    for link in (invitation(owner), links.make(owner, "reset", "ben")[1]):
        body = {"link": link, "username": "zoe", "password": NEW_PASSWORD, "token": TOKEN}
        refusals.append(post(bearing(""), "account/use-link/", body))
    assert [(each.status_code, each.json()["detail"]) for each in refusals] == [(403, two_step.REQUIRED)] * 3
    assert (Token.objects.count(), Link.objects.count(), User.objects.count()) == (1, 2, 2)


def test_it_cannot_be_turned_off_while_it_is_required(owner, required):
    assert "cannot be turned off" in just_signed_in(owner).post("/account/two-step/off/", follow=True).text
    assert two_step.is_on(owner)
