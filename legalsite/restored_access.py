"""Who can get in after a restore. The library goes back in time, but what was revoked stays revoked.

The SQL runs in the restore's own transaction, so that a revoked token never works, even for a moment.
Either database may be of an earlier version, so rows are kept as JSON, and a table may be absent."""

from collections.abc import Iterator
from datetime import datetime

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import Count
from django.template.defaultfilters import pluralize

from legalsite import COMMAND

REMEMBER = b"""
CREATE TEMPORARY TABLE earlier (source text, data jsonb);
DO $$ DECLARE source text; BEGIN
  FOREACH source IN ARRAY
    '{accounts_user, knox_authtoken, accounts_token, accounts_link, django_session, cases_webhook,
      accounts_team, otp_totp_totpdevice, accounts_recoverycode, accounts_provideraccount,
      cases_inbox}'::text[]
  LOOP
    CONTINUE WHEN to_regclass(source) IS NULL;
    EXECUTE format('LOCK %I', source);
    EXECUTE format('INSERT INTO earlier SELECT %L, to_jsonb(t) FROM %I t', source, source);
  END LOOP;
END $$;
"""

# A user of another library may have the same id and name, but did not join at the same moment.
KEEP = b"""
ALTER TABLE accounts_user ADD IF NOT EXISTS is_read_only boolean NOT NULL DEFAULT false;
CREATE TEMPORARY TABLE known AS
  SELECT present.* FROM earlier, jsonb_populate_record(NULL::accounts_user, data) present
  JOIN accounts_user USING (id, date_joined) WHERE source = 'accounts_user';
DO $$ BEGIN
  IF NOT EXISTS (SELECT FROM known) THEN RETURN; END IF;
  UPDATE accounts_user SET
    (password, is_active, is_owner) = (known.password, known.is_active, known.is_owner),
    is_read_only = coalesce(known.is_read_only, accounts_user.is_read_only AND NOT known.is_owner)
    FROM known WHERE known.id = accounts_user.id;
  DELETE FROM django_session WHERE session_key NOT IN
    (SELECT data->>'session_key' FROM earlier WHERE source = 'django_session');
  DELETE FROM knox_authtoken WHERE user_id IN (SELECT id FROM known) AND digest NOT IN
    (SELECT data->>'digest' FROM earlier WHERE source = 'knox_authtoken');
  IF to_regclass('accounts_token') IS NULL THEN RETURN; END IF;  -- 0.1.0 would let a read-only token write

  DELETE FROM accounts_token WHERE authtoken_ptr_id NOT IN (SELECT digest FROM knox_authtoken);
  DELETE FROM accounts_link WHERE digest NOT IN
    (SELECT data->>'digest' FROM earlier WHERE source = 'accounts_link');
  INSERT INTO knox_authtoken
    SELECT token.* FROM earlier, jsonb_populate_record(NULL::knox_authtoken, data) token
    WHERE source = 'knox_authtoken' AND user_id IN (SELECT id FROM known) ON CONFLICT DO NOTHING;
  INSERT INTO accounts_token
    SELECT token.* FROM earlier, jsonb_populate_record(NULL::accounts_token, data) token
    WHERE source = 'accounts_token' AND authtoken_ptr_id IN (SELECT digest FROM knox_authtoken)
    ON CONFLICT DO NOTHING;
END $$;
"""

REVOKE = b"""
UPDATE accounts_user SET password = '!' || gen_random_uuid();  -- as Django writes an unusable one
DELETE FROM django_session;
DELETE FROM knox_authtoken;
DO $$ BEGIN
  IF to_regclass('accounts_token') IS NULL THEN RETURN; END IF;
  DELETE FROM accounts_token;
  DELETE FROM accounts_link;
END $$;
"""


Members = dict[
    datetime, tuple[str, bool]
]  # each user's name and whether they are active, by when they joined


def members() -> Members:
    model = get_user_model()
    if model._meta.db_table not in connection.introspection.table_names():
        return {}
    rows = model.objects.values_list("date_joined", "username", "is_active")
    return {joined: (name, is_active) for joined, name, is_active in rows}


def report(before: Members, is_revoked: bool) -> Iterator[str]:
    """What the operator must know, given the members of the library that was replaced."""
    after, users = members(), get_user_model().objects.order_by("username")
    if is_revoked:
        yield "Every password, token, link, authenticator and account at the provider is revoked."
        yield f"To let a user in, run: {COMMAND} resetlink NAME"
    else:
        if after.keys() & before.keys():
            yield "Revoked tokens, removed members and changed passwords stay so."
        unknown = users.filter(is_active=True).exclude(date_joined__in=list(before))
        if counts := unknown.values_list("username").annotate(Count("auth_token_set")):
            yield "Nothing here shows what was revoked after the backup. These users can get in as before:"
            yield from (f"  {name}, with {tokens} API token{pluralize(tokens)}" for name, tokens in counts)
            yield "If a member was removed since, or a token revoked, repeat with --replace --revoke-access."
    if lost := [name for joined, (name, is_active) in before.items() if is_active and joined not in after]:
        yield f"The backup lacks these users, who must be added again: {', '.join(sorted(lost))}."
    unowned = users.exclude(team__in=users.filter(is_owner=True).values("team"))
    for team in sorted(set(unowned.values_list("team__name", flat=True))):
        yield f"The team {team} has no owner. The next user that {COMMAND} adduser adds to it will own it."
