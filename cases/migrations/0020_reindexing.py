from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0019_alerts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="job",
            name="is_slow",
            field=models.BooleanField(
                db_default=False, default=False, help_text="It proved too long to pass another."
            ),
        ),
        migrations.AlterField(
            model_name="job",
            name="kind",
            field=models.CharField(
                choices=[
                    ("analyse", "Analyse"),
                    ("reanalyse", "Reanalyse"),
                    ("reindex", "Reindex"),
                    ("critical", "Critical"),
                    ("compare", "Compare"),
                    ("unpack", "Unpack"),
                ]
            ),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                condition=models.Q(("status", "done")),
                fields=["index_version", "team", "deleted_at"],
                name="case_outdated",
            ),
        ),
    ]
