"""Whatever befalls a case, its alert is neither lost nor repeated."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db.models.functions import Now

from cases import jobs, publishing
from cases.alerts import by_filters, checking
from cases.models import Alert, Case, CaseNews, Delivery, EventType, Job, Profile
from cases.services import decisions, duplicates, trash
from cases.worker.chores import do_chores
from cases.worker.runner import Lane
from tests.site.builders import case_between, queued_case
from tests.site.correcting import correct
from tests.site.hooks import webhook_of
from tests.site.watching import alerts, between, check_watches, read_all, told, unread, watch
from tests.site.workers import bulk_case, drain, raising, stand_in


@pytest.fixture
def case(owner, api):
    """Its alert has been raised and read."""
    watch(api, names=["Acme", "Dana Orr"])
    case = case_between(owner, "Hale", "Acme")
    read_all(api)
    return case


def rebuild_the_index():
    Case.objects.update(index_version=0)
    call_command("reindex")


def test_a_new_analysis_and_a_new_index_repeat_nothing(case, api):
    before = alerts(api)
    publishing.replace_analysis(case, between("Hale", "Acme"))
    assert alerts(api) == before
    rebuild_the_index()
    assert alerts(api) == before


def test_they_raise_nothing_for_a_case_that_is_older_than_the_watch(owner, api):
    watch(api, names=["Zenith"])
    case = case_between(owner, "Hale", "Acme")
    watch(api, names=["Acme"])
    publishing.replace_analysis(case, between("Hale", "Acme Corp."))
    rebuild_the_index()
    assert alerts(api) == []


def test_a_party_that_only_a_new_analysis_finds_is_told(owner, api):
    watch(api, names=["Acme"])
    case = case_between(owner, "Hale", "Pike")
    assert alerts(api) == []
    publishing.replace_analysis(case, between("Hale", "Acme"))
    assert told(api, "cause") == [("Hale v. Acme", "revised")]


def test_a_case_that_was_waiting_when_the_watch_was_made_is_new_to_it(owner, api):
    case = queued_case(owner)
    watch(api, names=["Acme"])
    publishing.replace_analysis(case, between("Hale", "Acme"))
    assert told(api, "cause") == [("Hale v. Acme", "new")]


def test_a_correction_that_makes_an_old_case_match_raises_one_alert(owner, api):
    case = case_between(owner, "Hale", "Pike")
    watch(api, names=["Acme"])
    correct(case, owner, "rename", entity=1, name="Acme")
    assert told(api, "cause", "side") == [("Hale v. Pike", "corrected", "defendant")]
    correct(case, owner, "set_record", docket="24-1")
    assert len(alerts(api)) == 1


def test_a_correction_brings_the_alert_up_to_date(case, owner, api):
    correct(case, owner, "swap_sides")
    assert told(api, "side", "unread") == [("Hale v. Acme", "petitioner", False)]


def test_an_alert_says_when_its_case_no_longer_matches(case, api):
    publishing.replace_analysis(case, between("Hale", "Pike"))
    assert told(api, "name", "side", "matches") == [("Hale v. Pike", "Acme", None, [])]


def test_a_second_watched_party_makes_the_alert_unread_again_once(case, owner, api):
    correct(case, owner, "rename", entity=0, name="Dana Orr")
    assert told(api, "cause", "unread") == [("Hale v. Acme", "corrected", True)]
    read_all(api)
    for name in ("Hale", "Dana Orr"):
        correct(case, owner, "rename", entity=0, name=name)
        assert unread(api) == 0


def test_a_webhook_is_told_whenever_an_alert_is_raised_and_never_else(owner, api):
    webhook_of(owner, events=[EventType.ALERT_RAISED])
    watched, case = watch(api, names=["Acme", "Dana Orr"]), case_between(owner, "Hale", "Acme")
    [alert] = alerts(api)
    publishing.replace_analysis(case, between("Hale", "Acme"))
    correct(case, owner, "swap_sides")
    check_watches()
    event = {"case_id": str(case.pk), "external_ids": [], "alert_id": alert["id"], "watch_id": watched}
    assert [delivery.data for delivery in Delivery.objects.all()] == [event]
    correct(case, owner, "rename", entity=0, name="Dana Orr")
    check_watches()
    assert [delivery.data for delivery in Delivery.objects.all()] == [event] * 2


def test_an_alert_goes_to_the_trash_with_its_case_and_comes_back_as_it_was(case, owner, api):
    before = alerts(api)
    trash.discard(case, owner)
    assert alerts(api) == []
    trash.restore(case, owner)
    assert alerts(api) == before


def test_a_case_that_is_trashed_before_it_is_checked_is_told_when_it_is_restored(owner, api):
    watch(api, names=["Acme"])
    case = case_between(owner, "Hale", "Acme")
    trash.discard(case, owner)
    assert alerts(api) == []
    trash.restore(case, owner)
    assert told(api, "cause") == [("Hale v. Acme", "new")]


def test_an_old_case_that_is_restored_is_news_only_if_a_watch_was_made_meanwhile(owner, api):
    unseen, seen = case_between(owner, "Hale", "Acme"), case_between(owner, "Orr", "Acme")
    trash.discard(unseen, owner)
    watch(api, names=["Acme"])
    trash.discard(seen, owner)
    for case in (unseen, seen):
        trash.restore(case, owner)
    assert told(api, "cause") == [("Hale v. Acme", "restored")]


@pytest.mark.parametrize("is_kept_older_than_watch", [False, True])
@pytest.mark.parametrize("is_checked_first", [False, True])
def test_merged_copies_have_one_alert(owner, api, is_kept_older_than_watch, is_checked_first):
    older = case_between(owner, "Hale", "Acme") if is_kept_older_than_watch else None
    watch(api, names=["Acme"])
    kept, copy = older or case_between(owner, "Hale", "Acme"), case_between(owner, "Hale", "Acme")
    if is_checked_first:
        read_all(api)
    duplicates.merge(owner, copy, kept)
    trash.purge(copy, owner)
    assert [(one["case"]["id"], one["unread"]) for one in alerts(api)] == [
        (str(kept.pk), not is_checked_first)
    ]


def test_taking_a_merge_back_raises_nothing(owner, api):
    kept = case_between(owner, "Hale", "Acme")
    watch(api, names=["Acme"])
    copy = case_between(owner, "Hale", "Acme")
    read_all(api)
    duplicates.merge(owner, copy, kept)
    trash.restore(copy, owner)
    assert unread(api) == 0


@pytest.mark.parametrize("is_merged_away", [False, True])
@pytest.mark.parametrize("by_name", [False, True])
def test_a_merge_of_parties_tells_of_the_other_names_new_cases(owner, api, by_name, is_merged_away):
    case_between(owner, "Early", "Acme Corp.")
    case_between(owner, "Elder", "Zenith Mills")
    acme, zenith = (Profile.objects.get(name=name) for name in ("Acme Corp.", "Zenith Mills"))
    watch(api, **({"names": ["Acme"]} if by_name else {"filters": {"party_id": str(acme.identity)}}))
    case_between(owner, "Hale", "Acme Corp.")
    case_between(owner, "Orr", "Zenith Mills")
    read_all(api)
    merge = decisions.merge(owner, *((acme, zenith) if is_merged_away else (zenith, acme)))
    assert told(api, "unread") == [("Hale v. Acme Corp.", False), ("Orr v. Zenith Mills", True)]
    read_all(api)
    decisions.undo(owner, merge)
    assert told(api, "side", "unread") == [
        *(("Hale v. Acme Corp.", "defendant", False), ("Orr v. Zenith Mills", None, False))
    ]


def meanwhile(monkeypatch, action):
    """Does it once, after a check has searched and before it stores what it found."""
    store = checking._store

    def interrupted(*arguments, **options):
        monkeypatch.setattr(checking, "_store", store)
        action()
        store(*arguments, **options)

    monkeypatch.setattr(checking, "_store", interrupted)


def let_leases_end():
    CaseNews.objects.update(taken_until=Now())


def test_a_check_that_runs_twice_raises_one_alert(owner, api, monkeypatch):
    watch(api, names=["Acme"])
    case_between(owner, "Hale", "Acme")
    meanwhile(monkeypatch, lambda: (let_leases_end(), read_all(api)))
    assert told(api, "unread") == [("Hale v. Acme", False)]


def test_a_check_that_dies_is_made_again(owner, api, monkeypatch):
    watch(api, names=["Acme"])
    case_between(owner, "Hale", "Acme")
    meanwhile(monkeypatch, raising(MemoryError()))
    do_chores(Lane())
    assert alerts(api) == []
    let_leases_end()
    assert len(alerts(api)) == 1


def test_a_case_that_is_corrected_during_its_check_is_told_as_it_now_is(owner, api, monkeypatch):
    watch(api, names=["Acme"])
    case = case_between(owner, "Hale", "Acme")
    meanwhile(monkeypatch, lambda: correct(case, owner, "swap_sides"))
    assert told(api, "cause", "side") == [("Hale v. Acme", "new", "petitioner")]


@pytest.mark.parametrize("gone", ["watch", "case"])
def test_what_is_deleted_during_a_check_leaves_no_alert(owner, api, monkeypatch, gone):
    watched, case = watch(api, names=["Acme"]), case_between(owner, "Hale", "Acme")
    deletions = {
        "watch": lambda: api.delete(f"/api/v1/watches/{watched}/"),
        "case": lambda: (trash.discard(case, owner), trash.purge(case, owner)),
    }
    meanwhile(monkeypatch, deletions[gone])
    check_watches()
    assert not Alert.objects.exists()


def test_a_watch_that_fails_holds_up_no_other_and_is_tried_again(owner, api, monkeypatch):
    watch(api, names=["Acme"])
    watch(api, filters={"party": "Hale"})
    case_between(owner, "Hale", "Acme")
    with monkeypatch.context() as patched:
        patched.setattr(by_filters, "find", raising(ValueError()))
        assert told(api, "name") == [("Hale v. Acme", "Acme")]
    let_leases_end()
    assert told(api, "name") == [("Hale v. Acme", "Acme"), ("Hale v. Acme", "Hale")]


def test_the_worker_checks_an_import_together_and_it_is_one_summary(owner, api, monkeypatch):
    stand_in(monkeypatch)
    watch(api, names=["Acme"])
    for name in ("Hale", "Orr", "Pike"):
        bulk_case(owner, f"{name} v. Acme".encode())
    lane = Lane()
    lane.run_next_job()
    assert not do_chores(lane)
    drain()
    assert (do_chores(lane), do_chores(lane)) == (True, False)
    assert (len(alerts(api)), unread(api)) == (3, 1)


def test_an_imported_opinion_whose_first_worker_died_is_still_of_the_import(owner, api, monkeypatch):
    stand_in(monkeypatch)
    watch(api, names=["Acme"])
    for name in ("Hale", "Orr"):
        bulk_case(owner, f"{name} v. Acme".encode())
    jobs.take("a worker that dies")
    Job.objects.update(free_at=Now())
    drain()
    assert (len(alerts(api)), unread(api)) == (2, 1)


def test_after_a_slow_check_the_next_waits_longer_but_only_while_the_import_lasts(owner, api, monkeypatch):
    watch(api, names=["Acme"])
    case_between(owner, "Hale", "Acme")
    bulk_case(owner)
    monkeypatch.setitem(checking._last_took, owner.team_id, timedelta(seconds=10))
    CaseNews.objects.update(unchecked_since=Now() - 2 * checking.PATIENCE)
    assert not checking.check_next()
    Job.objects.all().delete()
    assert checking.check_next()
