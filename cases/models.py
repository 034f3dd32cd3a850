import uuid

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models
from django.db.models.functions import Now
from django.urls import reverse

from accounts.models import Team, User

# Unknown facts are NULL here, as they are null in the JSON.
# ruff: noqa: DJ001


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


PENDING = (Status.QUEUED, Status.RUNNING)


class Worked(models.Model):
    """Something that a job produces, and how far that has come."""

    status = models.CharField(choices=Status, default=Status.QUEUED)
    error = models.TextField(null=True, help_text="Why it failed, in words for the user.")
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        abstract = True

    @property
    def is_pending(self) -> bool:
        return self.status in PENDING


class StoredFile(models.Model):
    """Bytes kept in Postgres, in chunks so that no process need hold them whole."""

    size = models.BigIntegerField()
    is_pdf = models.BooleanField()

    def __str__(self) -> str:
        return f"file {self.pk}"


class Chunk(models.Model):
    file = models.ForeignKey(StoredFile, on_delete=models.CASCADE, related_name="chunks", db_index=False)
    position = models.IntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["file", "position"], name="one_chunk_per_position"),)

    def __str__(self) -> str:
        return f"chunk {self.position} of file {self.file_id}"


class Case(Worked):
    """One uploaded opinion. Analysing it again replaces its analysis and keeps its id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.PROTECT, db_index=False)
    uploaded_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL)
    created_at = models.DateTimeField(auto_now_add=True)
    filename = models.TextField()
    sha256 = models.CharField(max_length=64)
    original = models.OneToOneField(StoredFile, on_delete=models.PROTECT)

    analysis = models.JSONField(null=True, help_text="The `Analysis`, less its paragraphs.")
    critical_status = models.CharField(
        choices=Status, null=True, help_text="Of the key sentences, which follow an English analysis."
    )
    critical_error = models.TextField(null=True, help_text="Why they failed, in words for the user.")

    # Copied from the analysis, for lists and searches.
    language = models.TextField(null=True)
    model_version = models.TextField(null=True)
    title = models.TextField(null=True)
    court = models.TextField(null=True)
    date = models.DateField(null=True)
    docket = models.TextField(null=True)
    citation = models.TextField(null=True)
    outcome = models.TextField(null=True)
    winner = models.TextField(null=True)
    needs_review = models.BooleanField(default=False)
    heading_search = SearchVectorField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["team", "sha256"], name="one_case_per_team_and_file"),)
        indexes = (
            models.Index(fields=["team", "-created_at"], name="case_newest_first"),
            GinIndex(fields=["heading_search"], name="case_heading_search"),
        )

    def __str__(self) -> str:
        return self.title or self.filename

    def get_absolute_url(self) -> str:
        return reverse("case", args=[self.pk])

    @property
    def is_critical_pending(self) -> bool:
        return self.critical_status in PENDING


class Paragraph(models.Model):
    """A row each, because a search vector keeps word positions only as far as 16,383."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="paragraphs", db_index=False)
    position = models.IntegerField()
    text = models.TextField()
    details = models.JSONField(help_text="The `AnalysedParagraph`, less its text.")
    search = SearchVectorField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["case", "position"], name="one_paragraph_per_place"),)
        indexes = (GinIndex(fields=["search"], name="paragraph_search"),)

    def __str__(self) -> str:
        return f"paragraph {self.position} of {self.case_id}"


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


class Comparison(Worked):
    """What each of the paper's four models makes of a case."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    entities = models.JSONField(null=True, help_text="Each model's entities, by the model's name.")

    def __str__(self) -> str:
        return f"comparison of {self.case_id}"


class Upload(models.Model):
    """Files that were sent together, and share a progress list."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.PROTECT)
    uploaded_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"upload {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.pk])


class UploadItem(Worked):
    """One file of an upload. Its own status is that of taking the file in: `done` once it is a case,
    `failed` if it was refused. A bundle (a ZIP or JSONL file) gives way to an item for each entry."""

    upload = models.ForeignKey(Upload, on_delete=models.CASCADE, related_name="items")
    filename = models.TextField()
    case = models.ForeignKey(Case, null=True, on_delete=models.CASCADE)
    is_duplicate = models.BooleanField(default=False)
    bundle = models.OneToOneField(StoredFile, null=True, on_delete=models.SET_NULL)
    entries_unpacked = models.IntegerField(default=0)

    def __str__(self) -> str:
        return self.filename

    @property
    def progress(self) -> Worked:
        return self.case or self


class Job(models.Model):
    """Work still to do. The row goes in the transaction that stores its result."""

    class Kind(models.TextChoices):
        ANALYSE = "analyse"
        CRITICAL = "critical"
        COMPARE = "compare"
        UNPACK = "unpack"

    class Priority(models.IntegerChoices):
        WAITED_FOR = 0
        AFTER_WAITED_FOR = 1
        BULK = 2
        AFTER_BULK = 3

    kind = models.CharField(choices=Kind)
    case = models.ForeignKey(Case, null=True, on_delete=models.CASCADE, db_index=False)
    item = models.OneToOneField(UploadItem, null=True, on_delete=models.CASCADE)
    priority = models.SmallIntegerField(choices=Priority)
    attempts = models.SmallIntegerField(default=0)
    free_at = models.DateTimeField(db_default=Now(), help_text="Its worker keeps moving this forward.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["case", "kind"], name="one_job_per_case_and_kind"),)
        indexes = (models.Index(fields=["priority", "id"], name="job_order"),)

    def __str__(self) -> str:
        return f"{self.kind} job {self.pk}"
