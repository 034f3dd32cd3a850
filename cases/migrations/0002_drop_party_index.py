from django.db import migrations


class Migration(migrations.Migration):
    """The rows are derived. The next start publishes every case into the table that replaces this one."""

    dependencies = [("cases", "0001_initial")]

    operations = [migrations.DeleteModel(name="Party")]
