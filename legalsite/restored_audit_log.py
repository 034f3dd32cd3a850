"""A restore takes the library back in time, but not its audit log, or restoring would be a way to edit that.

A backup of an earlier version has no table for the log, so the events wait in a table of their own, for the
restore's end or else for the migrations that follow it. The SQL reads `known` from `restored_access`."""

_COLUMNS = b"id, team_id, at, actor, token, action, subject_type, subject_id, detail"

REMEMBER = b"""
CREATE TEMPORARY TABLE earlier_events (id uuid, team_id bigint, at timestamptz,
  actor text, token text, action text, subject_type text, subject_id text, detail text);
DO $$ DECLARE source text; BEGIN
  FOREACH source IN ARRAY '{accounts_event, kept_events}'::text[] LOOP
    CONTINUE WHEN to_regclass(source) IS NULL;
    EXECUTE format('LOCK %I', source);
    EXECUTE format('INSERT INTO earlier_events SELECT COLUMNS FROM %I', source);
  END LOOP;
END $$;
""".replace(b"COLUMNS", _COLUMNS)

_SET_ASIDE = b"""
CREATE TABLE IF NOT EXISTS kept_events (LIKE earlier_events);
INSERT INTO kept_events SELECT * FROM earlier_events WHERE team_id IN (SELECT team_id FROM known);
INSERT INTO kept_events
  SELECT gen_random_uuid(), id, clock_timestamp(), '', '', 'restore_backup', '', '', '' FROM accounts_team;
"""

_NOTE_REVOCATION = b"""
INSERT INTO kept_events SELECT gen_random_uuid(), id, clock_timestamp(), '', '', 'change_setting', '', '',
  'revoked every password, token and link' FROM accounts_team;
"""

PUT_BACK = b"""
DO $$ BEGIN
  IF to_regclass('kept_events') IS NULL OR to_regclass('accounts_event') IS NULL THEN RETURN; END IF;
  INSERT INTO accounts_event (COLUMNS) SELECT COLUMNS FROM kept_events ON CONFLICT DO NOTHING;
  DROP TABLE kept_events;
END $$;
""".replace(b"COLUMNS", _COLUMNS)


def keep(is_revoked: bool) -> bytes:
    """The events that came after the backup, and one for the restore itself."""
    return _SET_ASIDE + (_NOTE_REVOCATION if is_revoked else b"") + PUT_BACK
