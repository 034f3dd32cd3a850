"""A restore sends nothing again, and nothing to a webhook that an owner may have removed."""

import pytest
from django.core.management import call_command

from accounts import members
from accounts.services import add_user
from cases.models import Delivery, Webhook
from cases.services import webhooks
from tests.site.hooks import EVERY_EVENT, send_all_that_is_due
from tests.site.test_backup import execute
from tests.site.test_restored_access import EMPTY, restore

pytestmark = pytest.mark.django_db(transaction=True)


def test_webhooks_stay_as_they_were_just_before_and_nothing_is_sent_again(owner, receiver, tmp_path):
    kept, removed = (webhooks.add(owner, receiver.url, EVERY_EVENT) for _ in range(2))
    for webhook in (kept, removed):
        webhooks.send_test(owner, webhook.pk)
    call_command("backup", path := tmp_path / "library.backup")
    send_all_that_is_due()
    webhooks.remove(owner, removed.pk)
    secret = webhooks.replace_secret(owner, kept.pk).secret
    newcomer = add_user("zoe", owner.team.name, None)
    newer = webhooks.add(members.set_owner(owner, newcomer.username, True), receiver.url, EVERY_EVENT)

    assert "Webhooks" not in restore(path, "--replace")
    send_all_that_is_due()
    assert len(receiver.heard) == 2
    assert dict(Webhook.objects.values_list("pk", "secret")) == {kept.pk: secret, newer.pk: newer.secret}
    assert list(Delivery.objects.values_list("webhook", "status")) == [(kept.pk, "failed")]
    webhooks.send_test(owner, kept.pk)
    send_all_that_is_due()
    assert receiver.heard[2].verified(secret)

    webhooks.add(add_user("ivo", "A team that the backup lacks", None), receiver.url, EVERY_EVENT)
    report = restore(path, "--replace", "--revoke-access")
    assert "resumes them, from the Team page: 2." in report
    assert "must be added again: 1." in report


def test_where_nothing_is_known_a_webhook_waits_for_an_owner(owner, receiver, tmp_path):
    webhook = webhooks.add(owner, receiver.url, EVERY_EVENT)
    old = webhooks.send_test(owner, webhook.pk)
    call_command("backup", path := tmp_path / "library.backup")
    execute(EMPTY)
    assert "paused until an owner resumes them, from the Team page: 1." in restore(path)
    new = webhooks.send_test(owner, webhook.pk)
    send_all_that_is_due()
    assert receiver.connections == 0

    for step in (
        lambda: webhooks.change(owner, webhook.pk, paused=False),
        lambda: webhooks.retry(owner, webhook.pk),
    ):
        step()
        send_all_that_is_due()
    assert [message.id for message in receiver.heard] == [str(new.pk), str(old.pk)]
