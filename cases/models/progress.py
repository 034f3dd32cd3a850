from django.db import models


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
