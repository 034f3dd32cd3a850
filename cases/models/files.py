from django.db import models


class StoredFile(models.Model):
    """Bytes kept in Postgres, in chunks so that no process need hold them whole."""

    size = models.BigIntegerField()
    is_pdf = models.BooleanField()
    text_digest = models.CharField(
        max_length=64, null=True, db_index=True, help_text="See `files.text_digest`."
    )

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
