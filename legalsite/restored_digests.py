"""What a restore does to email digests: none goes to an address that its member has since given up.

The SQL runs in the restore's own transaction, after that of `restored_access`, whose tables it reads."""

# A member who was here already has their digest as it was just now, so no alert is mailed twice either.
KEEP = b"""
DO $$ BEGIN
  IF to_regclass('cases_inbox') IS NULL THEN RETURN; END IF;
  UPDATE cases_inbox SET (frequency, email, is_confirmed, mailed_to, quiet_until) =
    (present.frequency, present.email, present.is_confirmed, present.mailed_to, present.quiet_until)
    FROM earlier, jsonb_populate_record(NULL::cases_inbox, data) present
    WHERE source = 'cases_inbox' AND present.user_id = cases_inbox.user_id
      AND present.user_id IN (SELECT id FROM known);
END $$;
"""

REVOKE = b"""
DO $$ BEGIN
  IF to_regclass('cases_inbox') IS NULL THEN RETURN; END IF;
  UPDATE cases_inbox SET is_confirmed = false;
END $$;
"""
