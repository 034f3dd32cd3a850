"""Receives Django's signals of a wrong password and of signing out."""

from typing import Any

from django.http import HttpRequest

from accounts.audit.actions import Action
from accounts.audit.recording import record
from accounts.models import User


def record_failure(credentials: dict[str, Any], request: HttpRequest, **_: object) -> None:
    """An unknown name belongs to no team's log, and may be a password that was typed in the wrong box."""
    user = User.objects.filter(username=credentials.get("username")).first()
    if user is None:
        return
    if user == getattr(request, "user", None):  # they were confirming a change, perhaps with a token
        user.token_in_use = getattr(request.user, "token_in_use", None)
    if getattr(request, "axes_locked_out", False):
        record(user, Action.SHUT_OUT, detail="too many wrong passwords")
    else:
        record(
            user,
            Action.SIGN_IN_FAILED,
            detail="wrong password" if user.is_active else "removed from the team",
        )


def record_sign_out(user: User | None, **_: object) -> None:
    if user:
        record(user, Action.SIGN_OUT)
