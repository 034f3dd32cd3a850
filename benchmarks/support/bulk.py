"""Loads tables far quicker than saving their rows would. It needs the private cluster's superuser."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import connection, models

_SETTINGS = """
    SET session_replication_role = replica; SET synchronous_commit = off; SET temp_buffers = '128MB';
    SET maintenance_work_mem = '512MB'; SET work_mem = '128MB'; SET max_parallel_maintenance_workers = 0"""
# Such an index is neither written nor read. Unlike one that is dropped, it keeps its settings.
_SUSPEND = "UPDATE pg_index SET indisready = false, indisvalid = false WHERE indrelid = ANY(%s::regclass[])"


@contextmanager
def in_bulk(*loaded: type[models.Model]) -> Iterator[None]:
    """Without triggers, and with the indexes built at the end."""
    tables = [model._meta.db_table for model in loaded]
    with connection.cursor() as cursor:
        cursor.execute(_SETTINGS)
        cursor.execute(_SUSPEND, [tables])
        for table in tables:
            cursor.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
        yield
        for table in tables:
            cursor.execute(f"REINDEX TABLE {table}")
            cursor.execute(f"VACUUM ANALYZE {table}")
            cursor.execute(f"ALTER TABLE {table} RESET (autovacuum_enabled)")
    connection.close()  # and with it those settings


def columns_of(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    """All that Postgres does not number by itself."""
    return [field for field in model._meta.concrete_fields if not isinstance(field, models.AutoField)]


def copy(rows: Sequence[models.Model]) -> None:
    """They are of one model."""
    if rows:
        fields = columns_of(type(rows[0]))
        values = ([field.to_python(getattr(row, field.attname)) for field in fields] for row in rows)
        copy_values(rows[0]._meta.db_table, [field.attname for field in fields], values)


def copy_values(table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    listed = ", ".join(map(connection.ops.quote_name, columns))
    with connection.connection.cursor() as cursor:
        cursor.execute(f"SELECT {listed} FROM {table} LIMIT 0")
        types = [column.type_code for column in cursor.description]
        with cursor.copy(f"COPY {table} ({listed}) FROM STDIN (FORMAT BINARY)") as loading:
            loading.set_types(types)
            for row in rows:
                loading.write_row(row)
