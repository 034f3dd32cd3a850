"""For tests of webhooks."""

from django.db.models.functions import Now

from cases.models import Delivery, Webhook
from cases.services import webhooks
from cases.worker.sender import Sender
from legalsite import webhook_hosts

EVERY_EVENT = list(dict(webhooks.CHOICES))


def allow(settings, *hosts):
    settings.WEBHOOK_HOSTS = webhook_hosts.read(",".join(hosts))


def webhook_of(user, url="https://hooks.invalid/in", events=EVERY_EVENT):
    """Whether or not its host is allowed."""
    return Webhook.objects.create(team=user.team, url=url, events=events, secret="whsec_" + "A" * 32)


def take_events():
    """The type and the case of each event that has been queued since the last call."""
    events = list(Delivery.objects.order_by("created_at").values_list("type", "case_id"))
    Delivery.objects.all().delete()
    return events


def send_all_that_is_due():
    sender = Sender()
    while sender.take_a_turn():
        pass


def let_pauses_end():
    Delivery.objects.filter(status=Delivery.Status.WAITING).update(due_at=Now())
    Webhook.objects.update(free_at=Now())
