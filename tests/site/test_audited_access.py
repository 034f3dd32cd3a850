"""What the audit log records of signing in, and of who has access."""

from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts import links, members, services
from accounts.models import Event, Token
from tests.site.auditing import recorded
from tests.site.people import CHOSEN, NEW_PASSWORD, PASSWORD, bearing, join, post, sign_in


def test_signing_in_failing_to_and_signing_out_are_recorded(owner):
    browser = Client()
    with recorded() as events:
        sign_in("ada", "a-guess", browser)
        sign_in(PASSWORD, "ada", browser)  # each in the other's box
        sign_in("ada", PASSWORD, browser)
        for _ in range(2):
            browser.post("/sign-out/")
    assert events == [
        ("ada", "sign_in_failed", "", "wrong password"),
        ("ada", "sign_in", "", "password"),
        ("ada", "sign_out", "", ""),
    ]


def test_a_stranger_who_goes_on_guessing_cannot_fill_the_log(owner, monkeypatch):
    monkeypatch.setattr("accounts.audit.recording._REPEAT_SECONDS", 10**12)
    with recorded() as events:
        for number in range(settings.AXES_FAILURE_LIMIT + 5):
            sign_in("ada", f"guess-{number}")
    assert events == [
        *[("ada", "sign_in_failed", "", "wrong password")] * settings.AXES_FAILURE_LIMIT,
        ("ada", "shut_out", "", "too many wrong passwords"),
    ]


def test_a_wrong_password_over_the_api_and_an_expired_token_name_the_token(owner):
    token, secret = services.add_token(owner, "Intake", read_only=False)
    post(bearing(secret), "account/tokens/", {"password": "a-guess", "name": "More", "read_only": False})
    Token.objects.update(expiry=timezone.now() - timedelta(days=1))
    assert bearing(secret).get("/api/v1/cases/").status_code == 401
    assert list(Event.objects.filter(token=token.label).order_by("at").values_list("action", "detail")) == [
        ("sign_in_failed", "wrong password"),
        ("refused", "POST /api/v1/account/tokens/"),
        ("shut_out", "the token has expired"),
    ]


def test_a_members_whole_time_in_the_team_is_recorded(owner):
    with recorded() as events:
        join(links.make(owner, "join", note="Cleo", is_read_only=True)[1], "cleo")
        members.set_role(owner, "cleo", is_owner=True)
        links.withdraw(owner, links.make(owner, "reset", "cleo")[0].pk)
        members.remove(owner, "cleo")
        sign_in("cleo", NEW_PASSWORD)
        Client().post(links.make(owner, "rejoin", "cleo")[1], CHOSEN)
    assert [event for event in events if event[1] != "sign_in"] == [
        ("ada", "make_link", "", "invitation for Cleo, as read-only member"),
        ("cleo", "join", "cleo", "as read-only member, invited by ada"),
        ("ada", "set_role", "cleo", "from read-only member to owner"),
        ("ada", "make_link", "cleo", "password reset"),
        ("ada", "withdraw_link", "cleo", "password reset"),
        ("ada", "remove_member", "cleo", ""),
        ("cleo", "sign_in_failed", "", "removed from the team"),
        ("ada", "make_link", "cleo", "invitation back"),
        ("cleo", "set_password", "cleo", "by a link"),
        ("cleo", "join", "cleo", "as member, invited by ada"),
    ]


def test_tokens_are_recorded_as_they_come_and_go_but_never_their_secrets(owner):
    with recorded() as events:
        (first, secret), (second, _) = (services.add_token(owner, name, True) for name in ("One", "Two"))
        services.revoke_token(owner, first.id)
        services.set_password(owner, NEW_PASSWORD, revoke_tokens=True)
    assert [(action, detail) for _, action, _, detail in events] == [
        *(
            ("create_token", f"{one.label}, read only, until {one.expiry:%Y-%m-%d}")
            for one in (first, second)
        ),
        ("revoke_token", first.label),
        ("set_password", ""),
        ("revoke_token", second.label),
    ]
    assert secret[:7] not in str(events)


def test_what_is_done_on_the_server_is_not_put_down_to_the_user(owner):
    with recorded() as events:
        call_command("adduser", "cleo", team=owner.team.name)
        call_command("resetlink", "cleo")
    assert [event[:3] for event in events] == [
        ("", action, "cleo") for action in ("add_member", "create_token", "make_link")
    ]
