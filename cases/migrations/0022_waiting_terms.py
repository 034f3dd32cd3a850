"""Lets the full-text index file many cases' terms together. The index is not rebuilt."""

from django.contrib.postgres.indexes import GinIndex
from django.db import migrations

INDEX = GinIndex(fields=["terms"], name="search_text_terms", fastupdate=True, gin_pending_list_limit=16_384)


class Migration(migrations.Migration):
    dependencies = [("cases", "0021_tallies")]

    operations = [
        migrations.RunSQL(
            "ALTER INDEX search_text_terms SET (fastupdate = on, gin_pending_list_limit = 16384)",
            """
            ALTER INDEX search_text_terms SET (fastupdate = off), RESET (gin_pending_list_limit);
            SELECT gin_clean_pending_list('search_text_terms')
            """,
            state_operations=[
                migrations.RemoveIndex("searchtext", "search_text_terms"),
                migrations.AddIndex("searchtext", INDEX),
            ],
        )
    ]
