"""Read-only members, and an audit log that can only be added to."""

import uuid

import django.db.models.deletion
import django.db.models.functions.datetime
from django.db import migrations, models

APPEND_ONLY = """
CREATE FUNCTION accounts_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE = 'The audit log can only be added to.';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON accounts_event
FOR EACH STATEMENT EXECUTE FUNCTION accounts_refuse_change();
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_form_answers"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("at", models.DateTimeField(db_default=django.db.models.functions.datetime.Now())),
                (
                    "actor",
                    models.TextField(blank=True, help_text="A username. Empty for a command on the server."),
                ),
                ("token", models.TextField(blank=True, help_text="Its label, if the actor used one.")),
                ("action", models.TextField(help_text="The code of an `audit.Action`.")),
                ("subject_type", models.TextField(blank=True, help_text="A model's label.")),
                ("subject_id", models.TextField(blank=True)),
                ("detail", models.TextField(blank=True)),
            ],
        ),
        migrations.AddField(
            model_name="link",
            name="is_read_only",
            field=models.BooleanField(db_default=False, default=False, help_text="The role that it offers."),
        ),
        migrations.RunSQL(  # restoring an older backup adds this column before the migrations run
            "ALTER TABLE accounts_user ADD IF NOT EXISTS is_read_only boolean NOT NULL DEFAULT false",
            "ALTER TABLE accounts_user DROP is_read_only",
            state_operations=[
                migrations.AddField(
                    "user", "is_read_only", models.BooleanField(db_default=False, default=False)
                )
            ],
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_owner", True), ("is_read_only", True), _negated=True),
                name="an_owner_can_write",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="team",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="events",
                to="accounts.team",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["team", "at"], name="event_order"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["team", "actor"], name="event_actor"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["team", "action"], name="event_action"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["subject_id"], name="event_subject"),
        ),
        migrations.RunSQL([APPEND_ONLY], "DROP FUNCTION accounts_refuse_change CASCADE;"),
    ]
