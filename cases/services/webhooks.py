"""What an owner can do with the team's webhooks."""

from base64 import b64encode
from collections.abc import Collection
from secrets import token_bytes
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.db.models.functions import Now
from django.shortcuts import get_object_or_404

from accounts import audit, members
from accounts.models import User
from cases.models import Delivery, EventType, Webhook
from legalsite.errors import RefusedError
from legalsite.webhook_hosts import allowed_address

MOST_WEBHOOKS = 10
LONGEST_URL = 2_000
SECRET_PREFIX = "whsec_"
CHOICES = [(event.value, event.label) for event in EventType if event != EventType.TEST]

Status = Delivery.Status


def of(owner: User) -> QuerySet[Webhook]:
    """Each has the number of its deliveries that are `waiting`, and that have `failed`."""
    members.require_owner(owner)
    counts = {
        status.value: Count("deliveries", filter=Q(deliveries__status=status))
        for status in (Status.WAITING, Status.FAILED)
    }
    return owner.team.webhooks.select_related("created_by").annotate(**counts).order_by("created_at")


def named(owner: User, id: UUID) -> Webhook:
    return get_object_or_404(of(owner), pk=id)


@transaction.atomic
def add(owner: User, url: str, events: Collection[str]) -> Webhook:
    members.act_as_owner(owner)
    allowed_address(url, settings.WEBHOOK_HOSTS)
    if owner.team.webhooks.count() >= MOST_WEBHOOKS:
        raise RefusedError(f"A team can have {MOST_WEBHOOKS} webhooks. Remove one first.")
    webhook = owner.team.webhooks.create(
        url=url, events=_in_order(events), secret=_secret(), created_by=owner
    )
    _record(owner, webhook, "was added")
    return webhook


@transaction.atomic
def change(
    owner: User, id: UUID, url: str | None = None, events: Collection[str] = (), paused: bool | None = None
) -> None:
    """What is not given stays. What was waiting for a mended or resumed webhook is sent at once."""
    webhook = _locked(owner, id)
    is_moved = url is not None and url != webhook.url
    is_resumed = paused is False and webhook.paused_because is not None
    if url and is_moved:
        allowed_address(url, settings.WEBHOOK_HOSTS)
        former, webhook.url = str(webhook), url
        _record(owner, webhook, f"has a new address, in place of one on {former}")
    if events and _in_order(events) != webhook.events:
        webhook.events = _in_order(events)
        _record(owner, webhook, f"now gets {', '.join(webhook.events)}")
    if is_resumed or (paused and not webhook.paused_because):
        webhook.paused_because = Webhook.Pause.OWNER if paused else None
        _record(owner, webhook, "was paused" if paused else "was resumed")
    webhook.save()
    if is_moved or is_resumed:
        _start_afresh(webhook)


@transaction.atomic
def replace_secret(owner: User, id: UUID) -> Webhook:
    webhook = _locked(owner, id)
    webhook.secret = _secret()
    webhook.save(update_fields=["secret"])
    _record(owner, webhook, "has a new secret")
    return webhook


@transaction.atomic
def remove(owner: User, id: UUID) -> None:
    webhook = _locked(owner, id)
    _record(owner, webhook, "was removed")
    webhook.delete()


@transaction.atomic
def send_test(owner: User, id: UUID) -> Delivery:
    return _locked(owner, id).deliveries.create(type=EventType.TEST, data={})


@transaction.atomic
def retry(owner: User, id: UUID) -> int:
    """Queues all that has not been delivered, for now. Returns how many that is."""
    webhook = _locked(owner, id)
    webhook.deliveries.filter(status=Status.FAILED).update(status=Status.WAITING, due_at=Now())
    _start_afresh(webhook)
    return webhook.deliveries.filter(status=Status.WAITING).count()


def _locked(owner: User, id: UUID) -> Webhook:
    members.require_owner(owner)
    return get_object_or_404(owner.team.webhooks.select_for_update(), pk=id)


def _record(owner: User, webhook: Webhook, what: str) -> None:
    audit.record(owner, audit.Action.CHANGE_SETTING, detail=f"the webhook to {webhook} {what}")


def _start_afresh(webhook: Webhook) -> None:
    """Earlier failures no longer count against the webhook, or against what waits for it."""
    webhook.deliveries.filter(status=Status.WAITING).update(attempts=0, due_at=F("created_at"))
    Webhook.objects.filter(pk=webhook.pk).update(failing_since=None, free_at=Now())


def _in_order(events: Collection[str]) -> list[str]:
    return [event for event in EventType.values if event in events]


def _secret() -> str:
    return SECRET_PREFIX + b64encode(token_bytes(32)).decode()
