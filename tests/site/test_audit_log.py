"""Reading, filtering and exporting the audit log, which nobody can change."""

import csv
import random
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts import audit, services
from accounts.models import Event
from cases.audit import finding
from cases.services import trash
from tests.site.builders import case_between, page_of, texts
from tests.site.people import bearing, reader_of

LONG_AGO = {"until": "2020-12-31"}  # which leaves out what the test itself does


def store(user, at, action="read", **fields):
    fields = {"actor": user.username, **fields}
    return Event.objects.create(team=user.team, at=f"2020-{at}Z", action=action, **fields)


def rows_of(response):
    return list(csv.DictReader(StringIO(response.getvalue().decode("utf-8-sig"))))


def shown(response):
    return texts(page_of(response).xpath("//td[@class='what']"))


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE accounts_event SET actor = 'ben'",
        "DELETE FROM accounts_event",
        "TRUNCATE accounts_event",
        "TRUNCATE accounts_team CASCADE",
        "INSERT INTO accounts_event TABLE accounts_event ON CONFLICT (id) DO UPDATE SET actor = 'ben'",
        "MERGE INTO accounts_event USING (SELECT) one ON true WHEN MATCHED THEN DELETE",
    ],
)
def test_postgres_refuses_to_change_an_event(owner, statement):
    if statement.startswith("MERGE") and connection.get_database_version() < (15,):
        pytest.skip("MERGE came with Postgres 15")
    connection.check_constraints()  # or TRUNCATE would be refused for the checks that are still to be made
    with pytest.raises(IntegrityError, match="only be added to"), transaction.atomic():
        connection.cursor().execute(statement)
    assert Event.objects.get().actor == ""


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, "dcba"),
        ({"actor": "ben"}, "cb"),
        ({"actor": "(server)"}, "d"),
        ({"actor": "eve"}, ""),
        ({"kind": "deletion"}, "dc"),
        ({"action": "trash"}, "c"),
        ({"subject": "ben"}, "a"),
        ({"since": "2020-03-02", "until": "2020-03-02"}, "cb"),
        ({"since": "2020-03-02T03:00+03:00", "until": "2020-03-02T23:59"}, "b"),
        ({"actor": "ben", "kind": "read", "subject": ""}, "b"),
    ],
)
def test_the_page_the_api_and_both_spreadsheets_filter_alike(owner, outsider, pages, api, filters, expected):
    store(owner, "03-01T23:59:59.9", "set_role", subject_type="accounts.user", subject_id="ben", detail="a")
    store(owner, "03-02T00:00", actor="ben", detail="b")
    store(owner, "03-02T23:59:59.9", "trash", actor="ben", detail="c")
    store(owner, "03-03T00:00", "restore", actor="", detail="d")
    store(outsider, "03-02T12:00", detail="e")
    asked = LONG_AGO | filters
    answers = [
        [line[-1] for line in shown(pages.get("/audit/", asked))],
        [event["detail"] for event in api.get("/api/v1/audit/", asked).json()["results"]],
        [row["Detail"] for row in rows_of(pages.get("/audit/csv/", asked))],
        [row["Detail"] for row in rows_of(api.get("/api/v1/audit/csv/", asked))],
    ]
    assert answers == [list(expected)] * 4


@pytest.mark.parametrize(
    "asked",
    [
        *({"since": text} for text in ("yesterday", "2020-02-30", "0001-01-01T00:00+10:00")),
        *({"kind": "reading"}, {"actor": "a\0"}, {"subject": "x" * 151}),
    ],
)
def test_a_filter_that_cannot_be_read_is_refused_and_never_ignored(pages, api, asked):
    for client, path in ((pages, "/audit/"), (pages, "/audit/csv/"), (api, "/api/v1/audit/")):
        answer = client.get(path, asked, follow=True)
        assert (answer.status_code, f"{next(iter(asked))}: " in answer.text) == (400, True)


