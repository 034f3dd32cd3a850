"""What the tests of teams, tokens and throttles share."""

from django.test import Client
from rest_framework.test import APIClient

from accounts import links, services
from accounts.models import Link

PASSWORD = "quiet-harbour-9"
NEW_PASSWORD = "amber-lantern-4"
CHOSEN = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
CONFIRMED = {"password": PASSWORD}


def invitation(owner):
    return links.make(owner, Link.Purpose.JOIN)[1]


def join(address, username, client=None):
    return (client or Client()).post(address, {"username": username, **CHOSEN})


def sign_in(username, password, client=None, **options):
    return (client or Client()).post("/sign-in/", {"username": username, "password": password}, **options)


def is_signed_in(client):
    return client.get("/account/").status_code == 200


def bearing(secret):
    return APIClient(headers={"Authorization": f"Token {secret}"})


def reader_of(user):
    return bearing(services.add_token(user, "Reports", read_only=True)[1])


def post(client, path, body):
    return client.post(f"/api/v1/{path}", body, format="json")
