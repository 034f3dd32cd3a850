"""What a restore does to webhooks: it sends nothing again, and nothing to where an owner no longer wants it.

The SQL runs in the restore's own transaction, after that of `restored_access`, whose tables it reads."""

from collections.abc import Iterator
from uuid import UUID

from django.db import connection

# Where the team was here already, its webhooks are as they were just now. The others wait for an owner.
KEEP = b"""
DO $$ BEGIN
  IF to_regclass('cases_webhook') IS NULL THEN RETURN; END IF;
  UPDATE cases_webhook SET paused_because = 'restored';
  DELETE FROM cases_webhook WHERE team_id IN (SELECT team_id FROM known);
  INSERT INTO cases_webhook
    SELECT webhook.* FROM earlier, jsonb_populate_record(NULL::cases_webhook, data) webhook
    WHERE source = 'cases_webhook' AND team_id IN (SELECT team_id FROM known) ON CONFLICT DO NOTHING;
  UPDATE cases_webhook SET created_by_id = NULL
    WHERE team_id IN (SELECT team_id FROM known) AND created_by_id NOT IN (SELECT id FROM known);
  DELETE FROM cases_delivery WHERE webhook_id NOT IN (SELECT id FROM cases_webhook);
  UPDATE cases_delivery SET status = 'failed', due_at = NULL,
    error = 'It came back with a backup, and may have been sent already.'
    WHERE status = 'waiting';
END $$;
"""

REVOKE = b"""
DO $$ BEGIN
  IF to_regclass('cases_webhook') IS NULL THEN RETURN; END IF;
  UPDATE cases_webhook SET paused_because = 'restored';
END $$;
"""


def present() -> dict[UUID, str | None]:
    """Why each webhook is paused, if it is."""
    if "cases_webhook" not in connection.introspection.table_names():
        return {}
    with connection.cursor() as cursor:
        return dict(cursor.execute("SELECT id, paused_because FROM cases_webhook").fetchall())


def report(before: dict[UUID, str | None]) -> Iterator[str]:
    after = present()
    if paused := list(after.values()).count("restored"):
        yield f"Webhooks that are paused until an owner resumes them, from the Team page: {paused}."
    if lost := len(before.keys() - after.keys()):
        yield f"Webhooks that could not be kept, and must be added again: {lost}."
