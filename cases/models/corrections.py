from django.db import models
from django.db.models.functions import Now

from cases.models.cases import Case
from cases.overlay.changes import CHANGE, SignedChange


class Correction(models.Model):
    """A line of a case's history. It holds names, not users, so that it reads the same for ever."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="corrections", db_index=False)
    number = models.IntegerField(help_text="Counts from 1 within its case.")
    change = models.JSONField(help_text="See `overlay.changes`.")
    summary = models.TextField(help_text="What was done, in a sentence.")
    made_by = models.TextField()
    made_at = models.DateTimeField(db_default=Now())
    undone_by = models.TextField(null=True)
    undone_at = models.DateTimeField(null=True, help_text="The same for all that one undo took.")
    redone_by = models.TextField(null=True)
    redone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["case", "number"], name="one_correction_per_number"),)

    def __str__(self) -> str:
        return f"correction {self.number} of {self.case_id}"

    def signed(self) -> SignedChange:
        change = CHANGE.validate_python(self.change)
        return SignedChange(self.number, change, self.summary, self.made_by, self.made_at.date())


class ReservedId(models.Model):
    """An entity id that the models' present analysis does not use: its entity has gone, or was added."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="reserved_ids", db_index=False)
    entity = models.IntegerField()
    name = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["case", "entity"], name="one_entity_per_id"),)

    def __str__(self) -> str:
        return f"entity {self.entity} of {self.case_id}"
