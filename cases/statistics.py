"""Keeps a library's words out of `pg_stats`, where they would outlast a case that is deleted for good.

Postgres samples every column to plan its queries. So sampling is turned off for text, unless the text comes
from a fixed list. A search by party does need to know which names are common, so that sample is renewed."""

from typing import Any
from uuid import uuid4

from django.apps import apps
from django.contrib.postgres.fields import ArrayField
from django.db import connection, models, transaction
from django.db.models.functions import Now

from accounts.models import Team
from cases.models import Party, Profile, SearchText

_TEXT = (models.TextField, models.CharField, models.JSONField, models.BinaryField, ArrayField)
_FROM_A_FIXED_LIST = {"side", "camp", "outcome", "winner", "language", "model_version", "holder"}
_NUMBERS = {"labels", "bands"}
_RENEWED = {Party._meta.get_field("terms"), Party._meta.get_field("roles")}
_SAMPLED = (
    "SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass AND attstattarget IS DISTINCT FROM 0"
)
_DISCARD = """
    DELETE FROM pg_statistic USING pg_attribute WHERE (starelid, staattnum) = (attrelid, attnum) AND (
        attrelid = %(table)s::regclass AND attname = ANY(%(columns)s)
        OR atttypid = 'text'::regtype AND attrelid IN (
            SELECT indexrelid FROM pg_index WHERE indrelid = %(table)s::regclass
        )
    )"""
_FEW_CASES = 1_000


@transaction.atomic
def stop_sampling_text() -> None:
    """After migrating, so that it covers every new column. It does nothing when there is none."""
    with connection.cursor() as cursor:
        for model in apps.get_app_config("cases").get_models():
            table = model._meta.db_table
            sampled = {name for (name,) in cursor.execute(_SAMPLED, [table]).fetchall()}
            fields = {field for field in filter(_holds_words, model._meta.fields) if field.column in sampled}
            if not fields - _RENEWED:
                continue
            _discard_samples(model, fields - _RENEWED)
            changes = (f'ALTER "{field.column}" SET STATISTICS 0' for field in fields - _RENEWED)
            cursor.execute(f"ALTER TABLE {table} {', '.join(changes)}")
            if model is Profile:  # an index's expression is sampled too
                cursor.execute("ALTER INDEX profile_most_cases_first ALTER 3 SET STATISTICS 0")
            elif model is Party:
                cursor.execute(f"ANALYZE {table}")


def _discard_samples(model: type[models.Model], fields: set["models.Field[Any, Any]"]) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if _may_edit_catalog():
            cursor.execute(_DISCARD, {"table": table, "columns": [field.column for field in fields]})
            return
        # Giving a column the type that it has is the only way for its owner to do it. That rebuilds its
        # inverted index, and resets its storage, so a migration that sets that must turn sampling off too.
        if model is SearchText and model.objects.all()[_FEW_CASES:].exists():
            # That would take hours. Its sample holds only the hashes of the commonest words of many cases.
            fields = fields - {model._meta.get_field("terms")}
        if changes := [f'ALTER "{field.column}" TYPE {_type_of(field)}' for field in fields]:
            cursor.execute(f"ALTER TABLE {table} {', '.join(changes)}")


def _may_edit_catalog() -> bool:
    """As the user of a private Postgres may."""
    with connection.cursor() as cursor:
        return bool(cursor.execute("SELECT has_table_privilege('pg_statistic', 'DELETE')").fetchone()[0])


@transaction.atomic
def resample_parties(team: Team) -> None:
    """A case in the trash has no `Party` rows, so this forgets the names of every case there."""
    # Postgres would keep the old sample of an empty table. This row is gone before its keys are checked.
    blank = Party.objects.create(
        case_id=uuid4(), team=team, aliases=[], roles=[], terms=[], uncertain=False, added_at=Now()
    )
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {Party._meta.db_table}")
    blank.delete()


def _type_of(field: "models.Field[Any, Any]") -> str:
    collation = getattr(field, "db_collation", None)
    return f"{field.db_type(connection)}" + (f' COLLATE "{collation}"' if collation else "")


def _holds_words(field: "models.Field[Any, Any]") -> bool:
    return isinstance(field, _TEXT) and not field.choices and field.name not in _FROM_A_FIXED_LIST | _NUMBERS
