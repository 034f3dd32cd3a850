"""What a team keeps for a piece of work. The rows hold names, not users, so that they read the same for ever.

Every word that came from a case is in a row that points to that case, so deleting the case deletes it."""

import uuid

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from accounts.models import Team
from cases.models.cases import Case


class Matter(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="+", db_index=False)
    name = models.TextField()
    note = models.TextField(blank=True)
    created_by = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True, help_text="When a user last changed it or its contents.")

    class Meta:
        constraints = (models.UniqueConstraint("team", Lower("name"), name="one_matter_per_name"),)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("matter", args=[self.pk])


class _Saved(models.Model):
    note = models.TextField(blank=True)
    saved_by = models.TextField()
    saved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class SavedCase(_Saved):
    """The case of every saved passage has one."""

    matter = models.ForeignKey(Matter, on_delete=models.CASCADE, related_name="saved_cases", db_index=False)
    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="saved_in")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["matter", "case"], name="one_row_per_saved_case"),)

    def __str__(self) -> str:
        return f"{self.case_id} in {self.matter_id}"


class SavedPassage(_Saved):
    """It has no offsets, because a new analysis may read the file into other paragraphs."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    matter = models.ForeignKey(Matter, on_delete=models.CASCADE, related_name="passages")
    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="saved_passages")
    position = models.IntegerField(help_text="Orders a matter's passages. There may be gaps.")
    ends = models.JSONField(help_text="A `Quote` of its first character, and one of its last.")
    as_saved = models.JSONField(help_text="Its `CitationParts`, less all that names another case.")

    class Meta:
        ordering = ("position",)

    def __str__(self) -> str:
        return f"passage {self.pk}"


class SavedCheck(models.Model):
    """A conflict check as it stood. See `matters.checks`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    matter = models.ForeignKey(Matter, on_delete=models.CASCADE, related_name="checks")
    checked_by = models.TextField()
    checked_at = models.DateTimeField()
    coverage = models.JSONField()
    names = models.JSONField(help_text="The entries, as they were pasted.")
    counts = models.JSONField(help_text="For each name and kind of hit, how many were found and listed.")

    class Meta:
        ordering = ("-checked_at",)

    def __str__(self) -> str:
        return f"conflict check {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("matter-check", args=[self.matter_id, self.pk])


class SavedHits(models.Model):
    """What a saved check found in one case."""

    saved_check = models.ForeignKey(SavedCheck, on_delete=models.CASCADE, related_name="found")
    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="+")
    facts = models.JSONField(encoder=DjangoJSONEncoder, help_text="The case's title and so on, at the time.")
    hits = models.JSONField(encoder=DjangoJSONEncoder)

    def __str__(self) -> str:
        return f"hits of {self.saved_check_id} in {self.case_id}"
