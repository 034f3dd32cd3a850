from dataclasses import replace
from io import BytesIO

import pytest

from cases import jobs
from cases.models import Job
from cases.services import intake
from cases.worker.runner import run_next_job
from nlp import critical, pipeline
from nlp.analysis import CriticalSentence, Impact, OpinionKind, Section, Side
from tests.site.builders import analysed_case, analysis, entity, page_of, paragraph, queued_case, texts

IN_REASONING = {"section": Section.REASONING, "opinion": OpinionKind.LEAD}
COLOURED = analysis(
    paragraph("{0|Hale} sued.", **IN_REASONING),
    paragraph("It is late. <b>{0|Hale}</b> has shown it.", printed_number="7", **IN_REASONING),
    paragraph("But no fees are due.", page=3, **IN_REASONING),
    entities=(entity(0, "Omar Hale", "petitioner"),),
)
FOUND = replace(
    COLOURED,
    critical_sentences=(
        CriticalSentence(1, 12, 37, Side.PETITIONER, 0.9),
        CriticalSentence(2, 0, 20, Side.DEFENDANT, 0.4),
    ),
    impacts=(Impact(0, 0.25), Impact(1, 1.0), Impact(2, -0.5)),
)


@pytest.fixture(autouse=True)
def invented_models(monkeypatch):
    monkeypatch.setattr(pipeline, "analyze", lambda document: COLOURED)
    monkeypatch.setattr(critical, "critical_sentences", lambda coloured: FOUND)


@pytest.fixture
def coloured_case(owner):
    case = queued_case(owner)
    run_next_job()
    return case


def test_the_colours_come_first_and_the_key_sentences_follow(coloured_case, api, pages):
    url, panel = f"/api/v1/cases/{coloured_case.pk}/", f"/cases/{coloured_case.pk}/key-sentences/"
    first = api.get(url).json()
    assert (first["status"], first["critical_status"], first["critical_sentences"]) == ("done", "queued", [])
    page = page_of(pages.get(coloured_case.get_absolute_url()))
    assert texts(page.xpath("//article//mark")) == ["Hale", "Hale"]
    assert page.get_element_by_id("digest").get("hx-get") == panel
    assert pages.get(panel).status_code == 204

    run_next_job()
    then = api.get(url).json()
    assert (then["critical_status"], then["paragraphs"]) == ("done", first["paragraphs"])
    best = {"paragraph": 1, "start": 12, "end": 37, "favours": "petitioner", "score": 0.9}
    assert then["critical_sentences"][0] == best
    assert page_of(pages.get(panel)).get("hx-get") is None


def test_key_sentences_delay_no_colours_that_are_as_urgent(owner):
    for name in (b"one", b"two"):
        intake.add_case(intake.Sender(owner.team, None, Job.Priority.BULK), BytesIO(name), "bulk")
        queued_case(owner, name * 2, "single")
    order = []
    while job := Job.objects.order_by("priority", "id").first():
        order.append(f"{job.kind} {job.case.filename}")
        run_next_job()
    assert order[::2] == order[1::2] == ["analyse single", "critical single", "analyse bulk", "critical bulk"]


def test_their_failure_loses_nothing_and_can_be_retried(coloured_case, api, pages, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(critical, "critical_sentences", lambda coloured: 1 / 0)
        run_next_job()
    failed = api.get(f"/api/v1/cases/{coloured_case.pk}/").json()
    assert (failed["status"], failed["error"], failed["critical_status"]) == ("done", None, "failed")
    assert failed["entities"][0]["name"] == "Omar Hale"
    page = page_of(pages.get(coloured_case.get_absolute_url()))
    assert "ZeroDivisionError" in page.get_element_by_id("digest").text_content()

    for _ in range(2):  # a double click
        pages.post(f"/cases/{coloured_case.pk}/retry/")
    run_next_job()
    coloured_case.refresh_from_db()
    assert (coloured_case.critical_status, coloured_case.critical_error) == ("done", None)
    assert jobs.take() is None


def test_the_panel_quotes_each_sentence_with_its_side_and_place(owner, pages):
    panel = page_of(pages.get(f"/cases/{analysed_case(owner, FOUND).pk}/key-sentences/"))
    assert texts(panel.xpath(".//li")) == [
        "1 <b>Hale</b> has shown it. Favours Omar Hale Read in context, ¶ 7",
        "2 But no fees are due. Favours the responding side Read in context, p. 3",
    ]
    assert texts(panel.xpath(".//mark[@class='petitioner']")) == ["Hale"]
    assert [link.get("href") for link in panel.xpath(".//li//a")] == ["#p1", "#p2"]
    bars = [tuple(map(bar.get, ("class", "x", "y", "height"))) for bar in panel.xpath(".//rect")]
    assert bars == [
        ("petitioner", "0.00%", "24", "8"),
        ("petitioner", "15.71%", "0", "32"),
        ("defendant", "70.00%", "32", "16"),
    ]


def test_only_the_team_sees_the_panel(owner, teammate, outsider, browser_of):
    url = f"/cases/{analysed_case(owner, FOUND).pk}/key-sentences/"
    assert [browser_of(user).get(url).status_code for user in (owner, teammate, outsider)] == [200, 200, 404]


def test_an_arabic_case_has_none_and_says_why(owner, pages, monkeypatch):
    monkeypatch.setattr(pipeline, "analyze", lambda document: replace(COLOURED, language="ar"))
    case = queued_case(owner)
    run_next_job()
    assert jobs.take() is None
    assert "English opinions only" in pages.get(case.get_absolute_url()).text
