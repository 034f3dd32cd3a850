import uuid

import django.core.serializers.json
import django.db.models.deletion
import django.db.models.functions.text
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_roles_and_events"),
        ("cases", "0017_webhooks"),
    ]

    operations = [
        migrations.CreateModel(
            name="Matter",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.TextField()),
                ("note", models.TextField(blank=True)),
                ("created_by", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "updated_at",
                    models.DateTimeField(
                        auto_now=True, help_text="When a user last changed it or its contents."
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
            ],
        ),
        migrations.CreateModel(
            name="SavedCase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("note", models.TextField(blank=True)),
                ("saved_by", models.TextField()),
                ("saved_at", models.DateTimeField(auto_now_add=True)),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="saved_in", to="cases.case"
                    ),
                ),
                (
                    "matter",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="saved_cases",
                        to="cases.matter",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SavedCheck",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("checked_by", models.TextField()),
                ("checked_at", models.DateTimeField()),
                ("coverage", models.JSONField()),
                ("names", models.JSONField(help_text="The entries, as they were pasted.")),
                (
                    "counts",
                    models.JSONField(
                        help_text="For each name and kind of hit, how many were found and listed."
                    ),
                ),
                (
                    "matter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="checks", to="cases.matter"
                    ),
                ),
            ],
            options={
                "ordering": ("-checked_at",),
            },
        ),
        migrations.CreateModel(
            name="SavedHits",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "facts",
                    models.JSONField(
                        encoder=django.core.serializers.json.DjangoJSONEncoder,
                        help_text="The case's title and so on, at the time.",
                    ),
                ),
                ("hits", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="cases.case"
                    ),
                ),
                (
                    "saved_check",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="found",
                        to="cases.savedcheck",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SavedPassage",
            fields=[
                ("note", models.TextField(blank=True)),
                ("saved_by", models.TextField()),
                ("saved_at", models.DateTimeField(auto_now_add=True)),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("position", models.IntegerField(help_text="Orders a matter's passages. There may be gaps.")),
                (
                    "ends",
                    models.JSONField(help_text="A `Quote` of its first character, and one of its last."),
                ),
                (
                    "as_saved",
                    models.JSONField(help_text="Its `CitationParts`, less all that names another case."),
                ),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="saved_passages",
                        to="cases.case",
                    ),
                ),
                (
                    "matter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="passages",
                        to="cases.matter",
                    ),
                ),
            ],
            options={
                "ordering": ("position",),
            },
        ),
        migrations.AddConstraint(
            model_name="matter",
            constraint=models.UniqueConstraint(
                models.F("team"), django.db.models.functions.text.Lower("name"), name="one_matter_per_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="savedcase",
            constraint=models.UniqueConstraint(fields=("matter", "case"), name="one_row_per_saved_case"),
        ),
    ]
