"""Times whole requests through Django: middleware, queries and rendering."""

import math
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.services import create_token


class Request(NamedTuple):
    path: str
    data: Mapping[str, object] = {}
    is_post: bool = False


class Timing(NamedTuple):
    """In milliseconds."""

    elapsed: float
    processor: float  # of this process and of Postgres, which other work on the machine hardly changes


class Visitor:
    def __init__(self, user: User) -> None:
        self._pages = Client(headers={"Host": "localhost"})
        self._pages.force_login(user)
        self._api = Client(headers={"Host": "localhost", "Authorization": f"Token {create_token(user)}"})

    def time(self, request: Request) -> Timing:
        started, used = time.perf_counter(), _processor_seconds()
        self.send(request)
        return Timing((time.perf_counter() - started) * 1000, (_processor_seconds() - used) * 1000)

    def send(self, request: Request) -> bytes:
        is_call = request.path.startswith("/api/")
        client = self._api if is_call else self._pages
        if not request.is_post:
            response = client.get(request.path, request.data, follow=True)  # type: ignore[arg-type]
        elif is_call:
            response = client.post(request.path, request.data, "application/json")
        else:
            response = client.post(request.path, request.data)
        if response.status_code != 200:
            raise SystemExit(f"{request.path} answered {response.status_code} to {request.data}.")
        return response.content


def _processor_seconds() -> float:
    """Only Linux tells another process's time finely enough."""
    connection.ensure_connection()
    backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return time.process_time() + (int(backend.read_text().split()[0]) / 1e9 if backend.exists() else math.nan)
