"""Signing in through a mock OpenID Connect provider, which these tests start on loopback."""

import socket
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from joserfc.jwk import RSAKey

from accounts import links, members, two_step
from accounts import provider as client_of_provider
from accounts.models import Event, Link, ProviderAccount, User
from harness.provider import LocalProvider
from legalsite.provider_settings import JoinRule, read_provider
from tests.site.people import CHOSEN, PASSWORD, invitation, is_signed_in, sign_in
from tests.site.providers import choose_username, go_through, leave
from tests.site.second_step import code_of, enrol, give_code, just_signed_in

CONNECT = {"path": "/account/provider/connect/"}
UNKNOWN, FAILED = "No user here is connected", "did not succeed"
SETTINGS = {"ISSUER": "https://login.example.org", "CLIENT_ID": "legalsite", "CLIENT_SECRET": "secret"}


@pytest.fixture(scope="module")
def server():
    with LocalProvider() as provider:
        yield provider


@pytest.fixture
def provider(server, settings, db):
    settings.OIDC_PROVIDER = read_provider(server.register(settings.SITE_URL))
    return server


@pytest.fixture
def connected(provider, owner):
    provider.set_claims("ada-1", email="ada@example.org", email_verified=True)
    return go_through(provider, "ada-1", just_signed_in(owner), **CONNECT).client


@pytest.fixture
def open_team(provider, owner, settings):
    settings.OIDC_PROVIDER = replace(
        settings.OIDC_PROVIDER, join_rule=JoinRule("marsh & lowe", "groups", "appeals")
    )
    provider.set_claims("zoe-1", email="zoe.adler@example.org", groups=["staff", "appeals"])


def who(page):
    return page.wsgi_request.user.get_username()


def test_with_no_settings_there_is_no_sign_of_a_provider(owner, pages):
    assert read_provider({"LEGALSITE_OIDC_ISSUER": ""}) is None  # as compose.yaml passes it
    for page in (Client().get("/sign-in/"), Client().get(invitation(owner)), pages.get("/account/")):
        assert "provider" not in page.text
    assert "No sign-in provider" in Client().post("/sign-in/provider/", follow=True).text


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"CLIENT_SECRET": ""}, "also set LEGALSITE_OIDC_CLIENT_SECRET"),
        ({"ISSUER": "http://login.example.org"}, "https"),
        ({"ISSUER": "http://localhost.example.org"}, "https"),
        ({"JOIN_TEAM": "Marsh & Lowe"}, "Set both"),
        ({"JOIN_TEAM": "Marsh & Lowe", "JOIN_IF": "groups="}, "Set both"),
        ({"JOIN_TEAM": "Marsh & Lowe", "JOIN_IF": "email=ada@example.org"}, "cannot rest on email"),
        ({"JOIN_TEAM": "Marsh & Lowe", "JOIN_IF": "groups=appeals", "JOIN_AS": "owner"}, "JOIN_AS must be"),
    ],
)
def test_unsafe_or_partial_settings_stop_the_start(change, why):
    with pytest.raises(ImproperlyConfigured, match=why):
        read_provider({f"LEGALSITE_OIDC_{name}": value for name, value in (SETTINGS | change).items()})


def test_a_member_connects_an_account_and_signs_in_with_it_for_twelve_hours(provider, connected):
    assert "ada@example.org" in connected.get("/account/").text
    provider.set_claims("ada-1", email="married.name@example.org")
    page = go_through(provider, "ada-1", next="/team/")
    assert (who(page), page.wsgi_request.path) == ("ada", "/team/")
    assert 11.9 * 3600 < page.client.session.get_expiry_age() <= 12 * 3600
    assert go_through(provider, "ada-1", next="//elsewhere.example/").redirect_chain == [("/", 302)]
    logged = Event.objects.order_by("at").values_list("action", "detail")
    assert {("connect_provider", "ada@example.org"), ("sign_in", "provider")} <= set(logged)


def test_the_request_has_a_state_a_nonce_and_a_challenge_that_are_never_the_same(provider):
    first, second = (parse_qs(urlsplit(leave(Client())).query) for _ in range(2))
    assert (first["response_type"], first["code_challenge_method"]) == (["code"], ["S256"])
    assert all(first[name] != second[name] for name in ("state", "nonce", "code_challenge"))


@pytest.mark.parametrize("is_verified", [True, False])
def test_a_matching_email_or_name_opens_nothing(provider, connected, is_verified):
    User.objects.update(email="ada@example.org")
    provider.set_claims("ada", email="ada@example.org", email_verified=is_verified, preferred_username="ada")
    page = go_through(provider, "ada")
    assert UNKNOWN in page.text
    assert (who(choose_username(page, "ada2")), User.objects.count()) == ("", 1)


