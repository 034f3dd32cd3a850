from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
from axes.models import AccessAttempt
from django.core.cache import cache
from django.db.models import F
from django.test import Client

from accounts import links, services, throttles
from harness.site import new_home
from legalsite import settings as real
from legalsite.local.home import prepare_home
from legalsite.local.redis import Redis
from legalsite.local.services import running
from tests.site.people import CHOSEN, NEW_PASSWORD, PASSWORD, invitation, is_signed_in, join, post, sign_in

LIMIT = real.AXES_FAILURE_LIMIT


@pytest.fixture
def clock(monkeypatch):
    """Stopped, 15 seconds into a minute."""
    now = SimpleNamespace(seconds=6015.0)
    monkeypatch.setattr(throttles, "time", SimpleNamespace(time=lambda: now.seconds))
    return now


@pytest.fixture
def redis(settings):
    with new_home() as home, running(home, [server := Redis(prepare_home(home))]):
        settings.CACHES = {"default": real.CACHES["default"] | {"LOCATION": f"unix://{server.socket}"}}
        settings.API_CALLS_PER_MINUTE = 2
        yield server


def guess(username, times=LIMIT, client=None):
    return [sign_in(username, f"guess-{number}", client) for number in range(times)][-1]


def statuses(api, times):
    return [api.get("/api/v1/account/").status_code for _ in range(times)]


def test_too_many_wrong_passwords_shut_out_even_the_right_one_for_a_while(owner):
    assert guess("ada", LIMIT - 1).status_code == 200
    guess("ada", 1)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=14))
    refusal = sign_in("ada", PASSWORD)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "900")
    assert "Try again in 15 minutes" in refusal.text
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=1))
    assert sign_in("ada", PASSWORD).status_code == 302


def test_no_header_cookie_or_address_earns_more_guesses(owner):
    for number in range(LIMIT + 1):
        client, address = Client(), f"203.0.113.{number}"
        client.cookies["legalsite_browser"] = f"forged-{number}"
        headers = {"X-Forwarded-For": address, "X-Real-IP": address, "User-Agent": address}
        password = PASSWORD if number == LIMIT else "guess"
        last = sign_in(" " * number + "ada", password, client, headers=headers, REMOTE_ADDR=address)
    assert last.status_code == 429


def test_a_guesser_locks_out_neither_colleagues_nor_the_users_own_browser(owner, teammate, client):
    services.set_password(teammate, NEW_PASSWORD)
    sign_in("ada", PASSWORD, client)
    client.post("/sign-out/")
    assert guess("ada").status_code == 429
    assert sign_in("ben", NEW_PASSWORD).status_code == 302
    assert sign_in("ada", PASSWORD, client).status_code == 302
    assert sign_in("ada", PASSWORD).status_code == 429


def test_a_browser_is_known_only_for_its_user_and_their_current_password(owner, teammate):
    services.set_password(teammate, PASSWORD)
    colleagues, stale = Client(), Client()
    sign_in("ben", PASSWORD, colleagues)
    sign_in("ada", PASSWORD, stale)
    services.set_password(owner, NEW_PASSWORD)
    guess("ada")
    assert [sign_in("ada", NEW_PASSWORD, client).status_code for client in (colleagues, stale)] == [429, 429]


def test_a_known_browser_is_limited_too(owner, client):
    sign_in("ada", PASSWORD, client)
    assert guess("ada", client=client).status_code == 429


def test_a_reset_link_lets_in_a_user_whose_name_is_locked(owner, client):
    guess("ada")
    client.post(links.make_reset_as_administrator(owner), CHOSEN)
    assert is_signed_in(client)
    client.post("/sign-out/")
    assert sign_in("ada", NEW_PASSWORD, client).status_code == 302


def test_a_name_that_nobody_has_is_locked_like_any_other(owner):
    assert guess("ada").text == guess("nobody").text


def test_guesses_in_the_form_that_changes_a_password_are_limited_and_not_stored(owner, pages):
    for _ in range(LIMIT):
        pages.post("/account/password/", {"old_password": "near-miss", **CHOSEN})
    assert pages.post("/account/password/", {"old_password": PASSWORD, **CHOSEN}).status_code == 429
    sign_in(PASSWORD, "near-miss")
    stored = str(list(AccessAttempt.objects.values()))
    assert not any(secret in stored for secret in (PASSWORD, NEW_PASSWORD, "near-miss"))


def test_guesses_made_with_a_token_are_limited_and_lock_only_that_token(owner, api):
    wanted = {"name": "Spare", "read_only": False}
    for _ in range(LIMIT):
        post(api, "account/tokens/", wanted | {"password": "guess"})
    refusal = post(api, "account/tokens/", wanted | {"password": PASSWORD})
    assert (refusal.status_code, refusal["Retry-After"], list(refusal.json())) == (429, "900", ["detail"])
    assert services.tokens_of(owner).count() == 1
    assert sign_in("ada", PASSWORD).status_code == 302


def test_an_invitation_cannot_try_a_list_of_usernames(owner, outsider, clock):
    address = invitation(owner)
    assert {join(address, "eve").status_code for _ in range(10)} == {200}
    refusal = join(address, "eve")
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")


def test_each_token_has_an_allowance_for_each_minute(owner, api, api_of, redis, clock):
    assert statuses(api, 2) == [200, 200]
    refusal = api.get("/api/v1/cases/")
    assert (refusal.status_code, refusal["Retry-After"], list(refusal.json())) == (429, "45", ["detail"])
    assert statuses(api_of(owner), 1) == [200]
    clock.seconds += 45
    assert statuses(api, 3) == [200, 200, 429]


def test_simultaneous_calls_are_all_counted(redis, clock):
    with ThreadPoolExecutor(8) as pool:  # each thread has a connection of its own, as a process would
        waits = list(pool.map(lambda _: throttles.seconds_to_wait("busy", 50), range(200)))
    assert waits.count(0) == 50


def test_without_redis_the_api_works_and_guesses_are_still_limited(api, redis, clock):
    assert statuses(api, 3) == [200, 200, 429]
    cache.clear()
    assert statuses(api, 1) == [200]
    redis.daemon.stop()
    assert statuses(api, 3) == [200, 200, 200]
    assert sign_in("ada", PASSWORD).status_code == 302
    assert guess("ada").status_code == 429
    redis.start()
    assert statuses(api, 3) == [200, 200, 429]
