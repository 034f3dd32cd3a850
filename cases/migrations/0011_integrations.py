"""Several external ids for a case, merged copies, and what a sync must know of a restored backup."""

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import migrations, models


def to_several_ids(model: str, **options: Any) -> migrations.RunSQL:
    """A new column, since a change of type would copy every analysis. No row is stamped as changed."""
    table = f"cases_{model}"
    return migrations.RunSQL(
        f"""
        ALTER TABLE {table} ADD external_ids text[] NOT NULL DEFAULT '{{}}', DISABLE TRIGGER stamp_change;
        UPDATE {table} SET external_ids = ARRAY[external_id], external_id = NULL WHERE external_id IS NOT NULL;
        ALTER TABLE {table} DROP external_id, ALTER external_ids DROP DEFAULT, ENABLE TRIGGER stamp_change;
        """,
        f"""
        ALTER TABLE {table} ALTER external_ids DROP NOT NULL,
            ALTER external_ids TYPE text USING external_ids[1];
        ALTER TABLE {table} RENAME external_ids TO external_id;
        """,
        state_operations=[
            migrations.RemoveField(model, "external_id"),
            migrations.AddField(
                model, "external_ids", ArrayField(models.TextField(), default=list, **options)
            ),
        ],
    )


def case_reference(on_delete: Any = models.CASCADE, **options: Any) -> Any:
    return models.ForeignKey("cases.case", on_delete=on_delete, related_name="+", **options)


class Migration(migrations.Migration):
    dependencies = [("cases", "0010_redoing"), ("accounts", "0004_form_answers")]

    operations = [
        migrations.RemoveIndex("case", "case_external_id"),
        to_several_ids("case", help_text="What other systems call it."),
        to_several_ids("tombstone"),
        migrations.AddIndex(
            "case", GinIndex(fields=["external_ids"], name="case_external_ids", fastupdate=False)
        ),
        migrations.AddField(
            "case", "merged_into", case_reference(models.SET_NULL, null=True, help_text="Only in the trash.")
        ),
        migrations.AddField("tombstone", "merged_into", case_reference(models.SET_NULL, null=True)),
        migrations.AddField(
            "storedfile",
            "text_digest",
            models.CharField(max_length=64, null=True, db_index=True, help_text="See `files.text_digest`."),
        ),
        migrations.CreateModel(
            "Fingerprint",
            [
                (
                    "case",
                    models.OneToOneField("cases.case", models.CASCADE, primary_key=True, serialize=False),
                ),
                ("words", models.IntegerField(help_text="How many the text has.")),
                ("sketch", ArrayField(models.BigIntegerField())),
                ("bands", ArrayField(models.BigIntegerField())),
            ],
            options={"indexes": [GinIndex(fields=["bands"], name="fingerprint_bands", fastupdate=False)]},
        ),
        migrations.CreateModel(
            "DuplicatePair",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("team", models.ForeignKey("accounts.team", models.CASCADE, related_name="+")),
                ("earlier", case_reference(db_index=False)),
                ("later", case_reference()),
                ("is_dismissed", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("earlier", "later"), name="one_row_per_pair")]
            },
        ),
        migrations.RunSQL(  # restoring an older backup makes this table before the migrations run
            """
            CREATE TABLE IF NOT EXISTS cases_restoration
                (restored_at timestamptz PRIMARY KEY, last_change timestamptz NOT NULL)
            """,
            "DROP TABLE cases_restoration",
            state_operations=[
                migrations.CreateModel(
                    "Restoration",
                    [
                        ("restored_at", models.DateTimeField(primary_key=True, serialize=False)),
                        ("last_change", models.DateTimeField(help_text="The latest that the backup held.")),
                    ],
                )
            ],
        ),
    ]
