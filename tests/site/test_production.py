import gzip
import os
import runpy
import secrets
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connections
from django.test import Client

from legalsite import ROOT
from legalsite.middleware import CONTENT_SECURITY_POLICY

SITE = "https://cases.example.org"
STYLESHEET = "/static/styles/base.css"


def settings_with(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(ROOT / "legalsite" / "settings.py")


@pytest.fixture
def production(settings, monkeypatch):
    for name, value in settings_with(monkeypatch, LEGALSITE_URL=SITE).items():
        if name.startswith(("SECURE_", "SESSION_", "CSRF_", "ALLOWED_")):
            setattr(settings, name, value)


@pytest.fixture
def database_down(api, pages):
    """Later queries go to a socket where nothing listens."""
    working = connections["default"]
    connections["default"] = working.copy()
    connections["default"].settings_dict["HOST"] = "/nonexistent"
    api.raise_request_exception = pages.raise_request_exception = False
    yield
    connections["default"] = working


def test_the_deployment_checks_find_nothing():
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "legalsite.settings",
        "LEGALSITE_URL": SITE,
        "LEGALSITE_SECRET_KEY": secrets.token_urlsafe(50),
    }
    command = [sys.executable, "-m", "django", "check", "--deploy"]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.stdout == "System check identified no issues (0 silenced).\n", result.stderr


@pytest.mark.parametrize("host", ["cases.example.org", "127.0.0.1:8000"])
def test_signing_in_works_behind_a_proxy_whether_or_not_it_passes_the_host_on(production, owner, host):
    client = Client(
        enforce_csrf_checks=True, headers={"Host": host, "X-Forwarded-Proto": "https", "Origin": SITE}
    )
    form = {"username": "ada", "password": "quiet-harbour-9"}
    form["csrfmiddlewaretoken"] = client.get("/sign-in/").context["csrf_token"]
    response = client.post("/sign-in/", form)
    assert response.url == "/"
    assert "max-age=15552000" in response["Strict-Transport-Security"]
    assert [cookie["secure"] for cookie in response.cookies.values()] == [True] * 3


def test_over_plain_http_pages_move_to_https_but_health_checks_and_scripts_are_answered(production, api):
    plain = {"Host": "localhost:8000"}
    assert Client(headers=plain).get("/sign-in/").url == f"{SITE}/sign-in/"
    assert Client(headers=plain).get("/healthz").status_code == 200
    assert api.get("/api/v1/cases/", headers=plain).status_code == 200


def test_every_kind_of_page_carries_the_policy(pages, teammate, browser_of):
    responses = [
        Client().get("/sign-in/"),
        Client().get("/api/v1/docs/"),
        Client().get("/static/icon.svg"),
        Client().get("/", headers={"Host": "elsewhere.example"}),
        Client(enforce_csrf_checks=True).post("/sign-in/"),
        browser_of(teammate).post("/team/members/ada/remove/"),
        pages.get("/nothing/"),
        pages.post("/paste/", CONTENT_LENGTH=str(10**10)),
    ]
    assert [response.status_code for response in responses] == [200, 200, 200, 400, 403, 403, 404, 413]
    assert {response["Content-Security-Policy"] for response in responses} == {CONTENT_SECURITY_POLICY}


def test_an_error_outside_the_calls_themselves_has_their_shape_too(api):
    responses = [api.get("/api/v2/cases/"), api.get("/api/v1/cases/", headers={"Host": "elsewhere.example"})]
    assert [(r.status_code, list(r.json())) for r in responses] == [(404, ["detail"]), (400, ["detail"])]


def test_a_fault_is_a_500_that_tells_nothing_of_it(api, pages, monkeypatch):
    monkeypatch.setattr("accounts.members.of", lambda team: {}["privileged"])
    api.raise_request_exception = pages.raise_request_exception = False
    call, page = api.get("/api/v1/team/"), pages.get("/team/")
    assert (call.status_code, list(call.json())) == (500, ["detail"])
    assert (page.status_code, page["Content-Security-Policy"]) == (500, CONTENT_SECURITY_POLICY)
    assert "privileged" not in call.text + page.text


def test_a_database_outage_is_a_503(api, pages, database_down):
    responses = [api.get("/api/v1/cases/"), pages.get("/"), pages.get("/nothing/")]
    assert {(response.status_code, response["Retry-After"]) for response in responses} == {(503, "10")}
    assert list(responses[0].json()) == ["detail"]
    assert "Back shortly" in responses[1].text


def test_a_stylesheet_is_compressed_and_not_sent_twice(client):
    response = client.get(STYLESHEET, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.getvalue()) == client.get(STYLESHEET).getvalue()
    assert response["Cache-Control"] == "max-age=60, public"
    again = client.get(STYLESHEET, headers={"Accept-Encoding": "gzip", "If-None-Match": response["ETag"]})
    assert again.status_code == 304


def test_a_font_is_kept_for_good_and_a_page_is_never_shared(client, pages):
    font = client.get("/static/fonts/source-sans-3-latin-wght-normal.woff2")
    assert "immutable" in font["Cache-Control"]
    assert pages.get("/team/")["Cache-Control"] == "private, no-store"


def test_the_api_rate_is_a_setting(monkeypatch):
    assert settings_with(monkeypatch, LEGALSITE_API_RATE="600")["API_CALLS_PER_MINUTE"] == 600
    with pytest.raises(ImproperlyConfigured, match="calls a minute"):
        settings_with(monkeypatch, LEGALSITE_API_RATE="600/min")
