"""Tells a team's webhooks what has happened. An event holds ids, and never a word of an opinion.

Call these inside the transaction that makes the change, so that the event is stored if and only if the change
is. They wait for no webhook and call no receiver: `cases.worker.sender` does the sending.
"""

from collections.abc import Iterable
from uuid import UUID

from cases.models import Case, Delivery, EventType, Status, Webhook

_Detail = UUID | int | bool | None


def queue(event: EventType, case: Case, **details: _Detail) -> None:
    """For example: `queue(EventType.ALERT_RAISED, case, alert_id=alert.pk, watch_id=alert.watch_id)`."""
    queue_for_each(event, case.team_id, [case], **details)


def queue_for_each(event: EventType, team_id: int, cases: Iterable[Case], **details: _Detail) -> None:
    """The cases are not even read unless a webhook wants the event."""
    webhooks = Webhook.objects.filter(team=team_id, events__contains=[event]).values_list("pk", flat=True)
    deliveries = (
        Delivery(
            webhook_id=webhook,
            type=event,
            case_id=case.pk,
            data={"case_id": case.pk, "external_ids": case.external_ids, **details},
        )
        for webhook in webhooks
        for case in cases
    )
    Delivery.objects.bulk_create(deliveries, batch_size=1_000)


def case_arrived(case: Case) -> None:
    """Its first analysis has ended, or it is back from the trash."""
    if not case.deleted_at and case.status in (Status.DONE, Status.FAILED):
        queue(EventType.CASE_READY if case.status == Status.DONE else EventType.CASE_FAILED, case)


def case_changed(case: Case) -> None:
    """Nothing is said of a case that is not ready, or is in the trash."""
    if not case.deleted_at and case.status == Status.DONE:
        queue(EventType.CASE_CHANGED, case)


def case_deleted(case: Case, *, purged: bool) -> None:
    """Of a case that is deleted for good, only this event is kept. It holds no more than its tombstone."""
    if purged:
        Delivery.objects.filter(case_id=case.pk).delete()
    queue(EventType.CASE_DELETED, case, purged=purged, merged_into=case.merged_into_id)
