from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0009_cases_with_choices"),
    ]

    operations = [
        migrations.AddField(
            model_name="correction",
            name="redone_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="correction",
            name="redone_by",
            field=models.TextField(null=True),
        ),
        migrations.AlterField(
            model_name="correction",
            name="undone_at",
            field=models.DateTimeField(help_text="The same for all that one undo took.", null=True),
        ),
    ]
