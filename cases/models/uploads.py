import uuid

from django.db import models
from django.urls import reverse

from accounts.models import Team, User
from cases.models.cases import Case
from cases.models.files import StoredFile
from cases.models.progress import Worked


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

    def listed_items(self) -> "models.QuerySet[UploadItem]":
        return self.items.select_related("case").defer("case__analysis").order_by("id")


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
