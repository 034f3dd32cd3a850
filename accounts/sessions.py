"""Browsers' sessions: starting one, ending them, and what one holds between the steps of a sign-in."""

import time
from collections.abc import Callable
from datetime import timedelta
from enum import Enum
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth import SESSION_KEY, login
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone

from accounts import audit, guesses
from accounts.models import User

# So that someone whom the provider has shut out does not stay in for the usual two weeks.
_PROVIDER_SESSION = timedelta(hours=12)

_View = TypeVar("_View", bound=Callable[..., HttpResponse])


class Way(Enum):
    """A first step by which a user can show who they are."""

    PASSWORD = "password"
    PROVIDER = "provider"
    LINK = "one-time link"


class Note:
    """Something that a session holds for a few minutes."""

    def __init__(self, name: str, minutes: int) -> None:
        self.name, self.seconds = name, 60 * minutes

    def write(self, request: HttpRequest, **contents: Any) -> None:
        request.session[self.name] = contents | {"until": time.time() + self.seconds}
        if not request.user.is_authenticated:  # anyone can have such a row stored, so it must not last
            request.session.set_expiry(self.seconds)
            request.session.clear_expired()

    def read(self, request: HttpRequest) -> dict[str, Any] | None:
        contents: dict[str, Any] | None = request.session.get(self.name)
        return contents if contents and time.time() < contents["until"] else None

    def discard(self, request: HttpRequest) -> None:
        request.session.pop(self.name, None)


JUST_SIGNED_IN = Note("just_signed_in", minutes=10)


def start(
    request: HttpRequest, user: User, way: Way, destination: str = "", with_code: bool = False
) -> HttpResponse:
    """The only place where anyone is signed in. The caller has checked every step that the user must pass."""
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session.set_expiry(_PROVIDER_SESSION if way is Way.PROVIDER else None)
    JUST_SIGNED_IN.write(request)
    audit.record(user, audit.Action.SIGN_IN, detail=f"{way.value} and code" if with_code else way.value)
    response = HttpResponseRedirect(destination or reverse("library"))
    guesses.remember_browser(response, user)
    return response


def end_all(user: User, but: str | None = None) -> None:
    """Django keeps no index of sessions by user, but a firm has few."""
    live = Session.objects.filter(expire_date__gt=timezone.now()).exclude(pk=but)
    theirs = [each.pk for each in live.iterator() if each.get_decoded().get(SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=theirs).delete()


def after_a_recent_sign_in(page: str) -> Callable[[_View], _View]:
    """Keeps an unattended browser from changing how its user signs in. Signing in again leads to `page`."""

    def decorate(view: _View) -> _View:
        @wraps(view)
        def guarded(request: HttpRequest) -> HttpResponse:
            return view(request) if JUST_SIGNED_IN.read(request) else redirect_to_login(reverse(page))

        return cast(_View, guarded)

    return decorate
