"""One worker lets short jobs pass a long one. Each long step here lasts until a short upload is done."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.db import connections

from cases import jobs
from cases.index import search_rows
from cases.models import Case, Job
from cases.services import intake
from cases.worker import passing, steps
from cases.worker.passing import MainLane
from cases.worker.reader import Reader
from harness.site import wait_for
from nlp import critical, pipeline
from tests.site.builders import queued_case, zipped
from tests.site.workers import bulk_case, document_of, drain, stand_in, state

pytestmark = pytest.mark.django_db(transaction=True)

LONG = b"long " * 20


@pytest.fixture
def lane(monkeypatch):
    stand_in(monkeypatch)
    monkeypatch.setattr(passing, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(passing, "MOST_CHARACTERS", len(LONG) - 1)
    monkeypatch.setattr(
        steps, "_length", lambda text: len(getattr(text, "title", None) or text.paragraphs[0].text)
    )
    return MainLane("main")


def in_first_call(monkeypatch, subject, name, action):
    proceed, actions = getattr(subject, name), [action]

    def act_and_proceed(*arguments, **options):
        if actions:
            actions.pop()()
        return proceed(*arguments, **options)

    monkeypatch.setattr(subject, name, act_and_proceed)


def elsewhere(action):
    """As the site does it, outside any transaction that the job has open."""
    with ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(action).result()
        finally:
            pool.submit(connections.close_all)


def upload_and_wait(user):
    """Until it has its key sentences too."""
    short = elsewhere(lambda: queued_case(user, b"short"))
    wait_for(lambda: not short.job_set.exists(), 60)
    assert (*state(short), short.critical_status) == ("done", None, "done")


@pytest.mark.parametrize(
    "step",
    [(Reader, "read"), (pipeline, "analyze"), (search_rows, "write_text"), (critical, "critical_sentences")],
    ids=lambda step: step[1],
)
def test_a_short_upload_is_done_during_any_step_of_a_long_opinion(owner, lane, monkeypatch, step):
    long = queued_case(owner, LONG)
    in_first_call(monkeypatch, *step, lambda: upload_and_wait(owner))
    while lane.run_next_job():
        pass
    assert (*state(long), long.critical_status) == ("done", None, "done")
    assert Case.objects.count() == 2


def test_a_short_upload_does_not_wait_for_a_zip_to_be_unpacked(owner, lane, monkeypatch):
    bundle = BytesIO(zipped({f"{number}.txt": str(number) for number in range(3)}))
    intake.add_to_upload(intake.start_upload(owner), bundle, "all.zip", Job.Priority.BULK)
    in_first_call(monkeypatch, steps, "_add_entry", lambda: upload_and_wait(owner))
    lane.run_next_job()
    assert sorted(Case.objects.values_list("status", flat=True)) == ["done", *["queued"] * 3]


@pytest.mark.parametrize("second", [LONG + b"too", b"scan"])
def test_a_second_long_job_waits_its_turn_at_no_cost_and_is_passed_too(owner, lane, monkeypatch, second):
    def read(self, source, meanwhile=lambda seconds: None):
        meanwhile(passing.SLOW_READING_SECONDS if source == b"scan" else 0)
        return document_of(source)

    monkeypatch.setattr(Reader, "read", read)
    first, waiting = queued_case(owner, LONG), queued_case(owner, second)
    in_first_call(monkeypatch, pipeline, "analyze", lambda: upload_and_wait(owner))
    lane.run_next_job()
    assert (state(first), state(waiting)) == (("done", None), ("queued", None))
    assert waiting.job_set.values_list("attempts", "crashes").get() == (0, 0)
    drain()
    assert state(waiting) == ("done", None)


def test_a_bulk_import_passes_a_reading_but_not_an_analysis(owner, lane, monkeypatch):
    def import_one_and_upload():
        imported.append(bulk_case(owner, b"during the analysis"))
        upload_and_wait(owner)

    def import_one_and_wait():
        imported.append(bulk_case(owner, b"during the reading"))
        wait_for(lambda: not imported[0].job_set.exists(), 60)
        in_first_call(monkeypatch, pipeline, "analyze", import_one_and_upload)

    imported = []
    queued_case(owner, LONG)
    in_first_call(monkeypatch, Reader, "read", import_one_and_wait)
    lane.run_next_job()
    assert [state(case)[0] for case in imported] == ["done", "queued"]


def test_a_job_on_its_last_try_passes_no_other(owner, lane, monkeypatch):
    queued_case(owner, LONG)
    suspect = queued_case(owner, b"suspect")
    suspect.job_set.update(crashes=jobs.LAST_TRY)
    in_first_call(monkeypatch, pipeline, "analyze", lambda: upload_and_wait(owner))
    lane.run_next_job()
    assert state(suspect) == ("queued", None)


def test_no_job_passes_one_that_is_on_its_last_try(owner, lane, monkeypatch):
    opened = []
    monkeypatch.setattr(passing._SideLane, "_work", lambda self, closed: opened.append(self))
    for crashes in (jobs.LAST_TRY, jobs.LAST_TRY - 1):
        case = queued_case(owner)
        case.job_set.update(crashes=crashes)
        lane.run_next_job()
        assert len(opened) == (crashes < jobs.LAST_TRY)
