"""The queue: who goes first, who holds a job, and what a failure costs."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models.functions import Now
from psycopg.errors import ProgramLimitExceeded

from cases import jobs, publishing
from cases.models import Case, Job, StoredFile
from cases.services import intake
from cases.worker import holders
from cases.worker.reader import Reader, ReaderCrashedError
from cases.worker.runner import run_next_job
from harness.site import SAMPLES, wait_for
from legalsite.limits import MB
from legalsite.logs import DiscreetFormatter
from nlp import pipeline
from tests.site.builders import analysis, case_between, entity, queued_case
from tests.site.workers import (
    bulk_case,
    dead_pid,
    drain,
    let_leases_end,
    raising,
    stand_in,
    state,
)

ARABIC = (SAMPLES / "4-arabic-appeal.txt").read_bytes()  # its models load in a moment
HOPELESS = "The worker crashed or hung each time"


@pytest.fixture
def quick(monkeypatch):
    stand_in(monkeypatch)


def test_a_job_ends_in_an_analysed_case_and_leaves_the_queue(owner):
    case = queued_case(owner, ARABIC)
    assert run_next_job()
    assert state(case) == ("done", None)
    assert (case.language, case.parties.count()) == ("ar", 2)
    assert not run_next_job()


def test_a_single_upload_goes_before_a_bulk_import(owner):
    bulk_case(owner)
    single = queued_case(owner)
    assert jobs.take().case == single


def test_a_case_of_a_bulk_import_can_be_hurried(owner):
    bulk_case(owner)
    wanted = bulk_case(owner, b"wanted")
    jobs.hurry(wanted)
    assert jobs.take().case == wanted


def test_opinions_sent_one_by_one_in_numbers_are_a_bulk_import(owner, teammate):
    sent = [queued_case(owner) for _ in range(jobs.MOST_WAITED_FOR + 2)]
    single = queued_case(teammate)
    assert [jobs.take().case for _ in range(len(sent) + 1)] == [*sent[2:], single, *sent[:2]]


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


def test_a_lost_job_resumes_before_the_rest_of_a_bulk_import_but_after_single_uploads(owner):
    analysed = case_between(owner, "Hale", "Acme")
    intake.queue_critical(analysed, after=Job.Priority.BULK)
    jobs.take()
    bulk, single = bulk_case(owner), queued_case(owner)
    let_leases_end()
    assert [jobs.take().case for _ in range(3)] == [single, analysed, bulk]


def test_a_file_that_keeps_killing_its_process_fails_and_blocks_no_other(owner, quick):
    killer = queued_case(owner)
    for _ in range(jobs.MAX_CRASHES):
        assert jobs.take(holders.name("w", dead_pid())).case == killer
        holders.count_crashes("w")
        other = queued_case(owner)
        drain()
        assert (state(killer), state(other)) == (("queued", None), ("done", None))
        let_leases_end()
    drain()
    assert state(killer)[0] == "failed"
    assert killer.error.startswith(HOPELESS)


def test_a_crash_counts_only_against_the_jobs_that_were_at_work_in_the_dead_process(owner):
    dead = holders.name("w", dead_pid())
    names = (dead, f"{dead} side", holders.name("w", os.getpid()), holders.name("other", dead_pid()))
    for name in names:
        queued_case(owner)
        jobs.take(name)
    holders.count_crashes("w")
    rows = Job.objects.order_by("id").values_list("holder", "crashes")
    assert list(rows) == [("", 1), ("", 1), (names[2], 0), (names[3], 0)]


def test_a_reader_that_crashes_is_given_a_few_attempts(owner, monkeypatch):
    monkeypatch.setattr(Reader, "read", raising(ReaderCrashedError()))
    case = queued_case(owner)
    for _ in range(jobs.MAX_CRASHES):
        run_next_job()
        assert state(case) == ("queued", None)
        let_leases_end()
    run_next_job()
    assert state(case)[1].startswith(HOPELESS)


def test_restarts_cost_a_job_nothing(owner, quick):
    case = queued_case(owner)
    for _ in range(jobs.MAX_ATTEMPTS * 2):
        assert jobs.take(holders.name("w", 1))
        holders.hand_back_all("w")
        assert state(case) == ("queued", None)
    run_next_job()
    assert state(case) == ("done", None)


@pytest.mark.parametrize(
    ("losses", "status"), [(jobs.MAX_ATTEMPTS - 1, "done"), (jobs.MAX_ATTEMPTS, "failed")]
)
def test_a_job_outlasts_the_loss_of_many_whole_workers_but_not_of_any_number(owner, quick, losses, status):
    case = queued_case(owner)
    for _ in range(losses):
        assert jobs.take()
        let_leases_end()
    run_next_job()
    assert state(case)[0] == status


@pytest.mark.django_db(transaction=True)
def test_a_result_is_kept_through_an_outage_of_the_database(owner, quick, monkeypatch):
    analysed = []

    def analyze_and_lose_the_connection(document):
        analysed.append(document)
        os.kill(connection.connection.info.backend_pid, signal.SIGTERM)
        return analysis()

    monkeypatch.setattr(pipeline, "analyze", analyze_and_lose_the_connection)
    case = queued_case(owner)
    run_next_job()
    assert (state(case), len(analysed)) == (("done", None), 1)


def test_data_that_the_database_cannot_hold_is_no_outage(owner, quick, monkeypatch):
    def refuse(*_):
        with connection.wrap_database_errors:
            raise ProgramLimitExceeded

    monkeypatch.setattr(publishing, "replace_analysis", refuse)
    case = queued_case(owner)
    run_next_job()
    assert state(case)[0] == "failed"


@pytest.mark.parametrize("moment", ["read", "analyze"])
def test_the_worker_carries_on_quietly_when_its_case_is_deleted(owner, quick, monkeypatch, caplog, moment):
    doomed, other = queued_case(owner), queued_case(owner)
    subject = Reader if moment == "read" else pipeline
    proceed = getattr(subject, moment)

    def delete_and_proceed(*arguments):
        Case.objects.filter(pk=doomed.pk).delete()
        return proceed(*arguments)

    monkeypatch.setattr(subject, moment, delete_and_proceed)
    drain()
    assert list(Case.objects.values_list("pk", "status")) == [(other.pk, "done")]
    assert not caplog.records


def test_a_case_trashed_while_it_is_analysed_stays_in_the_trash_and_out_of_the_indexes(
    owner, quick, monkeypatch
):
    def trash_and_analyze(document):
        Case.objects.update(deleted_at=Now())
        return analysis(entities=(entity(0, "Hale", "petitioner"),))

    monkeypatch.setattr(pipeline, "analyze", trash_and_analyze)
    case = queued_case(owner)
    drain()
    assert state(case) == ("done", None)
    assert case.deleted_at
    assert not case.parties.exists()


def test_an_unreadable_file_fails_with_its_cause_and_is_kept(owner, pages):
    case = queued_case(owner, b"%PDF-1.7 cut short")
    run_next_job()
    status, error = state(case)
    assert status == "failed"
    assert "PDF" in error
    assert "Try again" in pages.get(case.get_absolute_url()).text
    assert pages.get(f"{case.get_absolute_url()}original/").getvalue() == b"%PDF-1.7 cut short"


def test_a_failed_analysis_can_be_retried(owner, quick, pages, monkeypatch, caplog):
    case = queued_case(owner)
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "analyze", raising(KeyError("private words")))
        run_next_job()
    assert "KeyError" in state(case)[1]
    (logged,) = map(DiscreetFormatter().format, caplog.records)
    assert "KeyError" in logged
    assert "private words" not in logged

    for _ in range(2):  # a double click
        pages.post(f"{case.get_absolute_url()}retry/")
    assert state(case) == ("queued", None)
    run_next_job()
    assert state(case) == ("done", None)


def test_asking_twice_for_a_comparison_queues_it_once_and_leaves_the_case_done(owner):
    case = case_between(owner, "Hale", "Acme")
    intake.request_comparison(case)
    intake.request_comparison(case)
    jobs.finish(jobs.take(), "It failed.")
    assert jobs.take() is None
    assert state(case) == ("done", None)
    assert intake.request_comparison(case).status == "queued"


@pytest.mark.django_db(transaction=True)
def test_a_living_worker_keeps_its_lease(owner, quick, monkeypatch):
    monkeypatch.setattr(jobs, "RENEW_SECONDS", 0.01)
    case = queued_case(owner)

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
