"""What a program in sync with a library must still be told of, though the cases are gone."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from accounts.models import Team


class Tombstone(models.Model):
    """All that is left of a purged case."""

    id = models.UUIDField(primary_key=True)
    team = models.ForeignKey(Team, on_delete=models.PROTECT, db_index=False)
    external_ids = ArrayField(models.TextField(), default=list)
    merged_into = models.ForeignKey("Case", null=True, on_delete=models.SET_NULL, related_name="+")
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = (models.Index(fields=["team", "updated_at"], name="tombstone_order"),)

    def __str__(self) -> str:
        return f"tombstone of {self.pk}"


class Restoration(models.Model):
    """A backup was restored, so whatever changed between these times is lost. `backups.load` writes it."""

    restored_at = models.DateTimeField(primary_key=True)
    last_change = models.DateTimeField(help_text="The latest that the backup held.")

    def __str__(self) -> str:
        return f"restoration at {self.restored_at}"
