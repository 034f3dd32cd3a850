from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_two_step_and_provider"),
    ]

    operations = [
        migrations.AddField(
            model_name="team",
            name="is_being_reindexed",
            field=models.BooleanField(db_default=False, default=False, help_text="After an upgrade."),
        ),
    ]
