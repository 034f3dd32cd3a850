import datetime
import uuid

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce

from accounts.models import Team, User
from cases.models.files import StoredFile
from cases.models.progress import PENDING, Status, Worked
from legalsite.addresses import address_of
from nlp.lexicon.dates import DecisionDate

# Whichever way cases are sorted by date, those without one come last.
DATE_OR_EARLIEST = Coalesce("date", datetime.date.min)
DATE_OR_LATEST = Coalesce("date", datetime.date.max)

_IN_LIBRARY = Q(deleted_at=None)


class Case(Worked):
    """One uploaded opinion. Analysing it again replaces its analysis and keeps its id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.PROTECT, db_index=False)
    uploaded_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL)
    created_at = models.DateTimeField(auto_now_add=True)
    filename = models.TextField()
    sha256 = models.CharField(max_length=64)
    original = models.OneToOneField(StoredFile, on_delete=models.PROTECT)
    external_ids = ArrayField(models.TextField(), default=list, help_text="What other systems call it.")
    deleted_at = models.DateTimeField(null=True, help_text="When it was put in the trash.")
    deleted_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    merged_into = models.ForeignKey(
        "self", null=True, on_delete=models.SET_NULL, related_name="+", help_text="Only in the trash."
    )

    analysis = models.JSONField(null=True, help_text="The `Analysis`, less its paragraphs.")
    critical_status = models.CharField(
        choices=Status, null=True, help_text="Of the key sentences, which follow an English analysis."
    )
    critical_error = models.TextField(null=True, help_text="Why they failed, in words for the user.")

    # Copied from the corrected analysis by `publishing.publish`, for lists and searches.
    index_version = models.SmallIntegerField(default=0)
    language = models.TextField(null=True)
    model_version = models.TextField(null=True)
    title = models.TextField(null=True)
    court = models.TextField(null=True)
    court_id = models.TextField(null=True)
    court_state = models.TextField(null=True)
    date = models.DateField(null=True)
    partial_date = models.TextField(null=True, help_text="A year or a month, whose first day is `date`.")
    docket = models.TextField(null=True)
    citation = models.TextField(null=True)
    unpublished = models.BooleanField(default=False, db_default=False)
    doubtful_fields = models.JSONField(default=list, db_default=[])
    outcome = models.TextField(null=True)
    winner = models.TextField(null=True)
    needs_review = models.BooleanField(default=False)
    review_reasons = models.JSONField(default=list, db_default=[])
    review_codes = models.JSONField(default=list, db_default=[])
    revision = models.IntegerField(
        default=0, db_default=0, help_text="Counts its publications, so that a stale correction is refused."
    )

    # Kept by `index.search_rows`.
    judges = ArrayField(models.TextField(), default=list, help_text="The bench and the author.")
    counsel = ArrayField(models.TextField(), default=list)
    labels = ArrayField(models.BigIntegerField(), default=list, help_text="See `labels.index_terms`.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["team", "sha256"], name="one_case_per_team_and_file"),)
        indexes = (
            models.Index(fields=["team", "-created_at"], name="case_newest_first"),
            models.Index("team", DATE_OR_EARLIEST.desc(), "id", name="case_latest_decided"),
            models.Index("team", DATE_OR_LATEST, "id", name="case_earliest_decided"),
            models.Index(fields=["team", "status", "needs_review"], condition=_IN_LIBRARY, name="case_state"),
            GinIndex(fields=["external_ids"], name="case_external_ids", fastupdate=False),
            models.Index(fields=["team", "updated_at"], name="case_last_changed"),
            models.Index(fields=["team", "-deleted_at"], condition=~_IN_LIBRARY, name="case_in_trash"),
            models.Index(
                fields=["index_version", "team", "deleted_at"],
                condition=Q(status="done"),
                name="case_outdated",
            ),
            GinIndex(fields=["labels"], name="case_labels", fastupdate=False),
        )

    def __str__(self) -> str:
        return self.title or self.filename

    @property
    def external_id(self) -> str | None:
        return next(iter(self.external_ids), None)

    @property
    def iso_date(self) -> str | None:
        return self.partial_date or (self.date.isoformat() if self.date else None)

    @property
    def short_date(self) -> str | None:
        return self.iso_date and DecisionDate.of(self.iso_date).written(is_short=True)

    def get_absolute_url(self) -> str:
        return address_of("case", self.pk)

    @property
    def is_critical_pending(self) -> bool:
        return self.critical_status in PENDING


class Paragraph(models.Model):
    """A row each, so that a snippet reads one paragraph and not the whole opinion."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="paragraphs", db_index=False)
    position = models.IntegerField()
    text = models.TextField()
    details = models.JSONField(help_text="The `AnalysedParagraph`, less its text.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["case", "position"], name="one_paragraph_per_place"),)

    def __str__(self) -> str:
        return f"paragraph {self.position} of {self.case_id}"


class Comparison(Worked):
    """What each of the paper's four models makes of a case."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    entities = models.JSONField(null=True, help_text="Each model's entities, by the model's name.")

    def __str__(self) -> str:
        return f"comparison of {self.case_id}"
