"""Adds the record's new columns. They are filled as each case is published anew."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("cases", "0006_search_text")]

    operations = [
        migrations.AddField("case", "court_id", models.TextField(null=True)),
        migrations.AddField("case", "court_state", models.TextField(null=True)),
        migrations.AddField("case", "unpublished", models.BooleanField(default=False, db_default=False)),
        migrations.AddField("case", "doubtful_fields", models.JSONField(default=list, db_default=[])),
        migrations.AddField("case", "review_codes", models.JSONField(default=list, db_default=[])),
    ]
