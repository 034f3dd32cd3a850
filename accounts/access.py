"""What views elsewhere need to know of accounts."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import User

_Handler = TypeVar("_Handler", bound=Callable[..., Any])


def member(request: HttpRequest | Request) -> User:
    """The signed-in user. Pages and API calls both turn anonymous requests away before a view runs."""
    assert isinstance(request.user, User)
    return request.user


def only_reads(handler: _Handler) -> _Handler:
    """Marks an API view's `post` as changing nothing, so that a read-only token may call it."""
    vars(handler)["only_reads"] = True
    return handler
