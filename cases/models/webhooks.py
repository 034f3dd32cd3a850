"""Where a team's events are sent, and how far each has come."""

from urllib.parse import urlsplit
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models.functions import Now
from django.urls import reverse

from accounts.models import Team, User


class EventType(models.TextChoices):
    CASE_READY = "case.ready", "A case is ready"
    CASE_FAILED = "case.failed", "A case has failed"
    CASE_CHANGED = "case.changed", "A case has changed"
    CASE_DELETED = "case.deleted", "A case is deleted"
    ALERT_RAISED = "alert.raised", "An alert is raised"
    TEST = "webhook.test", "A test"


class Webhook(models.Model):
    class Pause(models.TextChoices):
        OWNER = "owner", "An owner paused it."
        GONE = "gone", "The receiver answered 410 Gone."
        FAILING = "failing", "Every try failed for three days."
        RESTORED = "restored", "It came back with a backup, and may have been removed or changed since."

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="webhooks")
    url = models.TextField()
    events = ArrayField(models.CharField(choices=EventType))
    secret = models.TextField(help_text="Not hashed, since every delivery is signed with it.")
    created_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    paused_because = models.CharField(choices=Pause, null=True, help_text="Its events wait meanwhile.")
    failing_since = models.DateTimeField(null=True, help_text="The first failure since the last success.")
    free_at = models.DateTimeField(db_default=Now(), help_text="Until then it is being sent to, or resting.")

    def __str__(self) -> str:
        """Only its host, since the rest of an address may hold the receiver's own secret."""
        return urlsplit(self.url).netloc

    def get_absolute_url(self) -> str:
        return reverse("webhook", args=[self.pk])


class Delivery(models.Model):
    """One event for one webhook. The row is in the queue while it waits, and in the log after that."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # With a constraint, removing a webhook could make a change to a case wait, or fail as it commits.
    # A row that such a race leaves behind is never sent, and goes when the log is trimmed.
    webhook = models.ForeignKey(
        Webhook, on_delete=models.CASCADE, related_name="deliveries", db_constraint=False, db_index=False
    )
    type = models.CharField(choices=EventType)
    case_id = models.UUIDField(null=True, db_index=True, help_text="Not a key: the case may be gone.")
    data = models.JSONField(encoder=DjangoJSONEncoder)
    created_at = models.DateTimeField(db_default=Now(), db_index=True)
    status = models.CharField(choices=Status, default=Status.WAITING)
    due_at = models.DateTimeField(db_default=Now(), null=True, help_text="Null unless it is waiting.")
    attempts = models.SmallIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True)
    response_status = models.SmallIntegerField(null=True, help_text="Of the last attempt.")
    error = models.TextField(null=True, help_text="Why the last attempt failed, in words for the user.")

    class Meta:
        indexes = (
            models.Index(fields=["webhook", "-created_at"], name="delivery_newest_first"),
            models.Index(
                fields=["webhook", "due_at"], condition=models.Q(due_at__isnull=False), name="delivery_order"
            ),
        )

    def __str__(self) -> str:
        return f"delivery {self.pk}"
