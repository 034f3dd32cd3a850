"""Limits guesses at passwords. django-axes counts them in Postgres; this says whose guesses they are.

An address cannot say so: behind the proxy all requests have the same one, and a header can be forged.
So guesses count against the username. Lest a stranger lock its owner out that way, a browser that has
signed in with the current password, and each API token, has a count of its own."""

import secrets
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import authenticate
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts.access import member
from accounts.models import Token, User
from legalsite.problems import too_many

_COOKIE = "legalsite_browser"
_COOKIE_AGE = timedelta(days=365)


def is_own_password(request: HttpRequest, password: str) -> bool:
    """A wrong one counts as a failed sign-in, and past the limit `locked_out` replaces the answer."""
    return authenticate(request, username=member(request).username, password=password) is not None


def remember_browser(response: HttpResponse, user: User) -> None:
    response.set_signed_cookie(
        _COOKIE,
        secrets.token_hex(16),
        salt=user.get_session_auth_hash(),
        max_age=_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def guesser(request: HttpRequest, credentials: dict[str, Any]) -> str:
    """Hashed, because people sometimes type their password where the username goes."""
    username = credentials["username"]
    return salted_hmac("guesser", f"{_known_client(request, username)}:{username}").hexdigest()


def counted_by(*_: object) -> list[str]:
    return ["username"]  # as axes calls the result of `guesser`


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    return too_many(request, "wrong passwords", settings.AXES_COOLOFF_TIME.seconds)


def _known_client(request: HttpRequest, username: str) -> str | None:
    if isinstance(token := getattr(request, "auth", None), Token):
        return str(token.id)
    if user := User.objects.filter(username=username).first():
        return request.get_signed_cookie(_COOKIE, None, user.get_session_auth_hash(), _COOKIE_AGE)
    return None
