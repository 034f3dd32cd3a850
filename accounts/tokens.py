"""How the API knows its caller, and what that caller's token allows."""

from datetime import timedelta
from typing import TYPE_CHECKING, Any

from django.utils import timezone
from drf_spectacular.contrib.knox_auth_token import KnoxTokenScheme
from knox import auth
from rest_framework.authentication import get_authorization_header
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from accounts import access, audit
from accounts.models import Token

if TYPE_CHECKING:
    from rest_framework.views import APIView  # which imports this module, through the settings

_LAST_USE_PRECISION = timedelta(minutes=1)  # so that polling does not write to the disk on every call


class TokenAuthentication(auth.TokenAuthentication):  # type: ignore[misc]  # knox has no types
    def authenticate(self, request: Request) -> Any:
        """The word "Token" may be left out, as it is when a token is pasted into the docs page."""
        given = get_authorization_header(request).split()
        return self.authenticate_credentials(given[0]) if len(given) == 1 else super().authenticate(request)

    def authenticate_credentials(self, secret: bytes) -> Any:
        if not secret.isalnum():  # knox would crash on one pasted with curly quotes
            raise AuthenticationFailed("Invalid token.")
        user, token = super().authenticate_credentials(secret)
        user.token_in_use = token
        if token.has_expired:
            audit.record(user, audit.Action.SHUT_OUT, detail="the token has expired")
            raise AuthenticationFailed(f"This token expired on {token.expiry:%Y-%m-%d}. Create a new one.")
        now = timezone.now()
        stale = Token.objects.filter(pk=token.pk).exclude(last_used__gt=now - _LAST_USE_PRECISION)
        if stale.update(last_used=now):
            token.last_used = now
        return user, token

    def _cleanup_token(self, auth_token: Token) -> bool:
        """Knox would delete expired tokens here, and leave their user to wonder why a program has stopped."""
        return False


class TokenAllows(BasePermission):
    message = "This token is read-only."

    def has_permission(self, request: Request, view: "APIView") -> bool:
        if not isinstance(request.auth, Token):
            return False
        handler = getattr(view, str(request.method).lower(), None)
        if not handler:  # the answer is the same 405 that any token gets
            return True
        if not access.role_allows(access.member(request), request.method, handler):
            raise PermissionDenied(access.READ_ONLY_MEMBER)
        return access.changes_nothing(request.method, handler) or not request.auth.read_only


class TokenScheme(KnoxTokenScheme):  # type: ignore[no-untyped-call]
    target_class = "accounts.tokens.TokenAuthentication"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        about = "Paste a token from the Account page. The word `Token` before it is optional."
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": about}
