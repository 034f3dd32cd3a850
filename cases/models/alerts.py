import uuid
from datetime import datetime, timedelta

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.urls import reverse

from accounts.models import Team, User
from cases.models.cases import Case


class Watch(models.Model):
    """Names, or a search of the library, that a team follows. It has one or the other."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="+")
    title = models.TextField(blank=True, help_text="The user's own, if any.")
    names = ArrayField(models.TextField(), default=list, help_text="The entries of a conflict check.")
    added_later = models.JSONField(default=dict, help_text="When each name that an edit brought was added.")
    parties_only = models.BooleanField(default=False, help_text="Of the names: no weaker match counts.")
    filters = models.JSONField(default=dict, help_text="The library's, as in a query string.")
    subjects = models.JSONField(default=dict, help_text="For each filter that is an id, whom it names.")
    created_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "watches"

    def __str__(self) -> str:
        return f"watch {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("watch", args=[self.pk])

    def watched_since(self, name: str) -> datetime:
        return datetime.fromisoformat(added) if (added := self.added_later.get(name)) else self.created_at


class Cause(models.TextChoices):
    NEW = "new", "New case"
    CORRECTED = "corrected", "Corrected case"
    RESTORED = "restored", "Restored case"
    REVISED = "revised", "Newly matches"  # after a new analysis, a merge of parties, or the like


class CaseNews(models.Model):
    """That a case came or changed while its team had watches, and whether they have yet seen it so."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True, related_name="news")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    cause = models.TextField(choices=Cause)
    happened_at = models.DateTimeField(null=True, help_text="It is no news to a watch that was made later.")
    import_id = models.UUIDField(null=True, help_text="The same for the cases of one bulk import.")
    unchecked_since = models.DateTimeField(null=True, help_text="Its latest change, until that is checked.")
    taken_until = models.DateTimeField(null=True, help_text="Other workers leave it alone until then.")

    class Meta:
        verbose_name_plural = "case news"
        indexes = (
            models.Index(fields=["team", "happened_at"], name="news_in_order"),
            models.Index(
                fields=["team", "unchecked_since"],
                condition=Q(unchecked_since__isnull=False),
                name="news_unchecked",
            ),
        )

    def __str__(self) -> str:
        return f"news of {self.case_id}"


class Alert(models.Model):
    """A case that matches a watch. What it says is kept up to date as the case changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    watch = models.ForeignKey(Watch, on_delete=models.CASCADE, related_name="alerts")
    case = models.ForeignKey(Case, on_delete=models.CASCADE, db_index=False, related_name="alerts")
    cause = models.TextField(choices=Cause)
    import_id = models.UUIDField(null=True, help_text="The alerts of one bulk import are shown as one.")
    raised_at = models.DateTimeField()
    name = models.TextField(help_text="That of its best match, or of the last that it had.")
    matches = models.JSONField(help_text="Each `Match`, the best first. Empty if the case has none now.")
    known_parties = ArrayField(models.TextField(), help_text="The watched names that it has told of as such.")
    read_by = ArrayField(models.BigIntegerField(), default=list, help_text="Users' ids. See also `Inbox`.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["case", "watch"], name="one_alert_per_case_and_watch"),
        )
        indexes = (models.Index(fields=["team", "-raised_at"], name="alert_newest_first"),)

    def __str__(self) -> str:
        return f"alert {self.pk}"

    @property
    def best(self) -> dict[str, object] | None:
        return self.matches[0] if self.matches else None


class Inbox(models.Model):
    """How far one member has read the team's alerts, and their email digest."""

    class Frequency(models.TextChoices):
        NEVER = "never", "Never"
        HOURLY = "hourly", "At most once an hour"
        DAILY = "daily", "At most once a day"

    user = models.OneToOneField(User, on_delete=models.CASCADE, primary_key=True, related_name="+")
    read_to = models.DateTimeField(null=True, help_text="Every alert until then is read.")
    frequency = models.TextField(choices=Frequency, default=Frequency.NEVER)
    email = models.EmailField(blank=True)
    is_confirmed = models.BooleanField(default=False, help_text="The member has had mail at that address.")
    mailed_to = models.DateTimeField(null=True, help_text="No alert until then is mailed again.")
    quiet_until = models.DateTimeField(null=True, help_text="No digest is sent before then.")

    class Meta:
        verbose_name_plural = "inboxes"

    def __str__(self) -> str:
        return f"inbox of user {self.pk}"

    @property
    def interval(self) -> timedelta:
        return timedelta(hours=1 if self.frequency == self.Frequency.HOURLY else 24)
