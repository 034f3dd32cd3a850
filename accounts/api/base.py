from typing import Any

from django.core.exceptions import ValidationError
from rest_framework import exceptions, serializers
from rest_framework.response import Response

from accounts import guesses, two_step
from accounts.access import member
from legalsite import COMMAND
from legalsite.api.base import StrictAPIView
from legalsite.errors import RefusedError


class PasswordGuardedView(StrictAPIView):
    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(
            RefusedError(" ".join(exc.messages)) if isinstance(exc, ValidationError) else exc
        )

    def confirmed(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        """The body, less `password` and `code`. A leaked token alone must not change who has access."""
        user = member(self.request)
        if not user.has_usable_password():
            raise exceptions.PermissionDenied(
                "This call needs your password, and you have none. "
                f"An owner can make a link that sets one, and so can: {COMMAND} resetlink {user}"
            )
        given = self.given(shape)
        if not guesses.is_own_password(self.request._request, given.pop("password")):
            raise exceptions.PermissionDenied("That is not your password.")
        if two_step.is_overdue(user):
            raise exceptions.PermissionDenied(two_step.REQUIRED)
        two_step.check(user, given.pop("code", ""))
        return given
