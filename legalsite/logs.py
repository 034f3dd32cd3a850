"""Keeps opinions, searches, tokens and one-time links out of the log.

Any of them can be in an exception's message, in an address, or in what a library chooses to log. So the
log says where something happened, and has words only from the loggers that are known to quote nothing."""

import logging
import os
import traceback
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

import psycopg
from billiard.einfo import ExceptionWithTraceback  # type: ignore[attr-defined]

_OURS = ("legalsite", "accounts", "cases", "nlp")
# They report on processes and connections. Their words about an exception or a request may quote it.
_SERVERS = ("gunicorn.error", "celery.worker", "celery.concurrency", "celery.pool", "multiprocessing")

logging.raiseExceptions = False  # or a record that cannot be formatted is printed whole


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="seconds")
        lines = [f"{time} {record.levelname} {record.name}: {_message(record)}"]
        error = record.exc_info[1] if record.exc_info else None
        # Celery wraps what befell one of its children, such as being killed.
        lines += _trace(error.exc if isinstance(error, ExceptionWithTraceback) else error)
        return "\n".join(lines)


def _message(record: logging.LogRecord) -> str:
    if record.name.startswith("django.") and hasattr(record, "request"):
        match = getattr(record.request, "resolver_match", None)
        route = f" at /{match.route.removesuffix('$')}" if match else ""  # without what filled it in
        return f"answered {getattr(record, 'status_code', 'an error')}{route}"
    if record.name.startswith(_OURS):
        return _filled_in(record)
    if record.name.startswith(_SERVERS) and not record.exc_info:
        return _filled_in(record)
    return f"see {record.pathname}, line {record.lineno}"


def _filled_in(record: logging.LogRecord) -> str:
    template = str(_discreet(record.msg))
    if isinstance(record.args, Mapping):
        return template % {name: _discreet(value) for name, value in record.args.items()}
    return template % tuple(map(_discreet, record.args)) if record.args else template


def _discreet(value: object) -> object:
    return _describe(value) if isinstance(value, BaseException) else value


def _trace(error: BaseException | None) -> Iterator[str]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        yield ("Caused by " if seen else "") + _describe(error)
        yield "".join(traceback.format_tb(error.__traceback__)).rstrip()
        seen.add(id(error))
        error = error.__cause__ or error.__context__


def _describe(error: BaseException) -> str:
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, psycopg.Error) and (where := error.diag.constraint_name or error.diag.column_name):
        return f"{name} ({where})"
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{name} ({os.strerror(error.errno)})"
    return name
