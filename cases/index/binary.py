"""Quicker ways than Django's to move much data to and from Postgres."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import connection, models
from django.db.models.expressions import RawSQL
from psycopg import Cursor
from pydantic_core import to_json


def binary_rows(sql: str, parameters: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Django's own cursor would have Postgres spell out each byte in hexadecimal."""
    connection.ensure_connection()
    with connection.wrap_database_errors, Cursor(connection.connection) as cursor:
        return cursor.execute(sql, parameters, binary=True).fetchall()


def bigints(numbers: Iterable[int]) -> RawSQL:
    """As one value. Django and psycopg would each take a list apart, number by number."""
    return RawSQL("%s::bigint[]", [f"{{{','.join(map(str, numbers))}}}"])


def add_rows(rows: Sequence[models.Model], *, unless_present: bool = False) -> None:
    """Like `bulk_create`, but as one JSON value. The rows are of one model, and do not learn their ids."""
    if not rows:
        return
    meta, quoted = rows[0]._meta, connection.ops.quote_name
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    values = to_json([{field.column: getattr(row, field.attname) for field in fields} for row in rows])
    columns, table = ", ".join(quoted(str(field.column)) for field in fields), meta.db_table
    adding = (
        f"INSERT INTO {table} ({columns}) SELECT {columns} FROM jsonb_populate_recordset(NULL::{table}, %s)"
    )
    with connection.cursor() as cursor:
        cursor.execute(f"{adding} ON CONFLICT DO NOTHING" if unless_present else adding, [values.decode()])
