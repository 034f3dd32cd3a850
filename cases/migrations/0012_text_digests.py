"""Lets a text that is stored already be known again with other line ends."""

from typing import Any

from django.db import migrations

from cases import files


def add_digests(apps: Any, schema_editor: object) -> None:
    stored = apps.get_model("cases", "StoredFile").objects
    for file in stored.filter(is_pdf=False, case__isnull=False).iterator():
        chunks = file.chunks.order_by("position").values_list("data", flat=True)
        stored.filter(pk=file.pk).update(text_digest=files.text_digest(map(bytes, chunks)))


class Migration(migrations.Migration):
    dependencies = [("cases", "0011_integrations")]

    operations = [migrations.RunPython(add_digests, migrations.RunPython.noop)]
