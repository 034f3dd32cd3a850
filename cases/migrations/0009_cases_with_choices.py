"""Lets a search of the text accept any one of several terms, and names be looked up in bulk."""

from django.contrib.postgres.indexes import GinIndex
from django.db import migrations

# Postgres takes a table of thousands of terms a row for a small one, and would read it all.
NEW = """
CREATE FUNCTION cases_with_choices(choices text[]) RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET jit = off
AS $$ BEGIN
    RETURN QUERY EXECUTE 'SELECT case_id FROM cases_searchtext WHERE ' || (
        SELECT string_agg('terms && ' || quote_literal(choice), ' AND ') FROM unnest(choices) choice
    );
END $$
"""
OLD = """
CREATE FUNCTION cases_with_terms(wanted bigint[]) RETURNS SETOF uuid
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off
AS 'SELECT case_id FROM cases_searchtext WHERE terms @> wanted'
"""


class Migration(migrations.Migration):
    dependencies = [("cases", "0008_partial_date")]

    operations = [
        migrations.RunSQL([NEW], "DROP FUNCTION cases_with_choices"),
        migrations.RunSQL("DROP FUNCTION cases_with_terms", OLD),
        # With fast updates, each of a conflict check's look-ups would read the list of terms added lately.
        migrations.RunSQL(
            "ALTER INDEX non_party_terms SET (fastupdate = off); SELECT gin_clean_pending_list('non_party_terms')",
            "ALTER INDEX non_party_terms RESET (fastupdate)",
            state_operations=[
                migrations.RemoveIndex("nonparty", "non_party_terms"),
                migrations.AddIndex(
                    "nonparty", GinIndex(fields=["terms"], name="non_party_terms", fastupdate=False)
                ),
            ],
        ),
    ]
