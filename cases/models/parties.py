from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from cases.models.cases import Case


class Party(models.Model):
    """The index of who was on which side. Rebuilt from the analysis, so nothing may point at a row."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="parties")
    name = models.TextField()
    side = models.TextField()
    role = models.TextField(null=True)
    uncertain = models.BooleanField()
    terms = ArrayField(models.TextField(), help_text="See `names.index_terms`.")

    class Meta:
        ordering = ("id",)
        indexes = (GinIndex(fields=["terms"], name="party_terms"),)

    def __str__(self) -> str:
        return self.name
