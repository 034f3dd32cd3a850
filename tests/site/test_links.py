from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client
from rest_framework.test import APIClient

from accounts import links, members
from accounts.models import Link, User
from tests.site.builders import page_of, texts
from tests.site.people import (
    CHOSEN,
    CONFIRMED,
    NEW_PASSWORD,
    PASSWORD,
    bearing,
    invitation,
    is_signed_in,
    join,
    post,
    sign_in,
)


def shown(response):
    assert "no-store" in response["Cache-Control"]
    return page_of(response).get_element_by_id("secret").text


def resetlink(name):
    output = StringIO()
    call_command("resetlink", name, stdout=output)
    return output.getvalue().strip()


def test_an_invitation_makes_an_ordinary_member_and_signs_them_in(owner, pages, client):
    address = shown(pages.post("/team/links/", {"purpose": "join", "note": "Chidi"}))
    assert "Invitation for Chidi" in texts(page_of(pages.get("/team/")).iter("th"))
    assert join(address, "chidi", client).url == "/"
    assert is_signed_in(client)
    user = User.objects.get(username="chidi")
    assert (user.team, user.is_owner) == (owner.team, False)


def test_a_link_works_once_and_looking_at_it_is_not_using_it(owner, client):
    address = invitation(owner)
    assert client.get(address).status_code == 200
    assert join(address, "chidi").status_code == 302
    assert join(address, "dara").status_code == 404


def test_a_link_is_shown_once_and_not_stored(owner, pages, api):
    code = invitation(owner).split("/")[-2]
    assert (
        code
        not in f"{Link.objects.values().get()}{pages.get('/team/').text}{api.get('/api/v1/team/links/').text}"
    )


@pytest.mark.parametrize(("purpose", "username", "days"), [("join", "", 7), ("reset", "ben", 1)])
def test_a_link_expires(owner, teammate, client, purpose, username, days):
    address = links.make(owner, purpose, username)[1]
    Link.objects.update(expires_at=F("expires_at") - timedelta(days=days, minutes=-1))
    assert client.get(address).status_code == 200
    Link.objects.update(expires_at=F("expires_at") - timedelta(minutes=1))
    assert client.get(address).status_code == 404
    assert not links.waiting(owner)


def test_a_withdrawn_link_looks_like_one_that_never_was(owner, pages, api, client):
    first = invitation(owner)
    pages.post(f"/team/links/{Link.objects.get().pk}/withdraw/")
    second = invitation(owner)
    assert api.delete(f"/api/v1/team/links/{Link.objects.get().pk}/").status_code == 204
    assert client.get(first).text == client.get(second).text == client.get("/link/never/").text


@pytest.mark.parametrize("username", ["eve", "EVE", "ｅｖｅ"])
def test_a_taken_username_names_no_team_and_leaves_the_link_unused(owner, outsider, username):
    address = invitation(owner)
    refusal = join(address, username).text
    assert "not available" in refusal
    assert "Rival" not in refusal
    assert join(address, "eve.two").status_code == 302


@pytest.mark.parametrize("username", ["eve", "nobody"])
def test_a_form_that_would_fail_anyway_does_not_say_whether_a_name_is_taken(
    owner, outsider, client, username
):
    weak = {"username": username, "new_password1": "password", "new_password2": "password"}
    assert texts(page_of(client.post(invitation(owner), weak)).find_class("errorlist")) == [
        "This password is too common."
    ]


@pytest.mark.parametrize("username", ["two words", "..", "a/b", "amber-lantern"])
def test_a_bad_username_or_one_like_the_password_is_explained(owner, username):
    assert page_of(join(invitation(owner), username)).find_class("field")
    assert User.objects.count() == 1


def test_a_reset_link_replaces_the_password_and_ends_old_sessions(teammate, pages, browser_of, client):
    old_session = browser_of(teammate)
    address = shown(pages.post("/team/links/", {"purpose": "reset", "username": "ben"}))
    assert is_signed_in(old_session)
    client.post(address, CHOSEN)
    assert is_signed_in(client)
    assert not is_signed_in(old_session)
    assert sign_in("ben", NEW_PASSWORD).status_code == 302


def test_a_new_reset_link_or_a_new_password_ends_the_last_link(owner, api, client):
    first, second = resetlink("ada"), resetlink("ada")
    assert (client.get(first).status_code, client.get(second).status_code) == (404, 200)
    post(api, "account/password/", {**CONFIRMED, "new_password": NEW_PASSWORD})
    assert client.get(second).status_code == 404


def test_the_command_line_resets_the_only_owners_password(owner, client):
    client.post(resetlink("ada"), CHOSEN)
    assert sign_in("ada", PASSWORD).status_code == 200
    assert sign_in("ada", NEW_PASSWORD).status_code == 302


def test_the_command_line_brings_nobody_back(owner, teammate):
    members.remove(owner, "ben")
    with pytest.raises(CommandError, match="removed"):
        resetlink("ben")
    with pytest.raises(CommandError, match="removed"):
        call_command("adduser", "ben", "--team", "Marsh & Lowe")
    with pytest.raises(CommandError, match="no user"):
        resetlink("nobody")


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"purpose": "reset", "username": "ada"}, "your own password"),
        ({"purpose": "reset"}, "must name one"),
        ({"purpose": "join", "username": "ben"}, "names no member"),
        ({"purpose": "rejoin", "username": "ben"}, "already in the team"),
    ],
)
def test_a_link_that_makes_no_sense_is_refused(teammate, api, wanted, reason):
    response = post(api, "team/links/", wanted | CONFIRMED)
    assert response.status_code == 400
    assert reason in response.json()["detail"]


def test_a_program_can_invite_join_and_get_a_token(api):
    made = post(api, "team/links/", {"purpose": "join", "note": "Chidi", **CONFIRMED}).json()
    assert api.get("/api/v1/team/links/").json()["results"] == [{k: made[k] for k in made if k != "link"}]
    wanted = {"link": made["link"], "username": "chidi", "token": {"name": "Sync", "read_only": True}}
    weak = post(APIClient(), "account/use-link/", wanted | {"password": "password"})
    assert (weak.status_code, weak.json()) == (400, {"detail": "This password is too common."})
    used = post(APIClient(), "account/use-link/", wanted | {"password": NEW_PASSWORD}).json()
    account = bearing(used["token"]["token"]).get("/api/v1/account/").json()
    assert (account["user"]["username"], account["team"]) == ("chidi", "Marsh & Lowe")
    assert post(APIClient(), "account/use-link/", wanted | {"password": NEW_PASSWORD}).status_code == 404


def test_someone_signed_in_is_warned_before_using_anothers_link(owner, pages):
    address = invitation(owner)
    assert "You are signed in as" in pages.get(address).text
    assert "You are signed in as" not in Client().get(address).text