def test_paging_gives_each_event_once_though_many_share_a_moment_and_more_arrive(owner, api, monkeypatch):
    chance = random.Random(17)
    stored = [store(owner, f"03-0{chance.randint(1, 3)}T00:00") for _ in range(25)]
    newest_first = [str(event.pk) for event in sorted(stored, key=lambda one: (one.at, one.pk), reverse=True)]
    for size in (1, 5, chance.randint(6, 24)):
        seen, url = [], f"/api/v1/audit/?action=read&until=2020-12-31&page_size={size}"
        while url:
            answer = api.get(url).json()
            seen, url = seen + [event["id"] for event in answer["results"]], answer["next"]
        monkeypatch.setattr(finding, "_AT_ONCE", size)
        assert seen == [row["Event id"] for row in rows_of(api.get("/api/v1/audit/csv/", LONG_AGO))]
        assert seen == newest_first
    first = api.get("/api/v1/audit/", {"action": "read", "page_size": 20}).json()
    store(owner, "04-01T00:00")
    assert [event["id"] for event in api.get(first["next"]).json()["results"]] == newest_first[20:]


def test_the_page_leads_to_older_events_and_keeps_its_filters(owner, pages, monkeypatch):
    monkeypatch.setattr("cases.audit.views._PAGE_SIZE", 2)
    for day in (1, 2, 3):
        store(owner, f"03-0{day}T00:00", detail=str(day))
    first = pages.get("/audit/", {"kind": "read", **LONG_AGO})
    older = pages.get("/audit/" + page_of(first).xpath("string(//a[@rel='next']/@href)"))
    assert (shown(first), shown(older)) == (["Read 3", "Read 2"], ["Read 1"])
    assert len(rows_of(pages.get(page_of(older).xpath("string(//a[.='Download CSV']/@href)")))) == 3


def test_a_case_is_named_until_it_is_deleted_for_good(owner, pages):
    case, program = case_between(owner, "Hale", "Acme"), reader_of(owner)
    id = str(case.pk)
    trash.discard(case, owner)

    def latest():
        return program.get("/api/v1/audit/", {"subject": id}).json()["results"][0]

    event = latest()
    assert datetime.fromisoformat(event.pop("at")) == Event.objects.get(pk=event.pop("id")).at.astimezone(UTC)
    assert event == {
        "actor": "ada",
        "token": None,
        "kind": "deletion",
        "action": "trash",
        "description": "Moved to the trash",
        "subject": {"type": "case", "id": id, "name": "Hale v. Acme"},
        "detail": "",
    }
    trash.purge(case, owner)
    assert latest()["subject"] == {"type": "case", "id": id, "name": None}
    assert shown(pages.get("/audit/", {"action": "purge"})) == [f"Deleted for good deleted case {id[:8]}"]
    assert "Hale" not in pages.get("/audit/csv/").getvalue().decode()


def test_another_teams_case_is_never_named(owner, outsider, api):
    audit.record(owner, audit.Action.READ, case_between(outsider, "Hale", "Acme"))
    assert api.get("/api/v1/audit/?action=read").json()["results"][0]["subject"]["name"] is None


def test_users_words_stay_text_on_the_page_and_in_the_spreadsheet(owner, pages):
    case = case_between(owner, "=Hale", "<b>Acme</b>")
    bearing(services.add_token(owner, "@<i>Sync", True)[1]).get(f"/api/v1/cases/{case.pk}/")
    [row] = rows_of(pages.get("/audit/csv/", {"action": "read"}))
    assert (row["Subject"], row["Token"][:9]) == ("'=Hale v. <b>Acme</b>", "'@<i>Sync")
    assert page_of(pages.get("/audit/", {"actor": "<b>"})).xpath("//main//b") == []
    assert page_of(pages.get("/audit/")).xpath("//main//b | //main//i") == []


def test_reading_and_exporting_the_log_are_in_it(pages):
    pages.get("/audit/")
    rows = rows_of(pages.get("/audit/csv/", {"actor": "ada"}))
    assert [(row["Action"], row["Detail"]) for row in rows] == [
        ("export", "the audit log"),
        ("browse", "audit log"),
    ]


def test_the_page_makes_no_more_queries_for_more_events(owner, pages, django_assert_num_queries):
    case_between(owner, "Hale", "Acme")
    with CaptureQueriesContext(connection) as few:
        pages.get("/audit/")
    expected = len(few)
    for number in range(3):
        case_between(owner, f"Orr {number}", "Pike")
    with django_assert_num_queries(expected):
        pages.get("/audit/")


def test_the_manual_lists_every_action_under_its_kind():
    rows = (Path(__file__).parents[2] / "docs" / "audit-log.md").read_text().splitlines()
    for action in audit.Action:
        assert any(row.startswith(f"| `{action.kind}` ") and f"`{action.code}`" in row for row in rows), (
            action
        )
