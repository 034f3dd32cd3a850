from collections.abc import Mapping
from typing import Any

from django.db import connection
from psycopg import Cursor


def binary_rows(sql: str, parameters: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Django's own cursor would have Postgres spell out each byte in hexadecimal."""
    connection.ensure_connection()
    with connection.wrap_database_errors, Cursor(connection.connection) as cursor:
        return cursor.execute(sql, parameters, binary=True).fetchall()
