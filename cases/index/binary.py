"""Quicker ways than Django's to move much data to and from Postgres."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import connection
from django.db.models.expressions import RawSQL
from psycopg import Cursor


def binary_rows(sql: str, parameters: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Django's own cursor would have Postgres spell out each byte in hexadecimal."""
    connection.ensure_connection()
    with connection.wrap_database_errors, Cursor(connection.connection) as cursor:
        return cursor.execute(sql, parameters, binary=True).fetchall()


def bigints(numbers: Iterable[int]) -> RawSQL:
    """As one value. Django and psycopg would each take a list apart, number by number."""
    return RawSQL("%s::bigint[]", [f"{{{','.join(map(str, numbers))}}}"])
