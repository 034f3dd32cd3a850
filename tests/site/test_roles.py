"""How a member becomes read-only, and who can delete for good. test_every_url.py tries the rest."""

import pytest
from django.db import IntegrityError
from django.http import HttpResponse
from django.test import Client
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import links, members
from accounts.models import User
from cases.models import Case
from cases.services import trash
from tests.site.builders import case_between, page_of
from tests.site.people import CHOSEN, CONFIRMED, post


class Unmarked(APIView):
    def post(self, request):
        return Response()


@pytest.fixture
def unmarked_views(settings):
    from legalsite import urls  # imports every view

    class Urls:
        urlpatterns = (
            path("new/", lambda request: HttpResponse()),
            path("api/v1/new/", Unmarked.as_view()),
            *urls.urlpatterns,
        )

    settings.ROOT_URLCONF = Urls


def role_of(username):
    return User.objects.get(username=username).role


def test_a_view_that_says_nothing_of_roles_is_closed_from_the_next_request(
    unmarked_views, owner, teammate, browser_of, api_of
):
    browser, program = browser_of(teammate), api_of(teammate)
    for is_read_only, status in ((False, 200), (True, 403), (False, 200)):
        members.set_role(owner, "ben", is_read_only=is_read_only)
        assert (browser.post("/new/").status_code, program.post("/api/v1/new/").status_code) == (
            status,
            status,
        )
        assert browser.get("/new/").status_code == 200


@pytest.mark.parametrize(
    ("before", "asked", "after"),
    [
        ({}, {"is_read_only": True}, "read-only member"),
        ({"is_owner": True}, {"is_read_only": True}, "read-only member"),
        ({"is_owner": True}, {"is_read_only": False}, "owner"),
        ({"is_read_only": True}, {"is_owner": True}, "owner"),
        ({"is_read_only": True}, {"is_owner": False}, "read-only member"),
        ({"is_read_only": True}, {"is_read_only": False}, "member"),
    ],
)
def test_a_call_changes_only_what_it_names_or_rules_out(owner, teammate, api, before, asked, after):
    members.set_role(owner, "ben", **before)
    answer = post(api, "team/members/ben/role/", CONFIRMED | asked).json()
    assert (role_of("ben"), answer["is_read_only"]) == (after, after == "read-only member")


@pytest.mark.parametrize(
    ("username", "asked"),
    [("ben", {}), ("ben", {"is_owner": True, "is_read_only": True}), ("ada", {"is_read_only": True})],
)
def test_no_role_two_roles_and_a_team_with_no_owner_are_refused(teammate, api, username, asked):
    assert post(api, f"team/members/{username}/role/", CONFIRMED | asked).status_code == 400
    assert (role_of("ada"), role_of("ben")) == ("owner", "member")


def test_postgres_refuses_a_read_only_owner(owner):
    with pytest.raises(IntegrityError):
        User.objects.update(is_read_only=True)


def test_an_invitation_can_be_read_only_and_coming_back_gains_nothing(owner, pages):
    page = page_of(pages.post("/team/links/", {"purpose": "join", "is_read_only": "true"}))
    Client().post(page.xpath("string(//*[@class='secret']/code)"), {"username": "cleo", **CHOSEN})
    assert role_of("cleo") == "read-only member"
    members.remove(owner, "cleo")
    Client().post(links.make(owner, "rejoin", "cleo")[1], CHOSEN)
    assert User.objects.filter(username="cleo", is_active=True, is_read_only=True).exists()


def test_a_member_can_trash_and_restore_but_only_an_owner_deletes_for_good(
    owner, teammate, api, api_of, browser_of
):
    case, program, browser = case_between(owner, "Hale", "Acme"), api_of(teammate), browser_of(teammate)
    assert program.delete(f"/api/v1/cases/{case.pk}/").status_code == 204
    refused = [
        program.delete(f"/api/v1/trash/{case.pk}/"),
        program.post("/api/v1/trash/empty/"),
        browser.post(f"/cases/{case.pk}/purge/"),
        browser.post("/trash/empty/", {"until": "2999-01-01"}),
    ]
    assert [response.status_code for response in refused] == [403] * 4
    assert program.post(f"/api/v1/trash/{case.pk}/restore/").status_code == 200
    trash.discard(case, teammate)
    assert api.delete(f"/api/v1/trash/{case.pk}/").status_code == 204
    assert not Case.objects.exists()
