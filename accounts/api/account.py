from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import links, services, two_step
from accounts.access import member, personal
from accounts.api import shapes
from accounts.api.base import PasswordGuardedView
from accounts.models import User
from legalsite.api.schema import errors


class AccountView(PasswordGuardedView):
    @extend_schema(responses={200: shapes.AccountSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """Whose token this is, and what it may do."""
        user = member(request)
        return Response(
            shapes.AccountSerializer({"user": user, "team": user.team, "token": request.auth}).data
        )


class PasswordView(PasswordGuardedView):
    @extend_schema(request=shapes.NewPasswordSerializer, responses={204: None, **errors(400, 415)})
    @personal
    def post(self, request: Request) -> Response:
        """Change the caller's password. Their browsers are signed out. Tokens are revoked only if asked."""
        given = self.confirmed(shapes.NewPasswordSerializer)
        services.set_password(member(request), given["new_password"], given["revoke_tokens"])
        return Response(status=204)


class TokensView(PasswordGuardedView):
    @extend_schema(responses={200: shapes.TokensSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The caller's tokens, newest first, without their secrets."""
        return Response(shapes.TokensSerializer({"results": services.tokens_of(member(request))}).data)

    @extend_schema(
        request=shapes.NewTokenSerializer, responses={201: shapes.MadeTokenSerializer, **errors(400, 415)}
    )
    @personal
    def post(self, request: Request) -> Response:
        """Create a token."""
        made = _add_token(member(request), self.confirmed(shapes.NewTokenSerializer))
        return Response(made, 201)


class TokenView(PasswordGuardedView):
    @extend_schema(
        request=shapes.TokenNameSerializer, responses={200: shapes.TokenSerializer, **errors(400, 404, 415)}
    )
    @personal
    def put(self, request: Request, id: UUID) -> Response:
        """Rename a token. Nothing else about it can be changed."""
        token = services.rename_token(member(request), id, **self.given(shapes.TokenNameSerializer))
        return Response(shapes.TokenSerializer(token).data)

    @extend_schema(responses={204: None, **errors(400, 404)})
    @personal
    def delete(self, request: Request, id: UUID) -> Response:
        """Revoke a token."""
        services.revoke_token(member(request), id)
        return Response(status=204)


class UseLinkView(PasswordGuardedView):
    authentication_classes = permission_classes = ()

    @extend_schema(
        request=shapes.UseLinkSerializer, responses={200: shapes.UsedLinkSerializer, **errors(400, 404, 415)}
    )
    def post(self, request: Request) -> Response:
        """Join a team, or choose a new password, with a one-time link. This call needs no token."""
        given = self.given(shapes.UseLinkSerializer)
        link = links.find(given["link"].rstrip("/").rpartition("/")[2])
        if (
            "token" in given
            and link.team.requires_two_step
            and not (link.member and two_step.is_on(link.member))
        ):
            raise PermissionDenied(two_step.REQUIRED)
        user = links.use(
            link, given.get("username", ""), given["password"], given["revoke_tokens"], given.get("code", "")
        )
        token = _add_token(user, given["token"]) if "token" in given else None
        answer = {"user": shapes.MemberSerializer(user).data, "team": user.team.name, "token": token}
        return Response(answer)


def _add_token(user: User, choice: dict[str, Any]) -> dict[str, Any]:
    token, secret = services.add_token(user, **choice)
    return {**shapes.TokenSerializer(token).data, "token": secret}
