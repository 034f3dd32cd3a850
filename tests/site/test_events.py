"""Which changes queue an event for a team's webhooks, and what it holds."""

from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import transaction

from cases import jobs
from cases.models import Case, Delivery, EventType, Profile
from cases.services import decisions, duplicates, events, external_ids, trash
from nlp import critical, pipeline
from nlp.reading import ReadError
from tests.site.builders import case_between, queued_case
from tests.site.correcting import correct
from tests.site.hooks import take_events, webhook_of
from tests.site.workers import drain, raising, stand_in


@pytest.fixture(autouse=True)
def webhook(owner, monkeypatch):
    stand_in(monkeypatch)
    return webhook_of(owner)


def test_a_case_is_ready_once_and_changes_when_its_key_sentences_come(owner):
    case = queued_case(owner)
    external_ids.add(case, ["M-1"])
    assert take_events() == []
    drain()
    assert Delivery.objects.get(type="case.ready").data == {"case_id": str(case.pk), "external_ids": ["M-1"]}
    assert take_events() == [("case.ready", case.pk), ("case.changed", case.pk)]


def test_a_failure_is_told_without_its_reason(owner, monkeypatch):
    monkeypatch.setattr(pipeline, "analyze", raising(ReadError("Quill is unreadable.")))
    case = queued_case(owner)
    drain()
    assert Delivery.objects.get().data == {"case_id": str(case.pk), "external_ids": []}
    assert take_events() == [("case.failed", case.pk)]


def test_a_case_whose_key_sentences_fail_has_not_failed(owner, monkeypatch):
    monkeypatch.setattr(critical, "critical_sentences", raising(ValueError()))
    case = queued_case(owner)
    drain()
    assert take_events() == [("case.ready", case.pk), ("case.changed", case.pk)]


def test_a_reanalysis_is_a_change_unless_it_fails_and_a_new_index_is_none(owner, monkeypatch):
    case = case_between(owner, "Hale", "Acme")
    jobs.queue_reanalyses(Case.objects.all())
    drain()
    assert take_events() == [("case.changed", case.pk)] * 2  # the analysis, then its key sentences

    monkeypatch.setattr(pipeline, "analyze", raising(ValueError()))
    jobs.queue_reanalyses(Case.objects.all())
    drain()
    call_command("reindex", "--all")
    assert take_events() == []


def test_a_correction_and_a_new_external_id_are_changes(owner):
    case = case_between(owner, "Hale", "Acme")
    correct(case, owner, "swap_sides")
    for _ in range(2):
        external_ids.add(case, ["M-1"])
    assert take_events() == [("case.changed", case.pk)] * 2


def test_merging_two_parties_changes_their_cases(owner):
    cases = [case_between(owner, name, "Acme") for name in ("Ada Hale", "Ada Hayle", "Ben Orr")]
    decisions.merge(owner, Profile.objects.get(name="Ada Hayle"), Profile.objects.get(name="Ada Hale"))
    assert sorted(take_events()) == sorted(("case.changed", case.pk) for case in cases[:2])


def test_a_case_in_the_trash_is_silent_until_it_comes_back(owner):
    case = queued_case(owner)
    trash.discard(case, owner)
    drain()
    assert take_events() == [("case.deleted", case.pk)]
    trash.restore(case, owner)
    assert take_events() == [("case.ready", case.pk)]


def test_a_merged_copy_names_the_case_that_was_kept(owner):
    copy, kept = (case_between(owner, "Hale", "Acme") for _ in range(2))
    duplicates.merge(owner, copy, kept)
    assert Delivery.objects.get(case_id=copy.pk).data["merged_into"] == str(kept.pk)
    assert set(take_events()) == {("case.changed", kept.pk), ("case.deleted", copy.pk)}


def test_deleting_for_good_leaves_only_the_event_that_says_so(owner):
    case, other = (case_between(owner, "Hale", "Acme") for _ in range(2))
    pk = case.pk
    for each, ids in ((other, ["M-2"]), (case, ["a client's name"]), (case, ["M-1"])):
        external_ids.replace_all(each, ids)
    trash.discard(case, owner)
    trash.purge(case, owner)
    told = {"case_id": str(pk), "external_ids": ["M-1"], "purged": True, "merged_into": None}
    assert Delivery.objects.get(case_id=pk).data == told
    assert take_events() == [("case.changed", other.pk), ("case.deleted", pk)]


def test_a_change_that_is_rolled_back_leaves_no_event(owner):
    case = case_between(owner, "Hale", "Acme")
    with transaction.atomic():
        trash.discard(case, owner)
        assert Delivery.objects.exists()
        transaction.set_rollback(True)
    assert take_events() == []


def test_an_event_goes_to_each_of_the_teams_webhooks_that_wants_it(owner, outsider, webhook):
    for_alerts = webhook_of(owner, events=[EventType.ALERT_RAISED])
    webhook_of(owner, events=[EventType.CASE_READY])
    webhook_of(outsider)
    alert = uuid4()
    events.queue(EventType.ALERT_RAISED, queued_case(owner), alert_id=alert)
    queued = {delivery.webhook: delivery.data["alert_id"] for delivery in Delivery.objects.all()}
    assert queued == {webhook: str(alert), for_alerts: str(alert)}
