from datetime import timedelta
from importlib import import_module

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone
from knox.models import AuthToken

from accounts import links, services
from accounts.models import Link, Token, User
from tests.site.builders import page_of
from tests.site.people import CHOSEN, CONFIRMED, NEW_PASSWORD, PASSWORD, bearing, post, reader_of

# Each would let the holder of a leaked token outlast its revocation, or shut others out.
NEED_A_PASSWORD = [
    ("account/tokens/", {"name": "Spare", "read_only": False}),
    ("account/password/", {"new_password": NEW_PASSWORD}),
    ("team/links/", {"purpose": "join"}),
    ("team/links/", {"purpose": "reset", "username": "ben"}),
    ("team/members/ben/role/", {"is_owner": True}),
    ("team/members/ben/remove/", {}),
]


def state():
    return list(User.objects.order_by("pk").values()), Token.objects.count(), Link.objects.count()


@pytest.mark.parametrize(("read_only", "status"), [("true", 403), ("false", 202)])
def test_a_token_is_shown_once_and_has_the_access_that_was_chosen(pages, read_only, status):
    response = pages.post("/account/tokens/", {"name": "Docket sync", "read_only": read_only})
    secret = page_of(response).get_element_by_id("secret").text
    assert "no-store" in response["Cache-Control"]
    assert bearing(secret).get("/api/v1/cases/").status_code == 200
    assert post(bearing(secret), "cases/", {"text": "We affirm."}).status_code == status
    listed = pages.get("/account/").text + bearing(secret).get("/api/v1/account/tokens/").text
    assert listed.count("Docket sync") > 1
    assert secret not in listed + str(Token.objects.values().get())


def test_a_token_is_made_renamed_and_revoked_over_the_api(api):
    made = post(api, "account/tokens/", {"name": "Sync", "read_only": True, **CONFIRMED}).json()
    path = f"/api/v1/account/tokens/{made['id']}/"
    renamed = api.put(path, {"name": "Reports", "read_only": False}, format="json").json()
    assert (renamed["name"], renamed["read_only"]) == ("Reports", True)
    assert bearing(made["token"]).get("/api/v1/account/").json()["token"]["id"] == made["id"]
    assert api.delete(path).status_code == 204
    assert bearing(made["token"]).get("/api/v1/account/").status_code == 401
    assert AuthToken.objects.count() == 1


def test_a_token_is_its_users_alone_even_to_an_owner(teammate, pages, api):
    token, _ = services.add_token(teammate, "Private", read_only=False)
    for action in ("rename", "revoke"):
        assert pages.post(f"/account/tokens/{token.id}/{action}/", {"name": "Mine"}).status_code == 404
    assert api.delete(f"/api/v1/account/tokens/{token.id}/").status_code == 404
    assert "Private" not in pages.get("/account/").text + api.get("/api/v1/account/tokens/").text
    assert services.tokens_of(teammate).get().name == "Private"


def test_a_tokens_last_use_is_noted_once_a_minute(api):
    assert Token.objects.get().last_used is None
    api.get("/api/v1/cases/")
    first = Token.objects.get().last_used
    api.get("/api/v1/cases/")
    assert Token.objects.get().last_used == first
    Token.objects.update(last_used=timezone.now() - timedelta(seconds=61))
    api.get("/api/v1/cases/")
    assert Token.objects.get().last_used > first


@pytest.mark.parametrize(("path", "body"), NEED_A_PASSWORD)
def test_a_token_alone_cannot_change_who_has_access(owner, teammate, api, path, body):
    reader = reader_of(owner)
    before = state()
    assert post(api, path, body).status_code == 400
    assert post(api, path, body | {"password": "guess"}).status_code == 403
    assert post(reader, path, body | {"password": PASSWORD}).json() == {"detail": "This token is read-only."}
    assert state() == before
    assert post(api, path, body | {"password": PASSWORD}).status_code < 300


def test_a_user_without_a_password_is_told_how_to_get_one(teammate, api_of):
    answer = post(api_of(teammate), "account/tokens/", {"name": "Spare", "read_only": True, "password": "x"})
    assert answer.status_code == 403
    assert "resetlink ben" in answer.json()["detail"]


