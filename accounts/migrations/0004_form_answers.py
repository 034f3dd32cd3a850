from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_adopt_tokens"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormAnswer",
            fields=[
                (
                    "page",
                    models.CharField(
                        help_text="SHA-256 of the page's CSRF token.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("encrypted", models.TextField()),
                ("expires_at", models.DateTimeField()),
            ],
        ),
    ]
