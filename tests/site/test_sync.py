"""Stamps are given at commit, so these tests really commit."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from cases.services import intake, trash
from tests.site.builders import case_between, queued_case, upload, zipped

CASES = "/api/v1/cases/"
BEGINNING = "1970-01-01T00:00:00Z"
commits = pytest.mark.django_db(transaction=True)


def sync(api, since=BEGINNING, **options):
    return api.get(CASES, {"modified_since": since, **options}).json()


def ids(items):
    return [item["id"] for item in items]


@commits
def test_each_change_is_reported_once_and_deletions_too(owner, outsider, api):
    kept, trashed, purged = (case_between(owner, name, "Acme") for name in ("Hale", "Orr", "Pike"))
    first = sync(api)
    assert ids(first["results"]) == [str(case.pk) for case in (kept, trashed, purged)]
    assert first["synced_to"] == first["results"][-1]["updated_at"]

    theirs = queued_case(outsider)
    for case, user in ((theirs, outsider), (trashed, owner), (purged, owner)):
        trash.discard(case, user)
    trash.purge(theirs)
    intake.set_external_id(purged, "M-3")
    trash.purge(purged)
    second = sync(api, first["synced_to"])
    assert second["results"] == []
    assert [(gone["external_id"], gone["purged"]) for gone in second["deleted"]] == [
        (None, False),
        ("M-3", True),
    ]

    trash.restore(trashed)
    third = sync(api, second["synced_to"])
    assert (ids(third["results"]), third["deleted"]) == ([str(trashed.pk)], [])
    assert sync(api, third["synced_to"]) == third | {"results": []}


@commits
def test_a_change_that_commits_late_is_not_missed(owner, api):
    written, may_commit = Event(), Event()

    def slow_upload():
        with transaction.atomic():
            case = queued_case(owner)
            written.set()
            may_commit.wait()
        connection.close()
        return case

    with ThreadPoolExecutor() as pool:
        slow = pool.submit(slow_upload)
        try:
            assert written.wait(60)
            quick = queued_case(owner)
            first = sync(api)
        finally:
            may_commit.set()
    assert ids(first["results"]) == [str(quick.pk)]
    assert ids(sync(api, first["synced_to"])["results"]) == [str(slow.result().pk)]


@commits
def test_paging_gives_every_change_even_of_one_transaction(owner, api):
    with transaction.atomic():
        cases = [queued_case(owner) for _ in range(5)]
        trash.discard(cases[1], owner)
    seen, page = [], sync(api, page_size=2)
    while True:
        seen += ids(page["results"]) + ids(page["deleted"])
        if not page["next"]:
            break
        page = api.get(page["next"]).json()
    assert sorted(seen) == sorted(str(case.pk) for case in cases)


@commits
def test_filters_narrow_a_sync(owner, api):
    hale, _ = case_between(owner, "Hale", "Acme"), case_between(owner, "Orr", "Acme")
    assert ids(sync(api, party="Hale")["results"]) == [str(hale.pk)]


@pytest.mark.parametrize("since", ["yesterday", "", "9999-12-31T23:59:59-23:00", "0001-01-01T00:00:00+23:00"])
def test_a_wrong_time_is_a_400(api, since):
    assert "modified_since" in sync(api, since)["detail"]


def test_an_external_id_finds_its_case_and_can_be_changed(api, outsider, api_of):
    case = api.post(CASES, {"text": "We affirm.", "external_id": "M-1"}, format="json").json()
    api.post(CASES, {"text": "We reverse.", "external_id": "M-10"}, format="json")
    api_of(outsider).post(CASES, {"text": "We affirm.", "external_id": "M-1"})
    assert ids(api.get(CASES, {"external_id": "M-1"}).json()["results"]) == [case["id"]]
    url = f"{CASES}{case['id']}/"
    assert api.patch(url, {"external_id": "M-2"}, format="json").json()["external_id"] == "M-2"
    assert api.patch(url, {}, format="json").json()["external_id"] == "M-2"
    assert api.patch(url, {"external_id": None}, format="json").json()["external_id"] is None
    assert api.patch(url, {"external_id": "a", "title": "b"}, format="json").status_code == 400


def test_an_external_id_in_the_address_is_refused_and_not_lost(api):
    assert "in the body" in api.post(f"{CASES}?external_id=M-1", {"text": "We affirm."}).json()["detail"]


def test_a_second_upload_gives_an_external_id_but_never_replaces_one(api):
    answers = [api.post(CASES, {"text": "We affirm.", "external_id": given}) for given in ("", "M-1", "M-2")]
    assert [answer.json()["external_id"] for answer in answers] == [None, "M-1", "M-1"]


def test_a_batch_takes_an_external_id_for_each_file(api):
    def send(*external_ids):
        files = [upload("a.txt", b"a"), upload("b.txt", b"b"), upload("c.zip", zipped({"c.txt": "c"}))]
        return api.post("/api/v1/uploads/", {"file": files, "external_id": external_ids})

    assert send("M-1").status_code == 400
    _, second, bundle = send("", "M-2", "M-3").json()["items"]
    assert ids(api.get(CASES, {"external_id": "M-2"}).json()["results"]) == [second["case"]]
    assert "one external id" in bundle["error"]