def api_views(patterns):
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            yield from api_views(pattern.url_patterns)
        elif hasattr(pattern.callback, "cls"):
            yield pattern


def test_a_read_only_token_reaches_only_the_calls_that_say_they_only_read(owner, rf):
    secret = services.add_token(owner, "Reports", read_only=True)[1]
    refused, reached = set(), set()
    for pattern in api_views(get_resolver().url_patterns):
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            response = pattern.callback(rf.generic(method, "/", headers={"Authorization": f"Token {secret}"}))
            if response.status_code != 405:
                (refused if response.status_code == 403 else reached).add(pattern.name)
    assert "api-token" in refused
    assert reached == {"api-use-link", "api-conflicts", "api-conflicts-csv"}


def test_a_token_from_before_tokens_had_names_is_read_write(owner):
    secret = AuthToken.objects.create(owner, expiry=None)[1]
    with connection.cursor() as cursor:
        cursor.execute(import_module("accounts.migrations.0003_adopt_tokens").ADOPT)
    assert post(bearing(secret), "cases/", {"text": "We affirm."}).status_code == 202
    assert bearing(secret).get("/api/v1/account/").json()["token"]["name"] == "Command line"


def days_left():
    return [
        (token.expiry - token.created + timedelta(hours=1)).days
        for token in Token.objects.order_by("created")
    ]


def test_however_a_token_is_made_it_lasts_a_year_or_as_long_as_was_asked(owner, pages, api):
    for choice in ({}, {"expires_in_days": 30}):
        body = {"name": "Sync", "read_only": True, **choice}
        pages.post("/account/tokens/", body)
        assert post(api, "account/tokens/", body | CONFIRMED).json()["expires_at"]
        invitation = links.make(owner, "join")[1]
        joining = {"link": invitation, "username": f"zoe{len(choice)}", "password": NEW_PASSWORD}
        post(bearing(""), "account/use-link/", joining | {"token": body})
        call_command("adduser", "ada", "--team", owner.team.name, *(f"--days={n}" for n in choice.values()))
    assert days_left() == [365] * 5 + [30] * 4


@pytest.mark.parametrize("days", [0, -1, 731, 10**12])
def test_no_token_lasts_for_ever(owner, pages, api, days):
    body = {"name": "Sync", "read_only": True, "expires_in_days": days}
    assert "from 1 to 730 days" in pages.post("/account/tokens/", body, follow=True).text
    assert post(api, "account/tokens/", body | CONFIRMED).status_code == 400
    with pytest.raises(CommandError, match="from 1 to 730"):
        call_command("adduser", "ada", "--team", owner.team.name, f"--days={days}")
    assert Token.objects.count() == 1


def test_an_expired_token_says_so_and_stays_in_the_list(owner, pages, api):
    Token.objects.update(expiry="2020-03-04T12:00Z")
    answer = api.get("/api/v1/cases/")
    assert answer.status_code == 401
    assert answer.json() == {"detail": "This token expired on 2020-03-04. Create a new one."}
    assert len(reader_of(owner).get("/api/v1/account/tokens/").json()["results"]) == 2
    assert pages.get("/account/").text.count(">Expired<") == 1


@pytest.mark.parametrize("way", ["reset page", "reset call", "change page", "change call"])
@pytest.mark.parametrize("choice", [{}, {"revoke_tokens": True}])
def test_a_new_password_revokes_the_users_tokens_only_if_asked(owner, teammate, pages, api, way, choice):
    theirs, link = reader_of(teammate), links.make_reset_as_administrator(owner)
    match way:
        case "reset page":
            assert page_of(Client().get(link)).xpath("//input[@name='revoke_tokens']/@checked")
            Client().post(link, CHOSEN | choice)
        case "reset call":
            post(bearing(""), "account/use-link/", {"link": link, "password": NEW_PASSWORD, **choice})
        case "change page":
            pages.post("/account/password/", {"old_password": PASSWORD, **CHOSEN, **choice})
        case "change call":
            post(api, "account/password/", {"new_password": NEW_PASSWORD, **CONFIRMED, **choice})
    assert User.objects.get(pk=owner.pk).check_password(NEW_PASSWORD)
    assert api.get("/api/v1/cases/").status_code == (401 if choice else 200)
    assert theirs.get("/api/v1/cases/").status_code == 200
