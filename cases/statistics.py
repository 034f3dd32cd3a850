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
from cases.models import Party, Profile

_TEXT = (models.TextField, models.CharField, models.JSONField, models.BinaryField, ArrayField)
_FROM_A_FIXED_LIST = {"side", "camp", "outcome", "winner", "language", "model_version", "holder"}
_NUMBERS = {"labels", "bands"}
_RENEWED = {Party._meta.get_field("terms"), Party._meta.get_field("roles")}
_SAMPLED = (
    "SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass AND attstattarget IS DISTINCT FROM 0"
)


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
            # Giving a column the type that it has is the only way for its owner to discard a sample.
            # It also resets the column's storage, so a migration that sets that must turn sampling off too.
            changes = [f'ALTER "{field.column}" TYPE {_type_of(field)}' for field in fields]
            changes += [f'ALTER "{field.column}" SET STATISTICS 0' for field in fields - _RENEWED]
            cursor.execute(f"ALTER TABLE {table} {', '.join(changes)}")
            if model is Profile:  # an index's expression is sampled too
                cursor.execute("ALTER INDEX profile_most_cases_first ALTER 3 SET STATISTICS 0")
            elif model is Party:
                cursor.execute(f"ANALYZE {table}")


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
