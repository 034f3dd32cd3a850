"""Keeps authenticators, recovery codes and accounts at the provider as they were just before a restore.

A backup of an earlier version has no tables for them, and restoring one must not switch anyone's second step
off. So they wait in a table of their own, for the restore's end or else for the migrations that follow it.
The SQL goes on from that of `restored_access`, whose `earlier` and `known` it reads."""

SET_ASIDE = b"""
DROP TABLE IF EXISTS kept_sign_in;
CREATE TABLE kept_sign_in AS
  SELECT known.id AS user_id, known.team_id, (team.data->'requires_two_step')::boolean AS requires_two_step,
    theirs.source, theirs.data
  FROM known
  JOIN earlier team ON team.source = 'accounts_team' AND team.data->'id' = to_jsonb(known.team_id)
  LEFT JOIN earlier theirs ON theirs.data->'user_id' = to_jsonb(known.id)
    AND theirs.source IN ('otp_totp_totpdevice', 'accounts_recoverycode', 'accounts_provideraccount')
  WHERE team.data ? 'requires_two_step';  -- or the library that is replaced knew nothing of these
"""

PUT_BACK = b"""
DO $$ BEGIN
  IF to_regclass('kept_sign_in') IS NULL OR to_regclass('otp_totp_totpdevice') IS NULL THEN RETURN; END IF;
  UPDATE accounts_team SET requires_two_step = kept.requires_two_step
    FROM kept_sign_in kept WHERE id = team_id;
  DELETE FROM otp_totp_totpdevice WHERE user_id IN (SELECT user_id FROM kept_sign_in);
  DELETE FROM accounts_recoverycode WHERE user_id IN (SELECT user_id FROM kept_sign_in);
  DELETE FROM accounts_provideraccount WHERE user_id IN (SELECT user_id FROM kept_sign_in);
  UPDATE kept_sign_in SET data = data || jsonb_build_object('id', nextval('otp_totp_totpdevice_id_seq'))
    WHERE source = 'otp_totp_totpdevice';
  INSERT INTO otp_totp_totpdevice
    SELECT kept.* FROM kept_sign_in, jsonb_populate_record(NULL::otp_totp_totpdevice, data) kept
    WHERE source = 'otp_totp_totpdevice';
  INSERT INTO accounts_recoverycode
    SELECT kept.* FROM kept_sign_in, jsonb_populate_record(NULL::accounts_recoverycode, data) kept
    WHERE source = 'accounts_recoverycode';
  INSERT INTO accounts_provideraccount
    SELECT kept.* FROM kept_sign_in, jsonb_populate_record(NULL::accounts_provideraccount, data) kept
    WHERE source = 'accounts_provideraccount' ON CONFLICT DO NOTHING;
  DROP TABLE kept_sign_in;
END $$;
"""

# A team goes on requiring a second step. A removed member's account stays, so that they cannot join anew.
REVOKE = b"""
UPDATE kept_sign_in SET source = NULL
  WHERE source <> 'accounts_provideraccount' OR user_id IN (SELECT id FROM accounts_user WHERE is_active);
DO $$ BEGIN
  IF to_regclass('otp_totp_totpdevice') IS NULL THEN RETURN; END IF;
  DELETE FROM otp_totp_totpdevice;
  DELETE FROM accounts_recoverycode;
  DELETE FROM accounts_provideraccount WHERE user_id IN (SELECT id FROM accounts_user WHERE is_active);
END $$;
"""
