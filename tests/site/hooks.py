"""For tests of webhooks."""

from cases.models import Delivery, EventType, Webhook

EVERY_EVENT = [event for event in EventType if event != EventType.TEST]


def webhook_of(user, url="https://hooks.invalid/in", events=EVERY_EVENT):
    return Webhook.objects.create(team=user.team, url=url, events=events, secret="whsec_" + "A" * 32)


def take_events():
    """The type and the case of each event that has been queued since the last call."""
    events = list(Delivery.objects.order_by("created_at").values_list("type", "case_id"))
    Delivery.objects.all().delete()
    return events
