"""Asks the OpenID Connect provider who someone is.

Authlib uses the code flow with a state, a nonce and PKCE, and checks the ID token's signature, issuer,
audience and expiry. None of the provider's tokens is kept."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from legalsite.errors import RefusedError
from legalsite.provider_settings import JoinRule, Provider

_PATIENCE_SECONDS = 10
_LONGEST_CLAIM = 255  # the standard's limit for `sub`
_MALFORMED_ANSWER = (AttributeError, KeyError, RuntimeError, TypeError, ValueError)  # as Authlib meets one

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Identity:
    subject: str
    label: str  # only ever shown: nobody is recognised by an email address or a name
    meets_join_rule: bool


def configured() -> Provider:
    provider: Provider | None = settings.OIDC_PROVIDER
    if provider is None:
        raise RefusedError("No sign-in provider is set up on this server.")
    return provider


def template_context(request: HttpRequest) -> dict[str, str]:
    return {"provider_name": settings.OIDC_PROVIDER.name} if settings.OIDC_PROVIDER else {}


def address_to_visit(request: HttpRequest, state: str) -> str:
    provider = configured()
    callback = settings.SITE_URL + reverse("provider-callback")
    # Someone who is signed in is being asked to prove themselves afresh.
    options = {"prompt": "login"} if request.user.is_authenticated else {}
    with _talking_to(provider) as client:
        return str(client.authorize_redirect(request, callback, state=state, **options).url)


def identify(request: HttpRequest) -> Identity:
    """`request` is the browser's return from the provider."""
    provider = configured()
    with _talking_to(provider) as client:
        token = client.authorize_access_token(request)
        claims = token["userinfo"] if "id_token" in token else {}
        subject = claims["sub"]
        if not subject or subject != _text(subject):
            raise ValueError("The subject cannot be stored.")
        rule = provider.join_rule
        if rule and rule.claim not in claims and "userinfo_endpoint" in client.server_metadata:
            claims = client.userinfo(token=token) | claims  # some providers keep the ID token small
    label = _text(claims.get("email")) or _text(claims.get("preferred_username"))
    return Identity(subject, label, bool(rule and _meets(rule, claims)))


def _meets(rule: JoinRule, claims: Mapping[str, Any]) -> bool:
    given = claims.get(rule.claim)
    return rule.value in (given if isinstance(given, list) else [given])


def _text(claim: object) -> str:
    return claim if isinstance(claim, str) and claim.isprintable() and len(claim) <= _LONGEST_CLAIM else ""


@contextmanager
def _talking_to(provider: Provider) -> Iterator[Any]:
    from authlib.common.errors import AuthlibBaseError

    try:
        yield _client(provider)
    except (AuthlibBaseError, OSError, *_MALFORMED_ANSWER) as error:
        logger.warning("A sign-in through the provider failed: %s %.60r", error, getattr(error, "error", ""))
        raise RefusedError(
            f"Signing in with {provider.name} did not succeed. Try again, or tell whoever runs this server."
        ) from error


@cache
def _client(provider: Provider) -> Any:
    """It remembers the provider's addresses and keys. Only a site that has a provider pays for the import."""
    from authlib.integrations.django_client import OAuth

    return OAuth().register(
        "provider",
        client_id=provider.client_id,
        client_secret=provider.client_secret,
        issuer=provider.issuer,
        server_metadata_url=f"{provider.issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={
            "scope": provider.scopes,
            "code_challenge_method": "S256",
            "default_timeout": _PATIENCE_SECONDS,
        },
    )
