import pytest
from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from cases import services
from cases.models import Job
from tests.site.builders import case_between, upload

PAGES = [("get", "case"), ("get", "original"), ("get", "compare"), ("post", "compare"), ("post", "retry")]
CALLS = [
    ("get", "api-case-detail"),
    ("get", "api-case-original"),
    ("get", "api-case-comparison"),
    ("post", "api-case-comparison"),
    ("post", "api-case-retry"),
]


@pytest.fixture
def case(owner):
    case = case_between(owner, "Omar Hale", "Acme Corp.")
    services.request_comparison(case)
    return case


@pytest.mark.parametrize(("method", "name"), PAGES)
def test_a_cases_pages_are_for_its_team_alone(case, owner, teammate, outsider, browser_of, method, name):
    url = reverse(name, args=[case.pk])
    for member in (owner, teammate):
        assert getattr(browser_of(member), method)(url).status_code == (200 if method == "get" else 302)
    assert getattr(browser_of(outsider), method)(url).status_code == 404
    assert getattr(Client(), method)(url).url.startswith(reverse("sign-in"))


@pytest.mark.parametrize(("method", "name"), CALLS)
def test_a_cases_api_is_for_its_team_alone(case, owner, teammate, outsider, api_of, method, name):
    url = reverse(name, args=[case.pk])
    for member in (owner, teammate):
        assert getattr(api_of(member), method)(url).status_code == (200 if method == "get" else 202)
    assert getattr(api_of(outsider), method)(url).status_code == 404
    assert getattr(APIClient(), method)(url).status_code == 401


def test_an_upload_is_for_its_team_alone(owner, teammate, outsider, browser_of, api_of):
    batch = services.start_upload(owner)
    for client_of, name in ((browser_of, "upload"), (api_of, "api-upload-detail")):
        assert client_of(teammate).get(reverse(name, args=[batch.pk])).status_code == 200
        assert client_of(outsider).get(reverse(name, args=[batch.pk])).status_code == 404
    addition = {"upload": batch.pk, "files": upload("a.txt", b"text")}
    assert browser_of(outsider).post("/uploads/", addition).status_code == 404
    assert not Job.objects.exists()


def test_lists_and_searches_show_nothing_of_another_team(case, outsider, browser_of, api_of):
    for query in ("", "?party=Hale", "?q=affirm", "?side=defendant"):
        assert "Omar" not in browser_of(outsider).get(f"/{query}").text
        assert api_of(outsider).get(f"/api/v1/cases/{query}").json()["results"] == []


@pytest.mark.parametrize("token", ["", "0" * 64, "\x93quoted\x94", "two words"])
def test_a_wrong_token_is_a_401(db, token):
    assert Client().get("/api/v1/cases/", headers={"Authorization": f"Token {token}"}).status_code == 401


def test_a_session_does_not_open_the_api(pages):
    assert pages.get("/api/v1/cases/").status_code == 401


def test_a_form_from_another_site_is_refused(owner):
    client = Client(enforce_csrf_checks=True)
    client.force_login(owner)
    assert client.post("/paste/", {"text": "We affirm."}).status_code == 403


def test_a_polling_page_reloads_when_its_session_has_ended(db):
    assert Client().get("/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_pages_carry_a_strict_policy(pages):
    policy = pages.get("/")["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_health_needs_no_token(db):
    response = Client().get("/healthz")
    assert (response.status_code, response.json()) == (200, {"database": True, "broker": True})