def test_the_same_subject_at_another_provider_is_someone_else(provider, connected, owner):
    ProviderAccount.objects.update(issuer="https://earlier.example.org")
    assert UNKNOWN in go_through(provider, "ada-1").text
    go_through(provider, "ada-2", connected, **CONNECT)
    assert ProviderAccount.objects.get().subject == "ada-2"


def test_an_answer_works_once_and_only_in_the_browser_that_asked(provider, connected):
    browser, other = Client(), Client()
    answer = provider.answer(leave(browser), sub="ada-1")
    leave(other)
    assert "Start again" in other.get(answer, follow=True).text
    assert who(browser.get(answer, follow=True)) == "ada"
    browser.post("/sign-out/")
    assert who(browser.get(answer, follow=True)) == ""


def test_a_code_that_was_issued_for_another_request_is_refused(provider, connected):
    stolen = parse_qs(urlsplit(provider.answer(leave(Client()), sub="ada-1")).query)["code"]
    state = parse_qs(urlsplit(leave(thief := Client())).query)["state"]
    page = thief.get("/sign-in/provider/callback/", {"code": stolen, "state": state}, follow=True)
    assert (FAILED in page.text, who(page)) == (True, "")


@pytest.mark.parametrize(
    "claim",
    [
        {"aud": "another-site"},
        {"iss": "https://other.example.org"},
        {"exp": 1},
        {"nonce": "old"},
        {"sub": ""},
    ],
)
def test_a_token_that_is_not_for_this_site_now_is_refused(provider, connected, claim):
    provider.set_claims("ada-1", **claim)
    page = go_through(provider, "ada-1")
    assert (FAILED in page.text, who(page)) == (True, "")


def test_a_token_that_the_providers_key_did_not_sign_is_refused(provider, connected, settings):
    (key,) = client_of_provider._client(settings.OIDC_PROVIDER).server_metadata["jwks"]["keys"]
    key["n"] = RSAKey.generate_key().as_dict()["n"]
    page = go_through(provider, "ada-1")
    assert (FAILED in page.text, who(page)) == (True, "")


def test_the_provider_can_change_its_key_while_the_site_runs(provider, connected):
    provider.key = RSAKey.generate_key(auto_kid=True)
    assert who(go_through(provider, "ada-1")) == "ada"


def test_a_refusal_or_a_wrong_secret_is_explained_and_logged(provider, connected, settings, caplog):
    browser = Client()
    assert who(browser.get(provider.answer(leave(browser), sub=None), follow=True)) == ""
    settings.OIDC_PROVIDER = replace(settings.OIDC_PROVIDER, client_secret="mistyped")
    assert FAILED in go_through(provider, "ada-1").text
    assert "failed: invalid_client" in caplog.text


def test_a_provider_that_calls_itself_by_another_issuer_is_not_visited(provider, settings, caplog):
    settings.OIDC_PROVIDER = replace(settings.OIDC_PROVIDER, issuer=f"{provider.issuer}/")
    assert FAILED in Client().post("/sign-in/provider/", follow=True).text
    assert "mismatching_issuer" in caplog.text


@pytest.mark.parametrize("missing", ["jwks_uri", "token_endpoint", "authorization_endpoint"])
def test_a_provider_that_describes_itself_badly_is_a_failure_and_not_a_fault(provider, settings, missing):
    browser = Client()
    answer = provider.answer(leave(browser), sub="ada-1")
    del client_of_provider._client(settings.OIDC_PROVIDER).server_metadata[missing]
    pages = browser.get(answer, follow=True), browser.post("/sign-in/provider/", follow=True)
    assert any(FAILED in page.text for page in pages)


