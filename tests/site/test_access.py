import pytest
from django.test import Client

from cases.models import Job
from cases.services import intake
from tests.site.builders import upload


def test_an_outsider_cannot_add_to_an_upload(owner, outsider, browser_of):
    batch = intake.start_upload(owner)
    addition = {"upload": batch.pk, "files": upload("a.txt", b"text")}
    assert browser_of(outsider).post("/uploads/", addition).status_code == 404
    assert not Job.objects.exists()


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
