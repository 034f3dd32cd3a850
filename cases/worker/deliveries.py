"""The queue of deliveries, kept in Postgres as the jobs are, and the log that it turns into.

A sender leases a whole webhook, so a receiver gets one request at a time, and a slow one delays only itself.
If the sender dies the lease runs out, and the delivery is sent again under the same id.
"""

import random
from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Now
from django.utils import timezone

from cases.models import Delivery, Webhook
from cases.worker.posting import Outcome

Status = Delivery.Status

LEASE = timedelta(seconds=30)
PAUSES = (  # after each failed attempt but the last
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (1, 5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 24, 36)),
)
LONGEST_FAILING = timedelta(days=3)
SHORTEST_REST, LONGEST_REST = timedelta(seconds=5), timedelta(hours=1)
KEPT_FOR = timedelta(days=30)
MOST_DELIVERED, MOST_UNDELIVERED = 1_000, 100_000  # kept for each webhook

_OVERLOADED = (None, 429, 502, 503, 504)


@transaction.atomic
def take() -> Delivery | None:
    due = Delivery.objects.filter(due_at__lte=Now())
    free = Webhook.objects.select_for_update(skip_locked=True).filter(paused_because=None, free_at__lte=Now())
    webhook = free.filter(Exists(due.filter(webhook=OuterRef("pk")))).order_by("free_at").first()
    if not (webhook and (delivery := due.filter(webhook=webhook).order_by("due_at").first())):
        return None
    webhook.free_at = Now() + LEASE
    webhook.save(update_fields=["free_at"])
    webhook.refresh_from_db(fields=["free_at"])  # which tells this lease from a later one
    delivery.webhook = webhook
    return delivery


@transaction.atomic
def record(delivery: Delivery, outcome: Outcome) -> None:
    """Does nothing if the webhook has meanwhile been removed, changed or taken by another sender."""
    leased = Webhook.objects.filter(pk=delivery.webhook_id, free_at=delivery.webhook.free_at)
    if not (webhook := leased.select_for_update().first()):
        return
    _note_health(webhook, outcome)
    attempts = delivery.attempts + 1
    status, due_at = Status.FAILED if outcome.error else Status.DELIVERED, None
    if outcome.error and attempts <= len(PAUSES):
        # A little at random, so that deliveries which failed together do not all return together.
        status, due_at = Status.WAITING, Now() + PAUSES[attempts - 1] * random.uniform(1, 1.1)
    Delivery.objects.filter(pk=delivery.pk).update(
        status=status,
        due_at=due_at,
        attempts=attempts,
        attempted_at=Now(),
        response_status=outcome.status,
        error=outcome.error,
    )


def trim() -> None:
    Delivery.objects.filter(created_at__lt=Now() - KEPT_FOR).delete()
    delivered = Q(status=Status.DELIVERED)
    for webhook in Webhook.objects.all():
        for kind, most in ((delivered, MOST_DELIVERED), (~delivered, MOST_UNDELIVERED)):
            oldest = webhook.deliveries.filter(kind).order_by("-created_at")[most:]
            Delivery.objects.filter(pk__in=oldest.values("pk")).delete()


def _note_health(webhook: Webhook, outcome: Outcome) -> None:
    """A receiver that is down or overloaded gets a rest from all its deliveries, not only from this one."""
    now, rest = timezone.now(), timedelta()
    if outcome.error and outcome.status in _OVERLOADED:
        rest = min(max(timedelta(seconds=outcome.retry_after), SHORTEST_REST), LONGEST_REST)
    webhook.free_at = Now() + rest
    webhook.failing_since = (webhook.failing_since or now) if outcome.error else None
    if outcome.status == HTTPStatus.GONE:
        webhook.paused_because = Webhook.Pause.GONE
    elif webhook.failing_since and now - webhook.failing_since > LONGEST_FAILING:
        webhook.paused_because = Webhook.Pause.FAILING
    webhook.save(update_fields=["free_at", "failing_since", "paused_because"])
