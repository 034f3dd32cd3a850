import uuid

import django.contrib.postgres.fields
import django.core.serializers.json
import django.db.models.deletion
import django.db.models.functions.datetime
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_form_answers"),
        ("cases", "0016_ranking"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("url", models.TextField()),
                (
                    "events",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(
                            choices=[
                                ("case.ready", "A case is ready"),
                                ("case.failed", "A case has failed"),
                                ("case.changed", "A case has changed"),
                                ("case.deleted", "A case is deleted"),
                                ("alert.raised", "An alert is raised"),
                                ("webhook.test", "A test"),
                            ]
                        ),
                        size=None,
                    ),
                ),
                ("secret", models.TextField(help_text="Not hashed, since every delivery is signed with it.")),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "paused_because",
                    models.CharField(
                        choices=[
                            ("owner", "An owner paused it."),
                            ("gone", "The receiver answered 410 Gone."),
                            ("failing", "Every try failed for three days."),
                            (
                                "restored",
                                "It came back with a backup, and may have been removed or changed since.",
                            ),
                        ],
                        help_text="Its events wait meanwhile.",
                        null=True,
                    ),
                ),
                (
                    "failing_since",
                    models.DateTimeField(help_text="The first failure since the last success.", null=True),
                ),
                (
                    "free_at",
                    models.DateTimeField(
                        db_default=django.db.models.functions.datetime.Now(),
                        help_text="Until then it is being sent to, or resting.",
                    ),
                ),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhooks",
                        to="accounts.team",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("case.ready", "A case is ready"),
                            ("case.failed", "A case has failed"),
                            ("case.changed", "A case has changed"),
                            ("case.deleted", "A case is deleted"),
                            ("alert.raised", "An alert is raised"),
                            ("webhook.test", "A test"),
                        ]
                    ),
                ),
                (
                    "case_id",
                    models.UUIDField(db_index=True, help_text="Not a key: the case may be gone.", null=True),
                ),
                ("data", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                (
                    "created_at",
                    models.DateTimeField(db_default=django.db.models.functions.datetime.Now(), db_index=True),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("delivered", "Delivered"), ("failed", "Failed")],
                        default="waiting",
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        db_default=django.db.models.functions.datetime.Now(),
                        help_text="Null unless it is waiting.",
                        null=True,
                    ),
                ),
                ("attempts", models.SmallIntegerField(default=0)),
                ("attempted_at", models.DateTimeField(null=True)),
                ("response_status", models.SmallIntegerField(help_text="Of the last attempt.", null=True)),
                (
                    "error",
                    models.TextField(
                        help_text="Why the last attempt failed, in words for the user.", null=True
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="cases.webhook",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["webhook", "-created_at"], name="delivery_newest_first"),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["webhook", "due_at"],
                        name="delivery_order",
                    ),
                ],
            },
        ),
    ]
