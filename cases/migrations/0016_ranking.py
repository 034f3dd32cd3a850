"""The indexes of ranking, proximity and roots. `reindex` fills them from the stored analyses."""

import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
from django.db import migrations, models

# As in `cases_with_choices`, Postgres would otherwise read the whole table for each term.
FUNCTION = """
CREATE FUNCTION cases_with_ranking_terms(wanted bigint[]) RETURNS TABLE (holders bytea)
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off
AS $$
    SELECT (SELECT string_agg(uuid_send(case_id), '') FROM cases_rankingterms WHERE terms @> ARRAY[term])
    FROM unnest(wanted) WITH ORDINALITY asked(term, number) ORDER BY number
$$
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_form_answers"),
        ("cases", "0015_warnings"),
    ]

    operations = [
        migrations.CreateModel(
            name="WordPlaces",
            fields=[
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="cases.case",
                    ),
                ),
                ("entries", models.BinaryField()),
                (
                    "offsets",
                    django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField(), size=None),
                ),
                ("length", models.IntegerField(help_text="In positions.")),
                (
                    "lead",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(),
                        help_text="The positions at which the lead opinion starts and stops.",
                        size=None,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LibraryWord",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "team", "spelling", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("spelling", models.TextField(db_collation="C")),
                (
                    "case",
                    models.ForeignKey(
                        help_text="One of those that hold it.",
                        on_delete=django.db.models.deletion.CASCADE,
                        to="cases.case",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="accounts.team",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RankingTerms",
            fields=[
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="cases.case",
                    ),
                ),
                (
                    "terms",
                    django.contrib.postgres.fields.ArrayField(base_field=models.BigIntegerField(), size=None),
                ),
                (
                    "names",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        help_text="As its caption and its parties give them.",
                        size=None,
                    ),
                ),
            ],
            options={
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(
                        fastupdate=False, fields=["terms"], name="ranking_terms"
                    )
                ],
            },
        ),
        migrations.RunSQL(
            "ALTER TABLE cases_wordplaces ALTER entries SET STORAGE EXTERNAL, ALTER entries SET STATISTICS 0",
            migrations.RunSQL.noop,
        ),
        migrations.RunSQL([FUNCTION], "DROP FUNCTION cases_with_ranking_terms"),
    ]
