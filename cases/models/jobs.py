from django.db import models
from django.db.models.functions import Now

from cases.models.cases import Case
from cases.models.uploads import UploadItem


class Job(models.Model):
    """Work still to do. The row goes in the transaction that stores its result."""

    class Kind(models.TextChoices):
        ANALYSE = "analyse"
        REANALYSE = "reanalyse"
        REINDEX = "reindex"
        CRITICAL = "critical"
        COMPARE = "compare"
        UNPACK = "unpack"

    class Priority(models.IntegerChoices):
        WAITED_FOR = 0
        AFTER_WAITED_FOR = 1
        BULK = 2
        AFTER_BULK = 3
        WHEN_IDLE = 4

    kind = models.CharField(choices=Kind)
    case = models.ForeignKey(Case, null=True, on_delete=models.CASCADE, db_index=False)
    item = models.OneToOneField(UploadItem, null=True, on_delete=models.CASCADE)
    priority = models.SmallIntegerField(choices=Priority)
    holder = models.TextField(default="", db_default="", help_text="The process that has taken it.")
    free_at = models.DateTimeField(db_default=Now(), help_text="Its holder keeps moving this forward.")
    attempts = models.SmallIntegerField(default=0, help_text="Times taken and not handed back.")
    crashes = models.SmallIntegerField(
        default=0, db_default=0, help_text="Times that its process died or hung, while the worker lived."
    )
    is_slow = models.BooleanField(
        default=False, db_default=False, help_text="It proved too long to pass another."
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=["case", "kind"], name="one_job_per_case_and_kind"),)
        indexes = (models.Index(fields=["priority", "id"], name="job_order"),)

    def __str__(self) -> str:
        return f"{self.kind} job {self.pk}" + (f" of case {self.case_id}" if self.case_id else "")
