"""What a case's address answers while the worker has it."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from cases import jobs, publishing
from cases.pages import waiting
from tests.site.builders import analysis, queued_case


@pytest.fixture
def ask(owner, pages, monkeypatch):
    """Whether the page is told to reload, if the job ends as soon as the answer is held."""
    case, job = queued_case(owner), jobs.take()
    monkeypatch.setattr(
        waiting, "time", SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: jobs.finish(job))
    )

    def ask(shown="running", after=timedelta(0)):
        case.refresh_from_db()
        monkeypatch.setattr(waiting, "timezone", SimpleNamespace(now=lambda: case.updated_at + after))
        answer = pages.get(case.get_absolute_url(), {"shown": shown}, headers={"HX-Request": "true"})
        return "HX-Refresh" in answer

    return ask


def test_the_answer_is_held_for_an_analysis_that_has_just_begun(ask):
    assert ask()


def test_it_is_not_held_when_there_is_news_or_the_wait_is_long(ask):
    assert not ask(shown="queued")
    assert not ask(after=timedelta(minutes=1))


def test_a_process_holds_only_one_answer_at_a_time(ask):
    with waiting._holding:
        assert not ask()


@pytest.mark.parametrize(("age", "template"), [(0, "cases/case.html"), (5, "cases/case_status.html")])
def test_the_page_of_a_case_just_added_waits_for_its_colours(owner, pages, monkeypatch, age, template):
    case, job = queued_case(owner), jobs.take()

    def analyse(_):
        publishing.replace_analysis(case, analysis())
        jobs.finish(job)

    monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=lambda: 0, sleep=analyse))
    now = case.created_at + timedelta(seconds=age)
    monkeypatch.setattr(waiting, "timezone", SimpleNamespace(now=lambda: now))
    assert pages.get(case.get_absolute_url()).templates[0].name == template
