from django.db import models

from accounts.models import Team


class Tombstone(models.Model):
    """All that is left of a purged case."""

    id = models.UUIDField(primary_key=True)
    team = models.ForeignKey(Team, on_delete=models.PROTECT, db_index=False)
    external_id = models.TextField(null=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = (models.Index(fields=["team", "updated_at"], name="tombstone_order"),)

    def __str__(self) -> str:
        return f"tombstone of {self.pk}"
