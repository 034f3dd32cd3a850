"""Stamps are given at commit, so these tests really commit."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from cases.models import Profile
from cases.services import decisions, external_ids, trash
from tests.site.builders import case_between, queued_case
from tests.site.correcting import correct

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
    trash.purge(theirs, outsider)
    external_ids.add(purged, ["M-3"])
    trash.purge(purged, owner)
    second = sync(api, first["synced_to"])
    assert second["results"] == []
    assert [(gone["external_id"], gone["purged"]) for gone in second["deleted"]] == [
        (None, False),
        ("M-3", True),
    ]

    trash.restore(trashed, owner)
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
def test_a_filtered_sync_reports_the_cases_that_stop_matching(owner, api):
    hale, orr = case_between(owner, "Hale", "Acme"), case_between(owner, "Orr", "Acme")
    first = sync(api, party="Hale", side="petitioner")
    assert (ids(first["results"]), ids(first["unmatched"])) == ([str(hale.pk)], [str(orr.pk)])
    correct(hale, owner, "swap_sides")
    second = sync(api, first["synced_to"], party="Hale", side="petitioner")
    assert (second["results"], ids(second["unmatched"]), second["deleted"]) == ([], [str(hale.pk)], [])
    assert sync(api)["unmatched"] == []


@commits
def test_a_filtered_sync_follows_a_merger_of_parties_and_its_undoing(owner, api):
    hale, _ = case_between(owner, "Hale", "Acme"), case_between(owner, "Haile", "Acme")
    before = sync(api)["synced_to"]
    merger = decisions.merge(owner, *(Profile.objects.get(name=name) for name in ("Haile", "Hale")))
    merged = sync(api, before, party="Haile")
    assert str(hale.pk) in ids(merged["results"])
    decisions.undo(owner, merger)
    assert ids(sync(api, merged["synced_to"], party="Haile")["unmatched"]) == [str(hale.pk)]


@pytest.mark.parametrize("since", ["yesterday", "", "9999-12-31T23:59:59-23:00", "0001-01-01T00:00:00+23:00"])
def test_a_wrong_time_is_a_400(api, since):
    assert "modified_since" in sync(api, since)["detail"]
