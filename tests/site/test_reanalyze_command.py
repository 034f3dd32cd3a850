import pytest
from django.core.management import call_command

from cases import analyses, jobs, publishing
from cases.models import Case, Job
from cases.services import intake
from cases.worker.runner import run_next_job
from nlp import critical, pipeline
from nlp.version import model_version
from tests.site.builders import analysis, case_between, paragraph
from tests.site.workers import bulk_case, drain, raising, stand_in, state


@pytest.fixture
def old(owner, monkeypatch):
    stand_in(monkeypatch)
    return case_between(owner, "Hale", "Acme")


def test_a_case_stays_done_and_searchable_until_its_new_analysis_replaces_the_old(old, api, monkeypatch):
    def analyze(document):
        assert state(old) == ("done", None)
        assert len(api.get("/api/v1/cases/?party=Hale").json()["results"]) == 1
        return analysis(title="New")

    monkeypatch.setattr(pipeline, "analyze", analyze)
    call_command("reanalyze")
    drain()
    assert state(old) == ("done", None)
    assert (old.title, old.critical_status) == ("New", "done")


def test_a_failure_keeps_the_old_analysis_and_is_logged(old, monkeypatch, caplog):
    before = Case.objects.values().get()
    monkeypatch.setattr(pipeline, "analyze", raising(KeyError()))
    call_command("reanalyze")
    drain()
    assert Case.objects.values().get() == before
    assert f"{old.pk} failed, so the old analysis stays" in caplog.text


def test_it_runs_behind_uploads_and_each_cases_key_sentences_follow_at_once(old, owner):
    newer = case_between(owner, "Orr", "Pike")
    call_command("reanalyze")
    upload = bulk_case(owner)
    done = []
    while job := Job.objects.order_by("priority", "id").first():
        done.append((job.case, job.kind))
        run_next_job()
    firsts = [(upload, "analyse"), (newer, "reanalyse"), (old, "reanalyse")]
    assert done == [job for case, kind in firsts for job in ((case, kind), (case, "critical"))]


def test_only_old_cases_are_queued_and_only_once_and_it_can_be_cancelled(old, owner, outsider, capsys):
    current, theirs = case_between(owner, "Orr", "Pike"), case_between(outsider, "Orr", "Pike")
    Case.objects.filter(pk=current.pk).update(model_version=model_version())
    for _ in range(2):
        call_command("reanalyze", team=owner.team.name)
    assert Job.objects.get().case == old
    call_command("reanalyze", all=True)
    assert {job.case for job in Job.objects.all()} == {old, current, theirs}
    call_command("reanalyze", cancel=True)
    assert jobs.take() is None
    assert "Cancelled: 3." in capsys.readouterr().out


def test_waiting_ends_with_the_cases_that_kept_their_old_analysis(old, monkeypatch, capsys):
    monkeypatch.setattr(pipeline, "analyze", raising(KeyError()))
    monkeypatch.setattr("time.sleep", lambda seconds: drain())
    call_command("reanalyze", wait=True)
    printed = capsys.readouterr()
    assert "Still on older models: 1." in printed.out
    assert f"({old.pk}) keeps its old analysis" in printed.err


def test_key_sentences_of_an_analysis_that_was_replaced_meanwhile_are_found_again(old, monkeypatch):
    seen = []

    def find_while_it_is_replaced(found):
        seen.append(found.title)
        if found.title != "New":
            publishing.replace_analysis(old, analysis(paragraph("We reverse."), title="New"))
        return found

    monkeypatch.setattr(critical, "critical_sentences", find_while_it_is_replaced)
    intake.queue_critical(old, after=Job.Priority.BULK)
    drain()
    old.refresh_from_db()
    assert seen == ["Hale v. Acme", "New"]
    assert (analyses.load(old).title, old.critical_status) == ("New", "done")
