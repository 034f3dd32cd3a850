from typing import Any

from django.core.exceptions import ValidationError
from rest_framework import exceptions, serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import guesses
from accounts.access import member
from cases.errors import RefusedError
from legalsite import COMMAND

NOT_STORED = {"Cache-Control": "no-store"}  # for an answer that holds a secret


class Call(APIView):
    parser_classes = (JSONParser,)  # in a form, a missing `is_owner` would read as false

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.query_params:
            raise RefusedError("This call takes no query parameters.")

    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(
            RefusedError(" ".join(exc.messages)) if isinstance(exc, ValidationError) else exc
        )

    def given(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        serializer = shape(data=self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def confirmed(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        """The body, less `password`. A leaked token alone must not change who has access."""
        user = member(self.request)
        if not user.has_usable_password():
            raise exceptions.PermissionDenied(
                "This call needs your password, and you have none. "
                f"An owner can make a link that sets one, and so can: {COMMAND} resetlink {user}"
            )
        given = self.given(shape)
        if not guesses.is_own_password(self.request._request, given.pop("password")):
            raise exceptions.PermissionDenied("That is not your password.")
        return given
