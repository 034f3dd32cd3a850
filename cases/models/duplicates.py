from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from accounts.models import Team
from cases.models.cases import Case


class Fingerprint(models.Model):
    """The index of the wording of cases outside the trash. See `index.likeness`."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    words = models.IntegerField(help_text="How many the text has.")
    sketch = ArrayField(models.BigIntegerField())
    bands = ArrayField(models.BigIntegerField())

    class Meta:
        indexes = (GinIndex(fields=["bands"], name="fingerprint_bands", fastupdate=False),)

    def __str__(self) -> str:
        return f"fingerprint of {self.case_id}"


class DuplicatePair(models.Model):
    """Two cases that seem to be one decision. It is an index row, until a user says that they are not."""

    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="+")
    earlier = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="+", db_index=False)
    later = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="+")
    is_dismissed = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["earlier", "later"], name="one_row_per_pair"),)

    def __str__(self) -> str:
        return f"{self.earlier_id} and {self.later_id}"

    @property
    def cases(self) -> tuple[Case, Case]:
        return self.earlier, self.later
