"""Renames `Wording` to `SearchText`. No row changes."""

import django.contrib.postgres.fields
from django.db import migrations, models

FUNCTION = """
CREATE OR REPLACE FUNCTION cases_with_terms(wanted bigint[]) RETURNS SETOF uuid
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off
AS 'SELECT case_id FROM {table} WHERE terms @> wanted'
"""


class Migration(migrations.Migration):
    dependencies = [("cases", "0005_cases_with_terms")]

    # The function names its table, which must exist when it is replaced, going forwards or back.
    operations = [
        migrations.RunSQL(migrations.RunSQL.noop, FUNCTION.format(table="cases_wording")),
        migrations.RenameModel("Wording", "SearchText"),
        migrations.RunSQL(FUNCTION.format(table="cases_searchtext"), migrations.RunSQL.noop),
        migrations.RenameIndex("searchtext", new_name="search_text_terms", old_name="wording_terms"),
        migrations.AlterField(
            "searchtext",
            "terms",
            django.contrib.postgres.fields.ArrayField(
                models.BigIntegerField(), help_text="See `full_text.index_terms`."
            ),
        ),
        migrations.AlterField("correction", "change", models.JSONField(help_text="See `overlay.changes`.")),
    ]
