import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import BytesIO

import pytest
from celery.exceptions import SoftTimeLimitExceeded
from django.db import connection
from django.db.models.functions import Now

from cases import jobs, services
from cases.models import Case, Job, StoredFile
from cases.worker.reader import Reader
from cases.worker.runner import run_next_job
from legalsite.limits import MB
from nlp import pipeline
from nlp.reading import ReadError
from tests.commands.site import SAMPLES, wait_for
from tests.site.builders import analysis, case_between, queued_case

ARABIC = (SAMPLES / "4-arabic-appeal.txt").read_bytes()  # its models load in a moment


def let_leases_end():
    Job.objects.update(free_at=Now() - timedelta(seconds=1))


def state(case):
    case.refresh_from_db()
    return case.status, case.error


def raising(error):
    def analyze(document):
        raise error

    return analyze


def test_a_job_ends_in_an_analysed_case_and_leaves_the_queue(owner):
    case = queued_case(owner, ARABIC)
    assert run_next_job()
    assert state(case) == ("done", None)
    assert (case.language, case.parties.count()) == ("ar", 2)
    assert not run_next_job()


def test_a_single_upload_goes_before_a_bulk_import(owner):
    services.add_case(services.Sender(owner.team, None, Job.Priority.BULK), BytesIO(b"bulk"), "bulk.txt")
    single = queued_case(owner)
    assert jobs.take().case == single


def test_a_job_is_one_workers_until_its_lease_ends_and_then_only_the_next_ones(owner):
    case = queued_case(owner)
    first = jobs.take()
    assert state(case) == ("running", None)
    assert jobs.take() is None

    let_leases_end()
    second = jobs.take()
    with pytest.raises(jobs.LeaseLostError):
        jobs.finish(first, "too late")
    jobs.finish(second)
    assert state(case) == ("done", None)


def test_a_file_that_keeps_killing_the_worker_fails_and_blocks_no_other(owner):
    killer, other = queued_case(owner), queued_case(owner, ARABIC)
    for _ in range(jobs.MAX_ATTEMPTS):
        assert jobs.take().case == killer
        let_leases_end()
    while run_next_job():
        pass
    assert state(killer) == ("failed", "The worker stopped 3 times on this file, perhaps for lack of memory.")
    assert state(other) == ("done", None)


def test_an_unreadable_file_fails_with_its_cause_and_is_kept(owner, pages):
    case = queued_case(owner, b"%PDF-1.7 cut short")
    run_next_job()
    status, error = state(case)
    assert status == "failed"
    assert "PDF" in error
    assert "Try again" in pages.get(case.get_absolute_url()).text
    assert pages.get(f"{case.get_absolute_url()}original/").getvalue() == b"%PDF-1.7 cut short"


@pytest.mark.parametrize(
    ("error", "cause"), [(KeyError("private words"), "KeyError"), (SoftTimeLimitExceeded(), "time limit")]
)
def test_a_failed_analysis_can_be_retried(owner, pages, monkeypatch, caplog, error, cause):
    case = queued_case(owner, ARABIC)
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "analyze", raising(error))
        run_next_job()
    assert cause in state(case)[1]
    assert "private words" not in caplog.text

    for _ in range(2):  # a double click
        pages.post(f"{case.get_absolute_url()}retry/")
    assert state(case) == ("queued", None)
    run_next_job()
    assert state(case) == ("done", None)


def test_asking_twice_for_a_comparison_queues_it_once_and_leaves_the_case_done(owner):
    case = case_between(owner, "Hale", "Acme")
    services.request_comparison(case)
    services.request_comparison(case)
    jobs.finish(jobs.take(), "It failed.")
    assert jobs.take() is None
    assert state(case) == ("done", None)
    assert services.request_comparison(case).status == "queued"


@pytest.mark.django_db(transaction=True)
def test_a_living_worker_keeps_its_lease(owner, monkeypatch):
    monkeypatch.setattr(jobs, "RENEW_SECONDS", 0.01)
    case = queued_case(owner, b"We affirm.")

    def slow_analysis(document):
        let_leases_end()
        wait_for(Job.objects.filter(free_at__gt=Now()).exists)
        assert jobs.take() is None
        return analysis()

    monkeypatch.setattr(pipeline, "analyze", slow_analysis)
    run_next_job()
    assert state(case) == ("done", None)


@pytest.mark.django_db(transaction=True)
def test_simultaneous_uploads_of_one_file_make_one_case(owner):
    together = threading.Barrier(4)

    def add(_):
        together.wait()
        try:
            return queued_case(owner, b"x" * 3 * MB).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(add, range(4))) == {Case.objects.get().pk}
    assert (StoredFile.objects.count(), Job.objects.count()) == (1, 1)


def test_reading_stops_at_the_time_cap():
    with pytest.raises(ReadError, match="time limit"):
        Reader(seconds=0.001).read(b"We affirm the judgment.\n\n" * 100_000)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_reading_stops_at_the_memory_cap_and_the_next_file_is_read():
    reader = Reader(memory_bytes=250 * MB)
    with pytest.raises(ReadError, match="250 MB of memory"):
        reader.read(b"We affirm the judgment.\n\n" * 3_900_000)
    assert reader.read(b"We affirm.").paragraphs[0].text == "We affirm."
    reader.close()
