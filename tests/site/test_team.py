from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rest_framework.exceptions import NotFound

from accounts import links, members, services
from accounts.models import Link, User
from legalsite.errors import RefusedError
from tests.site.builders import page_of, queued_case, texts
from tests.site.people import (
    CHOSEN,
    CONFIRMED,
    NEW_PASSWORD,
    PASSWORD,
    invitation,
    is_signed_in,
    post,
    sign_in,
)


@pytest.fixture
def second_owner(owner, teammate):
    services.set_password(teammate, PASSWORD)
    return members.set_owner(owner, "ben", True)


def owners():
    return sorted(User.objects.filter(is_owner=True, is_active=True).values_list("username", flat=True))


def at_once(*actions):
    """What each action returned or raised."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return [future.exception() or future.result() for future in [pool.submit(run, a) for a in actions]]


def test_removal_stops_sessions_tokens_and_links_at_once(
    owner, second_owner, pages, browser_of, api_of, client
):
    session, program = browser_of(second_owner), api_of(second_owner)
    addresses = [invitation(second_owner), links.make(second_owner, "reset", "ada")[1]]
    addresses.append(links.make(owner, "reset", "ben")[1])
    pages.post("/team/members/ben/remove/")
    assert not is_signed_in(session)
    assert program.get("/api/v1/cases/").status_code == 401
    assert [client.get(address).status_code for address in addresses] == [404] * 3
    assert sign_in("ben", PASSWORD).status_code == 200


def test_a_removed_members_work_keeps_their_name(teammate, api, pages):
    case = queued_case(teammate)
    assert post(api, "team/members/ben/remove/", CONFIRMED).json()["is_active"] is False
    case.refresh_from_db()
    assert str(case.uploaded_by) == "ben"
    assert texts(page_of(pages.get("/team/")).find_class("former")) == ["ben Invite ben back"]


def test_a_member_invited_back_gets_none_of_their_old_access(owner, second_owner, browser_of, api_of, client):
    session, program = browser_of(second_owner), api_of(second_owner)
    members.remove(owner, "ben")
    client.post(links.make(owner, "rejoin", "ben")[1], CHOSEN)
    assert is_signed_in(client)
    assert not is_signed_in(session)
    assert program.get("/api/v1/cases/").status_code == 401
    assert owners() == ["ada"]


def test_ownership_is_shared_then_handed_on(owner, teammate, pages, client):
    address = invitation(owner)
    pages.post("/team/members/ben/role/", {"role": "owner"})
    assert owners() == ["ada", "ben"]
    pages.post("/team/members/ada/role/", {"role": "member"})
    assert owners() == ["ben"]
    assert client.get(address).status_code == 404


def test_the_only_owner_can_neither_step_down_nor_leave(teammate, pages, api):
    assert "only owner" in pages.post("/team/members/ada/remove/", follow=True).text
    assert (
        "only owner" in post(api, "team/members/ada/role/", {"is_owner": False, **CONFIRMED}).json()["detail"]
    )
    assert owners() == ["ada"]


@pytest.mark.django_db(transaction=True)
def test_two_owners_cannot_remove_each_other_at_once(owner, second_owner):
    results = at_once(lambda: members.remove(owner, "ben"), lambda: members.remove(second_owner, "ada"))
    assert {type(result) for result in results} == {User, PermissionDenied}
    assert len(owners()) == 1


@pytest.mark.django_db(transaction=True)
def test_two_people_cannot_use_one_invitation_at_once(owner):
    link = links.make(owner, "join")[0]
    results = at_once(lambda: links.use(link, "chidi", PASSWORD), lambda: links.use(link, "dara", PASSWORD))
    assert {type(result) for result in results} == {User, NotFound}


NAMES = st.sampled_from(["ada", "ben", "chidi"])


@settings(max_examples=20, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    steps=st.lists(st.tuples(NAMES, st.sampled_from([True, False, "remove"]), NAMES), min_size=4, max_size=10)
)
def test_whatever_its_members_do_a_team_keeps_an_owner(owner, teammate, steps):
    User.objects.get_or_create(username="chidi", team=owner.team)
    User.objects.update(is_active=True, is_owner=True)
    for actor, change, target in steps:
        actor = User.objects.get(username=actor)
        try:
            members.remove(actor, target) if change == "remove" else members.set_owner(actor, target, change)
        except (RefusedError, PermissionDenied):
            continue
        assert owners()


def managing(link):
    """Each way to manage ben or a link, as a page and as a call."""
    return [
        ("/team/members/ben/role/", "team/members/ben/role/", {"role": "owner", "is_owner": True}),
        ("/team/members/ben/remove/", "team/members/ben/remove/", {}),
        ("/team/links/", "team/links/", {"purpose": "reset", "username": "ben"}),
        (f"/team/links/{link.pk}/withdraw/", f"team/links/{link.pk}/", None),
    ]


@pytest.mark.parametrize(("who", "status"), [("teammate", 403), ("outsider", 404)])
def test_only_the_teams_own_owners_manage_it(request, owner, teammate, browser_of, api_of, who, status):
    user = request.getfixturevalue(who)
    services.set_password(user, PASSWORD)
    for page, call, body in managing(links.make(owner, "join")[0]):
        assert browser_of(user).post(page, body).status_code == status
        api = api_of(user)
        answer = api.delete(f"/api/v1/{call}") if body is None else post(api, call, body | CONFIRMED)
        assert answer.status_code == status
    assert Link.objects.count() == 1
    assert User.objects.filter(username="ben", is_active=True, is_owner=False).exists()


def test_a_member_sees_the_team_but_not_its_links_or_other_teams(
    owner, teammate, outsider, browser_of, api_of
):
    links.make(owner, "join", note="Lateral hire")
    page = page_of(browser_of(teammate).get("/team/"))
    assert texts(page.xpath("//th[@scope='row']")) == ["ada Owner", "ben you"]
    assert not page.xpath("//main//form")
    team = api_of(teammate).get("/api/v1/team/").json()
    assert [(m["username"], m["is_owner"]) for m in team["members"]] == [("ada", True), ("ben", False)]
    assert api_of(teammate).get("/api/v1/team/links/").status_code == 403
    assert api_of(outsider).get("/api/v1/team/links/").json() == {"results": []}


def test_changing_a_password_needs_the_old_one_and_signs_other_browsers_out(owner, pages, browser_of, api):
    other = browser_of(owner)
    assert "not your current" in pages.post("/account/password/", {"old_password": "guess", **CHOSEN}).text
    assert pages.post("/account/password/", {"old_password": PASSWORD, **CHOSEN}).url == "/account/"
    assert (is_signed_in(pages), is_signed_in(other)) == (True, False)
    assert api.get("/api/v1/account/").status_code == 200
    assert sign_in("ada", NEW_PASSWORD).status_code == 302


@pytest.mark.parametrize("path", ["/team/", "/account/"])
def test_a_page_makes_a_fixed_number_of_queries(owner, pages, django_assert_num_queries, path):
    def grow(name):
        services.add_user(name, owner.team.name, None)
        services.create_token(owner)
        links.make(owner, "reset", name)

    grow("ben")
    with CaptureQueriesContext(connection) as few:
        pages.get(path)
    expected = len(few)
    for name in ("chidi", "dara", "emil"):
        grow(name)
    with django_assert_num_queries(expected):
        pages.get(path)


def test_the_masthead_marks_the_current_page(pages):
    assert texts(page_of(pages.get("/team/")).xpath("//header//a[@aria-current='page']")) == ["Team"]
