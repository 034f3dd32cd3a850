import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_roles_and_events"),
        ("cases", "0018_matters"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Inbox",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("read_to", models.DateTimeField(help_text="Every alert until then is read.", null=True)),
                (
                    "frequency",
                    models.TextField(
                        choices=[
                            ("never", "Never"),
                            ("hourly", "At most once an hour"),
                            ("daily", "At most once a day"),
                        ],
                        default="never",
                    ),
                ),
                ("email", models.EmailField(blank=True, max_length=254)),
                (
                    "is_confirmed",
                    models.BooleanField(default=False, help_text="The member has had mail at that address."),
                ),
                (
                    "mailed_to",
                    models.DateTimeField(help_text="No alert until then is mailed again.", null=True),
                ),
                ("quiet_until", models.DateTimeField(help_text="No digest is sent before then.", null=True)),
            ],
            options={
                "verbose_name_plural": "inboxes",
            },
        ),
        migrations.CreateModel(
            name="Watch",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("title", models.TextField(blank=True, help_text="The user's own, if any.")),
                (
                    "names",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="The entries of a conflict check.",
                        size=None,
                    ),
                ),
                (
                    "added_later",
                    models.JSONField(
                        default=dict, help_text="When each name that an edit brought was added."
                    ),
                ),
                (
                    "parties_only",
                    models.BooleanField(default=False, help_text="Of the names: no weaker match counts."),
                ),
                ("filters", models.JSONField(default=dict, help_text="The library's, as in a query string.")),
                (
                    "subjects",
                    models.JSONField(default=dict, help_text="For each filter that is an id, whom it names."),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.team"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "watches",
            },
        ),
        migrations.CreateModel(
            name="CaseNews",
            fields=[
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="news",
                        serialize=False,
                        to="cases.case",
                    ),
                ),
                (
                    "cause",
                    models.TextField(
                        choices=[
                            ("new", "New case"),
                            ("corrected", "Corrected case"),
                            ("restored", "Restored case"),
                            ("revised", "Newly matches"),
                        ]
                    ),
                ),
                (
                    "happened_at",
                    models.DateTimeField(
                        help_text="It is no news to a watch that was made later.", null=True
                    ),
                ),
                (
                    "import_id",
                    models.UUIDField(help_text="The same for the cases of one bulk import.", null=True),
                ),
                (
                    "unchecked_since",
                    models.DateTimeField(help_text="Its latest change, until that is checked.", null=True),
                ),
                (
                    "taken_until",
                    models.DateTimeField(help_text="Other workers leave it alone until then.", null=True),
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
            options={
                "verbose_name_plural": "case news",
                "indexes": [
                    models.Index(fields=["team", "happened_at"], name="news_in_order"),
                    models.Index(
                        condition=models.Q(("unchecked_since__isnull", False)),
                        fields=["team", "unchecked_since"],
                        name="news_unchecked",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "cause",
                    models.TextField(
                        choices=[
                            ("new", "New case"),
                            ("corrected", "Corrected case"),
                            ("restored", "Restored case"),
                            ("revised", "Newly matches"),
                        ]
                    ),
                ),
                (
                    "import_id",
                    models.UUIDField(help_text="The alerts of one bulk import are shown as one.", null=True),
                ),
                ("raised_at", models.DateTimeField()),
                ("name", models.TextField(help_text="That of its best match, or of the last that it had.")),
                (
                    "matches",
                    models.JSONField(
                        help_text="Each `Match`, the best first. Empty if the case has none now."
                    ),
                ),
                (
                    "known_parties",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        help_text="The watched names that it has told of as such.",
                        size=None,
                    ),
                ),
                (
                    "read_by",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(),
                        default=list,
                        help_text="Users' ids. See also `Inbox`.",
                        size=None,
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="alerts",
                        to="cases.case",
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
                (
                    "watch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="alerts", to="cases.watch"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["team", "-raised_at"], name="alert_newest_first")],
                "constraints": [
                    models.UniqueConstraint(fields=("case", "watch"), name="one_alert_per_case_and_watch")
                ],
            },
        ),
    ]
