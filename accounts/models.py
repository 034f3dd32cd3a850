from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower, Now
from django.utils import timezone
from knox.models import AuthToken


class Team(models.Model):
    """Who owns a case. Nobody outside the team can learn that the case exists."""

    name = models.CharField(max_length=150)
    created_at = models.DateTimeField(auto_now_add=True)
    requires_two_step = models.BooleanField(db_default=False, default=False)
    is_being_reindexed = models.BooleanField(db_default=False, default=False, help_text="After an upgrade.")

    class Meta:
        constraints = (models.UniqueConstraint(Lower("name"), name="one_team_per_name"),)

    def __str__(self) -> str:
        return self.name


class User(AbstractUser):
    """A removed member is inactive, never deleted, so that their work keeps their name."""

    team = models.ForeignKey(Team, on_delete=models.PROTECT, related_name="members")
    is_owner = models.BooleanField(default=False, help_text="A team's first member owns it.")
    is_read_only = models.BooleanField(db_default=False, default=False)

    token_in_use: "Token | None" = None  # during an API call

    class Meta(AbstractUser.Meta):
        constraints = (
            models.CheckConstraint(
                condition=~models.Q(is_owner=True, is_read_only=True), name="an_owner_can_write"
            ),
        )

    @property
    def can_write(self) -> bool:
        return not self.is_read_only

    @property
    def role(self) -> str:
        return "owner" if self.is_owner else "read-only member" if self.is_read_only else "member"


class Token(AuthToken):  # type: ignore[misc]  # knox has no types
    """Knox's row holds the hash, the user and the dates. This adds what a person needs to manage it."""

    USUAL_DAYS, MOST_DAYS = 365, 730

    id = models.UUIDField(default=uuid4, unique=True, editable=False)
    name = models.CharField(max_length=80)
    read_only = models.BooleanField()
    last_used = models.DateTimeField(null=True)

    @property
    def starts_with(self) -> str:
        return str(self.token_key[:6])

    @property
    def has_expired(self) -> bool:
        """One made by 0.2.0 or earlier has no expiry."""
        return self.expiry is not None and self.expiry <= timezone.now()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.starts_with})"


class RecoveryCode(models.Model):
    """Takes the place of an authenticator's code, once. The authenticator is django-otp's `TOTPDevice`."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="SHA-256 of the code.")
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="recovery_codes")

    def __str__(self) -> str:
        return f"Recovery code of user {self.user_id}"


class ProviderAccount(models.Model):
    """The account at an OpenID Connect provider with which a user can sign in."""

    user = models.OneToOneField(
        User, primary_key=True, on_delete=models.CASCADE, related_name="provider_account"
    )
    issuer = models.TextField()
    subject = models.TextField()
    label = models.TextField(blank=True, help_text="Its email address or name when it was connected.")
    connected_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["issuer", "subject"], name="one_user_per_account"),)

    def __str__(self) -> str:
        return f"Provider account of user {self.user_id}"


class Link(models.Model):
    """Lets whoever holds its code choose a password, once. Using or withdrawing it deletes it."""

    class Purpose(models.TextChoices):
        JOIN = "join", "Invitation"
        RESET = "reset", "Password reset"
        REJOIN = "rejoin", "Invitation back"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    digest = models.CharField(max_length=64, unique=True, help_text="SHA-256 of the code.")
    purpose = models.CharField(max_length=10, choices=Purpose)
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="links")
    member = models.OneToOneField(
        User, null=True, on_delete=models.CASCADE, related_name="+", help_text="None until they join."
    )
    note = models.CharField(max_length=80, blank=True, help_text="Whom an invitation is meant for.")
    is_read_only = models.BooleanField(db_default=False, default=False, help_text="The role that it offers.")
    made_by = models.ForeignKey(
        User, null=True, on_delete=models.CASCADE, related_name="+", help_text="None for the command line."
    )
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link {self.pk}"


class Event(models.Model):
    """A line of the audit log, written by `audit.record`. A trigger refuses to change or delete one.

    It points at no user or case, because it must outlast them. Its id is no serial number, since the gaps
    would show how busy other teams are."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    team = models.ForeignKey(Team, on_delete=models.PROTECT, db_index=False, related_name="events")
    at = models.DateTimeField(db_default=Now())
    actor = models.TextField(blank=True, help_text="A username. Empty for a command on the server.")
    token = models.TextField(blank=True, help_text="Its label, if the actor used one.")
    action = models.TextField(help_text="The code of an `audit.Action`.")
    subject_type = models.TextField(blank=True, help_text="A model's label.")
    subject_id = models.TextField(blank=True)
    detail = models.TextField(blank=True)

    class Meta:
        indexes = (
            models.Index(fields=["team", "at"], name="event_order"),
            models.Index(fields=["team", "actor"], name="event_actor"),
            models.Index(fields=["team", "action"], name="event_action"),
            models.Index(fields=["subject_id"], name="event_subject"),
        )

    def __str__(self) -> str:
        return f"Event {self.pk}"


class FormAnswer(models.Model):
    """The answer to the last form that one page sent. See `resending`."""

    page = models.CharField(max_length=64, primary_key=True, help_text="SHA-256 of the page's CSRF token.")
    encrypted = models.TextField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Answer to {self.page}"
