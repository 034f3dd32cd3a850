"""Every token so far was printed by `adduser`, and could write."""

from django.db import migrations

ADOPT = """
INSERT INTO accounts_token (authtoken_ptr_id, id, name, read_only)
SELECT digest, gen_random_uuid(), 'Command line', false FROM knox_authtoken
ON CONFLICT DO NOTHING
"""


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_tokens_and_links")]

    operations = [migrations.RunSQL(ADOPT, migrations.RunSQL.noop)]
