"""What views elsewhere need to know of accounts.

A read-only member is refused every request that is not a GET, unless its view has one of the marks here."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import User

READ_ONLY_MEMBER = "You are a read-only member, so nothing was changed. An owner of the team can change that."

_Handler = TypeVar("_Handler", bound=Callable[..., Any])


def member(request: HttpRequest | Request) -> User:
    """The signed-in user. Pages and API calls both turn anonymous requests away before a view runs."""
    assert isinstance(request.user, User)
    return request.user


def only_reads(handler: _Handler) -> _Handler:
    """Marks a page's view, or an API view's `post`, as changing nothing. A read-only token may call it."""
    vars(handler)["only_reads"] = True
    return handler


def personal(handler: _Handler) -> _Handler:
    """Marks it as changing only what is the caller's own, such as their password."""
    vars(handler)["is_personal"] = True
    return handler


def before_two_step(view: _Handler) -> _Handler:
    """Marks a page as open to a member who has yet to set up the second step that their team requires."""
    vars(view)["is_before_two_step"] = True
    return view


def changes_nothing(method: str | None, handler: object) -> bool:
    return method in ("GET", "HEAD", "OPTIONS") or hasattr(handler, "only_reads")


def role_allows(user: User, method: str | None, handler: object) -> bool:
    return user.can_write or changes_nothing(method, handler) or hasattr(handler, "is_personal")
