"""After an upgrade the worker rebuilds a large library's indexes, and no answer is silently incomplete."""

import pytest
from django.core.management import call_command

from cases import publishing, reindexing
from cases.management.commands import reindex
from cases.models import Appearance, Case, Citable, Job, Person, RankingTerms, StoredFile, WordPlaces
from cases.services import intake, trash
from cases.worker.runner import run_next_job
from tests.site.builders import case_between, page_of, queued_case, texts
from tests.site.correcting import correct
from tests.site.workers import drain, raising, stand_in, state


def start():
    call_command("reindex", no_wait=True)


@pytest.fixture
def cases(owner, monkeypatch):
    """Three, the oldest first, without the rows that 0.2.0 did not have."""
    stand_in(monkeypatch)
    monkeypatch.setattr(reindex, "MOST_AT_START", 2)
    made = [case_between(owner, name, "Acme", judges=("Ida Thale",)) for name in ("Hale", "Orr", "Pike")]
    for model in (Appearance, Person, Citable, RankingTerms, WordPlaces):
        model.objects.all().delete()
    Case.objects.update(index_version=2)
    StoredFile.objects.update(text_digest=None)
    return made


def unindexed(api):
    answer = api.get("/api/v1/cases/", {"about": "Acme"})
    coverage = api.post("/api/v1/conflicts/", {"names": ["Acme"]}, format="json").json()["coverage"]
    assert int(answer.get(reindexing.HEADER, 0)) == answer.json().get("unindexed", 0) == coverage["unindexed"]
    assert coverage["waiting"] == 0
    return coverage["unindexed"]


def test_a_small_library_is_indexed_at_the_start(cases, api):
    cases[0].delete()
    start()
    assert (unindexed(api), Job.objects.count()) == (0, 0)


def test_a_large_library_is_left_to_the_worker_which_takes_the_newest_first(cases, api, owner):
    start()
    start()
    assert (unindexed(api), Job.objects.count()) == (3, 3)
    run_next_job()
    assert (unindexed(api), set(reindexing.outdated())) == (2, set(cases[:2]))
    assert {state(case) for case in cases} == {("done", None)}
    drain()
    assert unindexed(api) == 0
    assert len(api.get("/api/v1/cases/", {"about": "Acme"}).json()["results"]) == 3
    assert (Person.objects.get().cases, StoredFile.objects.filter(text_digest=None).count()) == (3, 0)
    owner.team.refresh_from_db()
    assert not owner.team.is_being_reindexed


def test_an_upload_goes_before_the_indexing(cases, owner):
    start()
    upload = queued_case(owner)
    run_next_job()
    assert (state(upload), reindexing.outdated().count()) == (("done", None), 3)


def test_only_the_teams_own_pages_say_what_they_may_miss(cases, pages, outsider, browser_of, api_of):
    start()
    for path in ("/", "/?about=Acme", "/people/", "/conflicts/", cases[0].get_absolute_url()):
        [notice] = texts(page_of(pages.get(path)).xpath("//*[@id='unindexed']"))
        assert "may miss 3 cases" in notice
    assert all(case.title in pages.get("/?status=done&gap=unsearched").text for case in cases)
    assert "still being indexed" in pages.post("/conflicts/", {"names": "Acme"}).text
    assert "unindexed" not in browser_of(outsider).get("/").text
    assert unindexed(api_of(outsider)) == 0
    drain()
    assert "unindexed" not in pages.get("/").text


def test_a_case_that_is_changed_meanwhile_is_indexed_then_and_only_then(cases, api, owner):
    start()
    correct(cases[0], owner, "swap_sides")
    trash.discard(cases[1], owner)
    assert unindexed(api) == 1
    drain()
    assert set(Case.objects.values_list("revision", flat=True)) == {2}


def test_key_sentences_that_were_waiting_at_the_upgrade_are_found(cases):
    intake.queue_critical(cases[0], after=Job.Priority.WAITED_FOR)
    start()
    drain()
    assert Case.objects.get(pk=cases[0].pk).critical_status == "done"


def test_a_case_that_cannot_be_indexed_stays_counted_until_a_later_start_indexes_it(cases, api, monkeypatch):
    start()
    with monkeypatch.context() as patch:
        patch.setattr(publishing, "publish", raising(KeyError()))
        run_next_job()
    drain()
    assert (unindexed(api), state(cases[2])) == (1, ("done", None))
    start()
    assert unindexed(api) == 0
