import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F
from django.test import Client
from django_otp.plugins.otp_totp.models import TOTPDevice
from rest_framework.exceptions import Throttled

from accounts import links, members, services, sessions, two_step
from accounts.models import Event, RecoveryCode, User
from harness.provider import app_code
from tests.site.builders import page_of
from tests.site.people import CHOSEN, NEW_PASSWORD, PASSWORD, bearing, is_signed_in, post, sign_in
from tests.site.second_step import WRONG, code_of, enrol, give_code, just_signed_in, past_the_password
from tests.site.test_tokens import NEED_A_PASSWORD, state


@pytest.fixture
def recovery_codes(owner):
    return enrol(owner)


@pytest.fixture
def minutes_pass(monkeypatch):
    def wait(minutes):
        monkeypatch.setattr(sessions, "time", SimpleNamespace(time=lambda: time.time() + 60 * minutes))

    return wait


def new_key(browser):
    return page_of(browser.post("/account/two-step/key/", follow=True)).get_element_by_id("key").text


def codes_on(response):
    return list(page_of(response).get_element_by_id("secret").itertext())


def test_it_is_on_only_once_the_app_has_given_a_code_and_then_other_browsers_are_signed_out(owner, pages):
    browser, copy = just_signed_in(owner), Client()
    copy.cookies["legalsite_session"] = browser.session.session_key
    key = new_key(browser)
    assert "not the code for this key" in browser.post("/account/two-step/app/", {"code": WRONG}).text
    assert not two_step.is_on(owner)

    codes = codes_on(browser.post("/account/two-step/app/", {"code": (first := app_code(key))}))
    assert len(set(codes)) == 10
    assert codes[0].replace("-", "") not in str(list(RecoveryCode.objects.values()))
    assert list(map(is_signed_in, (browser, pages, copy))) == [True, False, False]
    assert browser.get("/account/two-step/app/").url == "/account/two-step/"  # the key is not shown again
    assert "has been used" in give_code(past_the_password(owner), first).text


def test_the_password_alone_opens_nothing_and_the_code_leads_on_to_the_page_asked_for(owner, recovery_codes):
    browser = Client()
    first = browser.post("/sign-in/", {"username": "ada", "password": PASSWORD, "next": "/team/"})
    assert (first.url, is_signed_in(browser)) == ("/sign-in/code/", False)
    assert "legalsite_browser" not in browser.cookies
    code = code_of(owner)
    assert give_code(browser, f"{code[:3]} {code[3:]}").url == "/team/"
    assert is_signed_in(browser)


def test_the_code_alone_opens_nothing(owner, recovery_codes):
    sign_in("ada", "a guess", browser := Client())
    assert give_code(browser, code_of(owner)).url == "/sign-in/"
    assert not is_signed_in(browser)


@pytest.mark.parametrize("change", ["time", "password", "removal"])
def test_a_sign_in_that_is_half_done_does_not_outlast(owner, recovery_codes, minutes_pass, change):
    browser = past_the_password(owner)
    match change:
        case "time":
            minutes_pass(6)
        case "password":
            services.set_password(owner, NEW_PASSWORD)
        case "removal":
            User.objects.update(is_active=False)
    assert give_code(browser, code_of(owner)).url == "/sign-in/"


def test_a_code_works_once_and_only_for_its_user(owner, teammate, recovery_codes):
    theirs = enrol(teammate)[0]
    for code, is_right in ((code_of(owner), True), (recovery_codes[0].upper(), True), (theirs, False)):
        for expected in (is_right, False):
            TOTPDevice.objects.update(throttling_failure_count=0)
            give_code(browser := past_the_password(owner), code)
            assert is_signed_in(browser) == expected
    TOTPDevice.objects.update(throttling_failure_count=0)
    assert "8 left" in give_code(past_the_password(owner), recovery_codes[1], follow=True).text


def test_each_wrong_code_doubles_a_wait_that_every_way_in_shares(owner, recovery_codes, api):
    link, right = links.make_reset_as_administrator(owner), code_of(owner)
    calling = {"name": "Spare", "read_only": True, "password": PASSWORD}
    ways = [
        lambda code: give_code(past_the_password(owner), code),
        lambda code: Client().post(link, CHOSEN | {"code": code}),
        lambda code: post(api, "account/tokens/", calling | {"code": code}),
        lambda code: post(
            bearing(""), "account/use-link/", {"link": link, "password": NEW_PASSWORD, "code": code}
        ),
    ]
    TOTPDevice.objects.update(throttling_failure_count=9)
    for way in ways:
        TOTPDevice.objects.update(
            throttling_failure_timestamp=F("throttling_failure_timestamp") - timedelta(days=1)
        )
        way(WRONG)
    for way, code in zip(ways, (right, recovery_codes[0]) * 2, strict=True):
        refusal = way(code)
        assert refusal.status_code == 429
        assert 2**11 < int(refusal["Retry-After"]) <= 2**12
    assert RecoveryCode.objects.count() == 10


