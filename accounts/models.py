from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower


class Team(models.Model):
    """Who owns a case. Nobody outside the team can learn that the case exists."""

    name = models.CharField(max_length=150)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(Lower("name"), name="one_team_per_name"),)

    def __str__(self) -> str:
        return self.name


class User(AbstractUser):
    team = models.ForeignKey(Team, on_delete=models.PROTECT, related_name="members")
    is_owner = models.BooleanField(default=False, help_text="A team's first member owns it.")
