"""The tables whose indexes change here are newer than 0.2.0, so they are empty when a library is upgraded."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_two_step_and_provider"),
        ("cases", "0020_reindexing"),
    ]

    operations = [
        migrations.CreateModel(
            name="PartyTally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        *("team", "party", "kind", "key"),
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.team",
                    ),
                ),
                ("party", models.UUIDField(help_text="Its identity.")),
                ("kind", models.TextField(db_collation="C")),
                ("key", models.TextField(db_collation="C", help_text="What is counted: a result, or an id.")),
                ("cases", models.IntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["team", "party", "kind", "-cases", "key"], name="tally_most_first")
                ],
            },
        ),
        migrations.RemoveIndex("citationlink", "link_form"),
        migrations.AddIndex(
            "citationlink",
            models.Index(
                fields=["form", "decision"],
                include=("case", "treatment", "lead_count", "count"),
                name="link_form",
            ),
        ),
        migrations.AddIndex(
            "person",
            models.Index(fields=["team", "-cases"], include=("kind",), name="person_most_cases_first"),
        ),
    ]