def test_while_the_provider_is_down_passwords_work(provider, owner, settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        issuer = f"http://127.0.0.1:{closed.getsockname()[1]}"
        settings.OIDC_PROVIDER = replace(settings.OIDC_PROVIDER, issuer=issuer)
        assert FAILED in Client().post("/sign-in/provider/", follow=True).text
        assert sign_in("ada", PASSWORD).url == "/"


def test_an_account_is_connected_to_one_user_and_only_to_the_one_who_asked(provider, connected, outsider):
    outsider.set_password(PASSWORD)
    outsider.save()
    browser = just_signed_in(outsider)
    assert "already connected" in go_through(provider, "ada-1", browser, **CONNECT).text
    answer = provider.answer(leave(browser, **CONNECT), sub="eve-1")
    sign_in("ada", PASSWORD, browser)
    browser.get(answer)
    assert list(ProviderAccount.objects.values_list("user__username", "subject")) == [("ada", "ada-1")]


def test_the_provider_is_no_way_round_the_second_step(provider, connected, owner):
    enrol(owner)
    browser = go_through(provider, "ada-1").client
    assert not is_signed_in(browser)
    give_code(browser, code_of(owner))
    assert is_signed_in(browser)
    assert browser.session.get_expiry_age() <= 12 * 3600

    two_step.set_required(owner, True)
    joined = choose_username(go_through(provider, "new-1", invitation=code_in(invitation(owner))), "new")
    assert joined.wsgi_request.path == "/account/two-step/"
    assert "Set up an app" in joined.text


def code_in(link):
    return link.split("/")[-2]


def test_an_invitation_admits_one_account_with_its_role_and_no_password(provider, connected, owner):
    code = code_in(links.make(owner, "join", is_read_only=True)[1])
    assert "has not been used" in go_through(provider, "ada-1", invitation=code).text
    first, second = (go_through(provider, subject, invitation=code) for subject in ("new-1", "new-2"))
    assert "not available" in choose_username(first, "ADA").text
    assert who(choose_username(first, "new")) == "new"
    assert "A link works once" in choose_username(second, "newer").text
    user = User.objects.get(provider_account__subject="new-1")
    assert (user.team, user.is_read_only, user.has_usable_password()) == (owner.team, True, False)
    assert "no way to sign in" in first.client.post("/account/provider/disconnect/", follow=True).text


def test_a_reset_link_is_no_invitation(provider, owner, teammate):
    page = go_through(provider, "new-1", invitation=code_in(links.make(owner, "reset", "ben")[1]))
    assert who(choose_username(page, "ben")) == ""
    assert (Link.objects.count(), ProviderAccount.objects.count()) == (1, 0)


def test_the_operators_rule_admits_a_read_only_member_until_they_are_removed(provider, open_team, owner):
    page = go_through(provider, "zoe-1")
    assert 'value="zoe.adler"' in page.text
    assert "not available" in choose_username(page, "ada").text
    assert who(choose_username(page, "zoe")) == "zoe"
    assert User.objects.get(username="zoe", team=owner.team).is_read_only
    members.remove(owner, "zoe")
    assert not is_signed_in(page.client)
    assert "have been removed" in go_through(provider, "zoe-1").text


@pytest.mark.parametrize(("role", "can_write"), [("", False), ("read-only", False), ("member", True)])
def test_those_whom_the_rule_admits_can_write_only_if_the_operator_says_so(
    provider, open_team, settings, role, can_write
):
    rule = {"JOIN_TEAM": "Marsh & Lowe", "JOIN_IF": "groups=appeals", "JOIN_AS": role}
    given = read_provider({f"LEGALSITE_OIDC_{name}": value for name, value in (SETTINGS | rule).items()})
    settings.OIDC_PROVIDER = replace(settings.OIDC_PROVIDER, join_rule=given.join_rule)
    browser = choose_username(go_through(provider, "zoe-1"), "zoe").client
    assert browser.post("/alerts/watches/add/", {"names": "Ada Voll"}).status_code == (
        302 if can_write else 403
    )


@pytest.mark.parametrize("claims", [{}, {"groups": []}, {"groups": "appeals-alumni"}, {"roles": ["appeals"]}])
def test_the_rule_admits_nobody_else(provider, open_team, claims):
    provider.set_claims("stranger", **claims)
    page = go_through(provider, "stranger")
    assert (UNKNOWN in page.text, "Marsh" in page.text) == (True, False)
    assert who(choose_username(page, "stranger")) == ""


@pytest.mark.parametrize(("about", "joined"), [("small-1", "small"), ("someone-else", "")])
def test_a_claim_that_the_token_lacks_is_asked_for_and_must_be_about_the_same_person(
    provider, open_team, monkeypatch, about, joined
):
    monkeypatch.setattr(provider, "userinfo", {"sub": about, "groups": ["appeals"]})
    assert who(choose_username(go_through(provider, "small-1"), "small")) == joined


@pytest.mark.parametrize("way", ["disconnect", "reset"])
def test_disconnecting_or_a_reset_link_shuts_the_account_out(provider, connected, owner, way):
    thief = go_through(provider, "ada-1").client
    if way == "disconnect":
        connected.post("/account/provider/disconnect/")
    else:
        link = links.make_reset_as_administrator(owner)
        assert "disconnects" in connected.get(link).text
        connected.post(link, CHOSEN)
    assert (is_signed_in(connected), is_signed_in(thief)) == (True, False)
    assert UNKNOWN in go_through(provider, "ada-1").text
    assert Event.objects.filter(action="disconnect_provider").count() == 1
