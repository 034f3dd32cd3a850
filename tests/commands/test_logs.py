"""Provokes errors that quote what they were given, in a real site, and reads every log."""

import logging
from http.client import HTTPConnection

import psycopg
import pytest

from harness.site import wait_for
from legalsite.local.postgres import Postgres
from legalsite.logs import DiscreetFormatter

SECRET = "privileged"
# Postgres quotes the row, both in the error and in its detail. Only rows of this test are affected.
FAULT = f"""
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF NEW::text ILIKE '%{SECRET}-' || TG_ARGV[0] || '%' THEN
    RAISE 'cannot store %', NEW USING DETAIL = NEW::text, ERRCODE = TG_ARGV[1];
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER in_web BEFORE INSERT ON cases_case FOR EACH ROW EXECUTE FUNCTION refuse('web', '22P02');
CREATE TRIGGER in_job BEFORE INSERT ON cases_paragraph FOR EACH ROW EXECUTE FUNCTION refuse('job', '23514');
CREATE TRIGGER in_task BEFORE UPDATE ON cases_case FOR EACH ROW WHEN (NEW.status = 'failed')
  EXECUTE FUNCTION refuse('task', '22012');
"""


@pytest.fixture
def faulty_site(live_site):
    with psycopg.connect(Postgres(live_site.home).url, autocommit=True) as database:
        database.execute(FAULT)
        yield live_site
        database.execute("DROP FUNCTION refuse CASCADE")


def line(logger, message, *args, error=None):
    record = logging.LogRecord(
        logger, logging.ERROR, "there.py", 7, message, args, error and (None, error, None)
    )
    return DiscreetFormatter().format(record).split(" ", 2)[2]


def test_no_log_holds_text_searches_tokens_or_links(faulty_site):
    site, api = faulty_site, faulty_site.api("logged")
    link = site.run("resetlink", "logged", check=True).stdout.strip().split("/")[-2]

    file = {"file": (f"{SECRET}-web.txt", b"We affirm.")}
    assert api.post("/api/v1/cases/", files=file).status_code == 500
    # Its job fails, and so does recording that, which leaves the error to Celery.
    api.post("/api/v1/cases/", files={"file": (f"{SECRET}-task.txt", f"The {SECRET}-job advice stands.")})
    assert api.get(f"/link/{link}/?q={SECRET}", headers={"Host": f"{SECRET}.example"}).status_code == 400
    assert api.post(f"/link/{link}/?q={SECRET}").status_code == 403  # no CSRF token
    mistyped = HTTPConnection("127.0.0.1", site.port)  # the server refuses it before Django sees it
    mistyped.request("GET", f"/?q={SECRET}", headers={f"Token {api.token}": ""})
    assert mistyped.getresponse().status == 400
    mistyped.close()

    causes = (
        "InvalidTextRepresentation",
        "CheckViolation",
        "DivisionByZero",
        "DisallowedHost",
        "Invalid request",
    )
    wait_for(lambda: all(cause in site.output for cause in causes))
    logs = site.output + "".join(log.read_text() for log in (site.home / "run").glob("*.log"))
    assert "database system is ready" in logs
    assert [text for text in logs.splitlines() if any(s in text for s in (SECRET, api.token, link))] == []


def test_a_fault_is_logged_with_its_kind_place_and_cause():
    try:
        try:
            int(SECRET)
        except ValueError as cause:
            raise OSError(28, SECRET, SECRET) from cause
    except OSError as error:
        logged = line("cases.worker", "Job %s failed: %r", 3, error, error=error)
    assert logged.startswith("cases.worker: Job 3 failed: 'OSError (No space left on device)'")
    assert "Caused by ValueError" in logged
    assert "int(SECRET)" in logged
    assert SECRET not in logged


def test_a_librarys_own_words_are_left_out():
    assert line("eyecite.helpers", f"Unknown overlap: {SECRET}") == "eyecite.helpers: see there.py, line 7"


def test_news_of_a_dead_process_is_kept():
    assert line("gunicorn.error", "Worker (pid:%s) was sent SIGKILL!", 9).endswith(
        "(pid:9) was sent SIGKILL!"
    )
