from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("cases", "0007_review_codes")]

    operations = [
        migrations.AddField(
            model_name="case",
            name="partial_date",
            field=models.TextField(help_text="A year or a month, whose first day is `date`.", null=True),
        ),
    ]
