"""What the audit log records of work on the library. test_every_url.py checks that no URL escapes it."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import DatabaseError
from django.utils import timezone

from accounts import audit
from accounts.models import Event
from cases.models import Case
from cases.names import party_id
from cases.services import corrections, intake, trash
from legalsite.errors import RefusedError
from tests.site.auditing import recorded
from tests.site.builders import analysed_case, case_between, upload
from tests.site.correcting import HALE, appeal, correct
from tests.site.people import post

NOON = timezone.now().replace(hour=12, minute=0)


@pytest.fixture
def case(owner):
    return analysed_case(owner, appeal(), b"Hale v. Acme")


@pytest.fixture
def clock(monkeypatch):
    """Stopped at the start of a quarter of an hour, until it is called."""

    def set_to(minutes):
        monkeypatch.setattr("accounts.audit.recording.timezone", Stopped(NOON + timedelta(minutes=minutes)))

    class Stopped:
        def __init__(self, moment):
            self.now = lambda: moment

    set_to(0)
    return set_to


def test_a_read_is_recorded_once_in_a_quarter_of_an_hour_for_each_reader(case, pages, api, clock):
    read = ("ada", "read", str(case.pk), "")
    with recorded() as events:
        for minutes in (0, 14):
            clock(minutes)
            pages.get(case.get_absolute_url())
            pages.get(f"/cases/{case.pk}/citation/")
            api.get(f"/api/v1/cases/{case.pk.hex.upper()}/")
    assert events == [read, read]
    assert {token[:12] for token in Event.objects.filter(action="read").values_list("token", flat=True)} == {
        *("", "Command line")
    }
    with recorded() as events:
        clock(15)
        pages.get(case.get_absolute_url())
    assert events == [read]


def test_every_download_is_recorded_however_often_it_is_made(case, pages, api):
    with recorded() as events:
        for _ in range(2):
            pages.get(f"/cases/{case.pk}/original/")
        api.get(f"/api/v1/cases/{case.pk}/docx/")
        pages.get("/cases.csv", {"party": "Hale"})
    assert events == [
        *[("ada", "export", str(case.pk), "the original file")] * 2,
        ("ada", "export", str(case.pk), "as Word"),
        ("ada", "export", "", "a list of cases"),
    ]


def test_an_export_on_the_server_is_recorded(case, owner, tmp_path):
    with recorded() as events:
        call_command("export_corrections", team=owner.team.name, corpus=tmp_path)
    assert events == [("", "export", "", "the corrected cases")]


def test_a_case_that_comes_back_as_the_answer_to_something_else_is_read(case, owner, api):
    copy, other = case_between(owner, "Hale", "Acme"), case_between(owner, "Orr", "Pike")
    trash.discard(copy, owner, merged_into=other)
    with recorded() as events:
        assert api.get(f"/api/v1/cases/{copy.pk}/").json()["id"] == str(other.pk)
        assert api.post("/api/v1/cases/", {"file": upload("a.txt", b"Hale v. Acme")}).status_code == 200
    assert {subject for _, action, subject, _ in events if action == "read"} >= {str(other.pk), str(case.pk)}


def test_a_search_a_party_and_a_checked_name_are_recorded_without_their_words(case, pages, api, clock):
    with recorded() as events:
        pages.get("/", {"q": "wages"})
        pages.get(f"/parties/{party_id('Omar Hale')}/")
        post(api, "conflicts/csv/", {"names": ["Omar Hale", "Dana Orr"]})
    assert events == [
        ("ada", "browse", "", "library"),
        ("ada", "browse", "", "parties"),
        ("ada", "check_conflicts", "", "2 names"),
        ("ada", "export", "", "a conflict check"),
    ]


def test_a_refusal_is_recorded_without_the_ids_that_were_tried(case, read_only_member, browser_of, api_of):
    browser, program = browser_of(read_only_member), api_of(read_only_member)
    with recorded() as events:
        browser.post(f"/parties/{party_id('Omar Hale')}/merge/")
        program.delete(f"/api/v1/cases/{case.pk}/")
        browser.generic("QUILL", "/paste/")
    assert events == [
        ("rhea", "refused", "", pattern)
        for pattern in ("POST /parties/…/merge/", "DELETE /api/v1/cases/…/", "Another /paste/")
    ]


def test_what_an_outsider_tries_reaches_no_log(case, outsider, browser_of):
    with recorded() as events:
        assert browser_of(outsider).get(f"/cases/{case.pk}/original/").status_code == 404
    assert events == []


def test_nothing_is_shown_that_cannot_be_recorded(case, pages, monkeypatch):
    def fail(*_):
        raise DatabaseError

    monkeypatch.setattr(audit, "record", fail)
    pages.raise_request_exception = False
    answer = pages.get(case.get_absolute_url())
    assert (answer.status_code, "Hale" in answer.text) == (500, False)


def test_a_correction_its_undoing_and_its_redoing_are_recorded_by_number(case, owner, teammate):
    with recorded() as events:
        correct(case, teammate, "rename", entity=HALE, name="Omar Haile")
        corrections.undo(case, owner, [1])
        corrections.undo(case, owner, [1])  # which does nothing
        corrections.redo(case, teammate, 1)
        with pytest.raises(RefusedError):
            correct(case, teammate, "rename", entity=99, name="Nobody")
    said = (str(case.pk), "no. 1 (rename)")
    assert events == [("ben", "correct", *said), ("ada", "undo", *said), ("ben", "redo", *said)]


def test_a_cases_whole_life_outlasts_it(api):
    with recorded() as events:
        id = post(api, "cases/", {"text": "We affirm.", "court": "Court of Yarrow"}).json()["id"]
        api.patch(f"/api/v1/cases/{id}/", {"external_id": "M-1"}, format="json")
        api.delete(f"/api/v1/cases/{id}/")
        api.post(f"/api/v1/trash/{id}/restore/")
        api.delete(f"/api/v1/cases/{id}/")
        api.post("/api/v1/trash/empty/")
    assert not Case.objects.exists()
    assert [event[:3] for event in events if event[1] != "read"] == [
        ("ada", action, id)
        for action in ("add", "correct", "set_external_ids", "trash", "restore", "trash", "purge")
    ]


def test_deleting_the_names_of_refused_files_is_recorded(owner, pages):
    batch = intake.start_upload(owner)
    intake.list_refusal(batch, "Hale.pdf", "The file is empty.")
    with recorded() as events:
        for _ in range(2):
            pages.post(f"/uploads/{batch.pk}/forget-refused/")
    assert events == [("ada", "delete", str(batch.pk), "the names of its refused files")]


def test_work_on_a_matter_is_recorded_without_its_name_or_notes(case, api):
    with recorded() as events:
        id = post(api, "matters/", {"name": "Hale appeal"}).json()["id"]
        url = f"/api/v1/matters/{id}/"
        for _ in range(2):  # the second time, nothing changes
            api.patch(url, {"note": "For Hale."}, format="json")
            post(api, f"matters/{id}/passages/", {"case": str(case.pk), "paragraph": 2})
            api.patch(f"{url}cases/{case.pk}/", {"note": "Ask Hale."}, format="json")
        post(api, f"matters/{id}/conflict-checks/", {"names": ["Omar Hale"]})
        api.get(f"{url}docx/")
        named = api.get("/api/v1/audit/", {"subject": id}).json()["results"][0]["subject"]
        api.delete(url)
    assert named == {"type": "matter", "id": id, "name": "Hale appeal"}
    assert "read" in [action for _, action, subject, _ in events if subject == id]
    assert [
        (action, detail) for _, action, subject, detail in events if subject == id and action != "read"
    ] == [
        ("add", ""),
        ("edit", "its note"),
        ("save_to_matter", f"case {case.pk}"),
        ("save_to_matter", f"a passage of case {case.pk}"),
        ("edit", f"the note on case {case.pk}"),
        ("save_to_matter", "a conflict check"),
        ("export", "as Word"),
        ("delete", ""),
    ]


def test_a_watch_is_recorded_without_its_names_and_is_named_until_it_is_stopped(api, pages):
    def subject(id):
        return api.get("/api/v1/audit/", {"subject": id}).json()["results"][0]["subject"]

    with recorded() as events:
        for _ in range(2):  # the second time, nothing changes
            id = post(api, "watches/", {"names": ["Omar Hale"]}).json()["id"]
        assert subject(id) == {"type": "watch", "id": id, "name": "Omar Hale"}
        for _ in range(2):
            api.patch(f"/api/v1/watches/{id}/", {"parties_only": True}, format="json")
        edited = {"title": "Clients", "names": "Ada Voll", "parties_only": "on"}
        pages.post(f"/alerts/watches/{id}/change/", edited)
        assert subject(id)["name"] == "Clients"
        api.delete(f"/api/v1/watches/{id}/")
    assert subject(id)["name"] is None
    assert [(action, detail) for _, action, about, detail in events if about == id] == [
        ("add", ""),
        ("edit", "its kinds of match"),
        ("edit", "its title and names"),
        ("delete", ""),
    ]
