"""The queue of deliveries: retries, rests, leases, and the bounds on its log."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.db.models.functions import Now
from django.utils import timezone

from cases.models import Delivery, Webhook
from cases.services import trash, webhooks
from cases.worker import deliveries
from cases.worker.posting import Outcome, post
from cases.worker.sender import Sender
from harness.receiver import Receiver, answering
from harness.site import PATIENCE
from tests.site.builders import case_between
from tests.site.hooks import allow, let_pauses_end, send_all_that_is_due, webhook_of


@pytest.fixture
def webhook(owner, receiver):
    return webhook_of(owner, receiver.url)


@pytest.fixture
def queue(owner, webhook):
    return lambda to=webhook: webhooks.send_test(owner, to.pk)


def statuses():
    return list(Delivery.objects.order_by("created_at").values_list("status", flat=True))


def test_a_failure_is_tried_again_after_growing_pauses_and_then_given_up(owner, webhook, queue, receiver):
    receiver.answer, delivery, pauses = answering(500), queue(), []
    while delivery.status == "waiting":
        let_pauses_end()
        send_all_that_is_due()
        delivery.refresh_from_db()
        pauses += [delivery.due_at - delivery.attempted_at] if delivery.due_at else []
    assert (delivery.status, delivery.attempts, delivery.response_status) == ("failed", 10, 500)
    assert pauses == sorted(pauses)
    assert timedelta(days=3) < sum(pauses, timedelta()) < timedelta(days=4)
    assert [(each.id, each.body) for each in receiver.heard] == [
        (str(delivery.pk), receiver.heard[0].body)
    ] * 10

    receiver.answer = answering(200)
    assert webhooks.retry(owner, webhook.pk) == 1
    send_all_that_is_due()
    assert (statuses(), Delivery.objects.get().error) == (["delivered"], None)


def test_an_event_that_the_receiver_rejects_does_not_hold_up_the_next(queue, receiver):
    rejected, _ = queue(), queue()
    receiver.answer = lambda to: answering(400 if to.headers["webhook-id"] == str(rejected.pk) else 200)(to)
    send_all_that_is_due()
    assert statuses() == ["waiting", "delivered"]
    assert Webhook.objects.get().failing_since is None


@pytest.mark.parametrize(("asked", "given"), [("", 5), ("120", 120), ("9" * 5_000, 3_600)], ids=range(3))
def test_an_overloaded_receiver_gets_a_rest_from_every_delivery(queue, receiver, asked, given):
    receiver.answer, delivery = answering(429, {"Retry-After": asked}), queue()
    deliveries.record(taken := deliveries.take(), post(taken))
    delivery.refresh_from_db()
    rest = Webhook.objects.get().free_at - delivery.attempted_at
    assert timedelta(seconds=given / 2) < rest <= timedelta(seconds=given)


def test_a_receiver_that_is_gone_pauses_its_webhook_and_loses_nothing(owner, webhook, queue, receiver):
    receiver.answer = answering(410)
    queue(), queue()
    send_all_that_is_due()
    trash.discard(case_between(owner, "Hale", "Acme"), owner)
    let_pauses_end()
    send_all_that_is_due()
    assert (Webhook.objects.get().paused_because, len(receiver.heard)) == ("gone", 1)

    receiver.answer = answering(200)
    webhooks.change(owner, webhook.pk, paused=False)
    send_all_that_is_due()
    assert [each.event["type"] for each in receiver.heard[1:]] == ["webhook.test"] * 2 + ["case.deleted"]


@pytest.mark.parametrize(("days", "paused_because"), [(2, None), (3, "failing")])
def test_three_days_of_nothing_but_failures_pause_a_webhook(queue, receiver, days, paused_because):
    receiver.answer = answering(404)
    Webhook.objects.update(failing_since=timezone.now() - timedelta(days=days))
    queue()
    send_all_that_is_due()
    assert Webhook.objects.get().paused_because == paused_because


def test_a_receiver_that_hangs_delays_no_other(owner, queue, receiver, settings):
    may_answer, sender = threading.Event(), Sender()
    receiver.answer = lambda request: may_answer.wait(PATIENCE) and answering(200)(request)
    with Receiver() as quick:
        allow(settings, receiver.host, quick.host)
        other = webhook_of(owner, quick.url)
        queue(), queue(), queue(other), queue(other)
        while statuses().count("delivered") < 2:
            sender.take_a_turn()
    assert statuses() == ["waiting", "waiting", "delivered", "delivered"]
    assert len(receiver.heard) <= 1
    may_answer.set()
    while sender.take_a_turn():
        pass
    assert set(statuses()) == {"delivered"}


def test_what_a_dead_sender_held_is_taken_again_and_only_the_latest_records_it(queue):
    delivery, _ = queue(), queue()
    lost = deliveries.take()
    assert deliveries.take() is None
    Webhook.objects.update(free_at=Now())
    taken = deliveries.take()
    assert lost == taken == delivery
    deliveries.record(taken, Outcome(None, 200))
    deliveries.record(lost, Outcome("The connection failed."))
    assert statuses() == ["delivered", "waiting"]


@pytest.mark.django_db(transaction=True)
def test_removing_a_webhook_neither_waits_for_a_change_to_a_case_nor_fails_it(owner, webhook):
    def remove():
        webhooks.remove(owner, webhook.pk)
        connection.close()

    case = case_between(owner, "Hale", "Acme")
    with ThreadPoolExecutor(1) as elsewhere, transaction.atomic():
        trash.discard(case, owner)
        elsewhere.submit(remove).result(PATIENCE)
    case.refresh_from_db()
    assert case.deleted_at
    assert deliveries.take() is None


def test_the_log_keeps_only_the_newest_and_nothing_for_over_thirty_days(owner, queue, monkeypatch):
    monkeypatch.setattr(deliveries, "MOST_DELIVERED", 2)
    monkeypatch.setattr(deliveries, "MOST_UNDELIVERED", 3)
    other = webhook_of(owner)
    old, recent = queue(other), queue(other)
    for delivery, days in ((old, 31), (recent, 29)):
        Delivery.objects.filter(pk=delivery.pk).update(created_at=Now() - timedelta(days=days))
    waiting, delivered = ([queue().pk for _ in range(4)] for _ in range(2))
    Delivery.objects.filter(pk__in=delivered).update(status="delivered", due_at=None)
    deliveries.trim()
    assert set(Delivery.objects.values_list("pk", flat=True)) == {recent.pk, *waiting[1:], *delivered[2:]}
