from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from knox.models import AuthToken
from rest_framework.test import APIClient

from accounts.models import User
from accounts.services import first_account_link

FIRST = {
    "username": "ada",
    "team_name": "Marsh",
    "password1": "quiet-harbour-9",
    "password2": "quiet-harbour-9",
}

pytestmark = pytest.mark.django_db


def adduser(*arguments):
    output = StringIO()
    call_command("adduser", *arguments, stdout=output)
    return output.getvalue().splitlines()[-1]


def test_the_first_link_creates_an_owner_and_signs_them_in(client):
    assert client.post(first_account_link(), FIRST).url == "/"
    assert client.get("/").status_code == 200
    user = User.objects.get()
    assert (user.team.name, user.is_owner, user.is_superuser) == ("Marsh", True, False)


def test_the_first_link_works_once(client):
    link = first_account_link()
    client.post(link, FIRST)
    assert client.post(link, FIRST | {"username": "eve"}).status_code == 404
    assert first_account_link() is None
    assert User.objects.count() == 1


def test_an_altered_link_opens_nothing(client):
    assert client.post(first_account_link().rstrip("/") + "x/", FIRST).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_refused(client):
    response = client.post(first_account_link(), FIRST | {"password1": "password", "password2": "password"})
    assert "too common" in response.text
    assert not User.objects.exists()


def test_signing_in_needs_the_right_password(client, owner):
    assert (
        "correct username and password" in client.post("/sign-in/", {"username": "ada", "password": "x"}).text
    )
    assert client.post("/sign-in/", {"username": "ada", "password": "quiet-harbour-9"}).url == "/"


def test_adduser_prints_a_token_that_works_and_is_not_stored():
    token = adduser("ben", "--team", "Marsh")
    assert APIClient(headers={"Authorization": f"Token {token}"}).get("/api/v1/cases/").status_code == 200
    assert token not in str(AuthToken.objects.values().get())
    assert not User.objects.get().has_usable_password()


def test_adduser_joins_an_existing_team_however_it_is_capitalised(owner):
    adduser("ben", "--team", "marsh & lowe")
    ben = User.objects.get(username="ben")
    assert (ben.team, ben.is_owner) == (owner.team, False)


def test_adduser_gives_an_existing_user_another_token_but_no_other_team(owner):
    assert adduser("ada", "--team", "Marsh & Lowe") != adduser("ada", "--team", "Marsh & Lowe")
    with pytest.raises(CommandError, match="already exists"):
        adduser("ada", "--team", "Rival Chambers")


def test_adduser_explains_a_bad_name():
    with pytest.raises(CommandError, match="valid username"):
        adduser("no spaces", "--team", "Marsh")


def test_the_migrations_match_the_models():
    output = StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=output)
    assert "No changes" in output.getvalue()


@pytest.mark.parametrize(
    ("came_from", "leads_to"), [("http://testserver/trash/",) * 2, ("http://elsewhere.example/", "/")]
)
def test_signing_in_after_a_form_was_sent_too_late_leads_to_its_page(owner, client, came_from, leads_to):
    owner.set_password(FIRST["password1"])
    owner.save()
    sign_in = client.post("/trash/empty/", headers={"Referer": came_from}).url
    assert client.post(sign_in, {"username": "ada", "password": FIRST["password1"]}).url == leads_to