@pytest.mark.django_db(transaction=True)
def test_guesses_made_at_once_count_one_by_one(owner, recovery_codes):
    def guess(_):
        with pytest.raises((two_step.WrongCodeError, Throttled)) as refusal:
            two_step.check(owner, WRONG)
        connection.close()
        return refusal.type

    TOTPDevice.objects.update(throttling_failure_count=12)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(guess, range(6))).count(two_step.WrongCodeError) == 1


@pytest.mark.parametrize("purpose", ["reset", "rejoin"])
def test_an_owners_link_changes_nothing_without_the_members_code(owner, teammate, purpose):
    enrol(teammate)
    if purpose == "rejoin":
        members.remove(owner, "ben")
    link, browser = links.make(owner, purpose, "ben")[1], Client()
    before = state()
    for code in ({}, {"code": " - "}, {"code": WRONG}):
        code_of(teammate)
        assert browser.post(link, CHOSEN | code).status_code == 200
        code_of(teammate)
        body = {"link": link, "password": NEW_PASSWORD, "token": {"name": "Mine", "read_only": True}}
        assert post(bearing(""), "account/use-link/", body | code).status_code == 403
    assert (state(), is_signed_in(browser)) == (before, False)
    browser.post(link, CHOSEN | {"code": code_of(teammate)})
    assert is_signed_in(browser)
    assert two_step.is_on(teammate)


def test_a_weak_password_costs_no_recovery_code(owner, recovery_codes):
    body = {"link": links.make_reset_as_administrator(owner), "password": "short", "code": recovery_codes[0]}
    assert post(bearing(""), "account/use-link/", body).status_code == 400
    assert RecoveryCode.objects.count() == 10


@pytest.mark.parametrize(("path", "body"), NEED_A_PASSWORD)
def test_a_call_that_takes_the_password_takes_the_code_too(owner, teammate, recovery_codes, api, path, body):
    before, code = state(), code_of(owner)
    assert post(api, path, body | {"password": PASSWORD}).status_code == 403
    assert post(api, path, body | {"password": "guess", "code": code}).status_code == 403
    assert state() == before
    assert post(api, path, body | {"password": PASSWORD, "code": code}).status_code < 300


def test_an_unattended_browser_cannot_change_how_its_user_signs_in(owner, recovery_codes, minutes_pass):
    browser, before = just_signed_in(owner), Event.objects.count()
    minutes_pass(11)
    for path in (
        "two-step/key",
        "two-step/recovery-codes",
        "two-step/off",
        "provider/connect",
        "provider/disconnect",
    ):
        assert browser.post(f"/account/{path}/").url.startswith("/sign-in/?next=/account/")
    assert browser.post("/team/two-step/").url == "/sign-in/?next=/team/"
    assert Event.objects.count() == before
    sign_in("ada", PASSWORD, browser)
    assert browser.get("/account/two-step/").status_code == 302
    give_code(browser, code_of(owner))
    assert browser.get("/account/two-step/").status_code == 200


def test_new_recovery_codes_and_a_new_app_replace_the_old(owner, recovery_codes):
    browser, old_key = just_signed_in(owner), TOTPDevice.objects.get().key
    renewed = codes_on(browser.post("/account/two-step/recovery-codes/"))
    assert two_step.check(owner, renewed[0])
    with pytest.raises(two_step.WrongCodeError):
        two_step.check(owner, recovery_codes[0])

    key = new_key(browser)
    assert TOTPDevice.objects.get().key == old_key
    browser.post("/account/two-step/app/", {"code": app_code(key)})
    assert TOTPDevice.objects.get().key != old_key
    with pytest.raises(two_step.WrongCodeError):
        two_step.check(owner, renewed[1])

    browser.post("/account/two-step/off/")
    assert is_signed_in(past_the_password(owner))
    assert not RecoveryCode.objects.exists()


def test_the_operator_lets_in_someone_who_has_lost_everything(owner, teammate, recovery_codes, browser_of):
    lost_phone, colleague = just_signed_in(owner), browser_of(teammate)
    call_command("resettwostep", "ada")
    assert list(map(is_signed_in, (lost_phone, colleague, past_the_password(owner)))) == [False, True, True]
    for name, why in (("ada", "has no authenticator"), ("nobody", "no user nobody")):
        with pytest.raises(CommandError, match=why):
            call_command("resettwostep", name)


def test_the_audit_log_has_every_step_and_no_code(owner):
    earlier = list(Event.objects.values_list("pk", flat=True))
    codes = enrol(owner)
    give_code(browser := past_the_password(owner), WRONG)
    code_of(owner)
    give_code(browser, codes[0])
    for path in ("/account/two-step/recovery-codes/", "/team/two-step/"):
        browser.post(path)
    call_command("resettwostep", "ada")
    assert list(
        Event.objects.exclude(pk__in=earlier).order_by("at").values_list("actor", "action", "detail")
    ) == [
        ("ada", "two_step_on", ""),
        ("ada", "sign_in_failed", "wrong code"),
        ("ada", "use_recovery_code", ""),
        ("ada", "sign_in", "password and code"),
        ("ada", "renew_recovery_codes", ""),
        ("ada", "change_setting", "two-step sign-in is required"),
        ("", "two_step_off", ""),
    ]
