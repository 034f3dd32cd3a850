"""Lets a text that is stored already be known again with other line ends.

A case that has been analysed gets its digest when it is next published, so the site need not wait for those.
"""

from typing import Any

from django.db import migrations

from cases import files


def add_digests(apps: Any, schema_editor: object) -> None:
    stored = apps.get_model("cases", "StoredFile").objects
    for file in stored.filter(is_pdf=False, case__isnull=False, case__analysis__isnull=True).iterator():
        chunks = file.chunks.order_by("position").values_list("data", flat=True)
        stored.filter(pk=file.pk).update(text_digest=files.text_digest(map(bytes, chunks)))


class Migration(migrations.Migration):
    dependencies = [("cases", "0011_integrations")]

    operations = [migrations.RunPython(add_digests, migrations.RunPython.noop)]
