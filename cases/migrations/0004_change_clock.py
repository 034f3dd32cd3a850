"""Stamps `updated_at` at commit. cases/sync.py says why."""

from django.db import migrations

CLOCK = """
CREATE SEQUENCE cases_change_clock;  -- the last stamp, in microseconds, in case the system clock steps back

CREATE FUNCTION cases_stamp_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    stamp bigint;
BEGIN
    PERFORM pg_advisory_xact_lock('cases_change_clock'::regclass::bigint);
    stamp := greatest(nextval('cases_change_clock'), (extract(epoch FROM clock_timestamp()) * 1e6)::bigint);
    PERFORM setval('cases_change_clock', stamp);
    -- A row that was written several times is stamped once: after that, no event's value matches.
    EXECUTE format('UPDATE %I SET updated_at = $1 WHERE id = $2 AND updated_at = $3', TG_TABLE_NAME)
        USING 'epoch'::timestamptz + stamp * interval '1 microsecond', NEW.id, NEW.updated_at;
    RETURN NULL;
END $$;
"""

TRIGGER = """
CREATE CONSTRAINT TRIGGER stamp_change AFTER INSERT OR UPDATE ON {table} INITIALLY DEFERRED
FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION cases_stamp_change();
"""


class Migration(migrations.Migration):
    dependencies = [("cases", "0003_workspace")]

    operations = [
        migrations.RunSQL(
            [CLOCK, TRIGGER.format(table="cases_case"), TRIGGER.format(table="cases_tombstone")],
            "DROP FUNCTION cases_stamp_change CASCADE; DROP SEQUENCE cases_change_clock;",
        )
    ]
