from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from knox.models import AuthToken


class Team(models.Model):
    """Who owns a case. Nobody outside the team can learn that the case exists."""

    name = models.CharField(max_length=150)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(Lower("name"), name="one_team_per_name"),)

    def __str__(self) -> str:
        return self.name


class User(AbstractUser):
    """A removed member is inactive, never deleted, so that their work keeps their name."""

    team = models.ForeignKey(Team, on_delete=models.PROTECT, related_name="members")
    is_owner = models.BooleanField(default=False, help_text="A team's first member owns it.")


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
    made_by = models.ForeignKey(
        User, null=True, on_delete=models.CASCADE, related_name="+", help_text="None for the command line."
    )
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link {self.pk}"


class FormAnswer(models.Model):
    """The answer to the last form that one page sent. See `resending`."""

    page = models.CharField(max_length=64, primary_key=True, help_text="SHA-256 of the page's CSRF token.")
    encrypted = models.TextField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Answer to {self.page}"
