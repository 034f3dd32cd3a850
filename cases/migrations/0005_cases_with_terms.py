"""Postgres takes a table of thousands of terms a row for a small one, and would read it all."""

from django.db import migrations

FUNCTION = """
CREATE FUNCTION cases_with_terms(wanted bigint[]) RETURNS SETOF uuid
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off
AS 'SELECT case_id FROM cases_wording WHERE terms @> wanted'
"""


class Migration(migrations.Migration):
    dependencies = [("cases", "0004_change_clock")]

    operations = [migrations.RunSQL(FUNCTION, "DROP FUNCTION cases_with_terms")]
