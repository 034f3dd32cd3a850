"""The OpenID Connect provider that the operator has named, if any. See docs/signing-in.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

_PREFIX = "LEGALSITE_OIDC_"
_REQUIRED = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Many providers let a user write these, so they prove nothing.
_USERS_OWN_CLAIMS = ("email", "email_verified", "name", "preferred_username")


@dataclass(frozen=True)
class JoinRule:
    """Whoever has this value in this claim may join the team with no invitation."""

    team: str
    claim: str
    value: str
    is_read_only: bool = True  # or a read-only member could gain by joining again as someone new


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    name: str
    scopes: str
    join_rule: JoinRule | None


def read_provider(environment: Mapping[str, str]) -> Provider | None:
    given = {
        name.removeprefix(_PREFIX): value
        for name, value in environment.items()
        if name.startswith(_PREFIX) and value
    }
    if not given:
        return None
    if missing := [_PREFIX + name for name in _REQUIRED if name not in given]:
        raise ImproperlyConfigured(f"To sign in through a provider, also set {' and '.join(missing)}.")
    issuer = urlsplit(given["ISSUER"])
    if issuer.scheme != "https" and not (issuer.scheme == "http" and issuer.hostname in _LOOPBACK):
        raise ImproperlyConfigured(f"{_PREFIX}ISSUER must start with https://, unless it is on this machine.")
    return Provider(
        issuer=given["ISSUER"],
        client_id=given["CLIENT_ID"],
        client_secret=given["CLIENT_SECRET"],
        name=given.get("NAME", "single sign-on"),
        scopes=f"openid profile email {given.get('SCOPES', '')}".strip(),
        join_rule=_join_rule(given.get("JOIN_TEAM", ""), given.get("JOIN_IF", ""), given.get("JOIN_AS")),
    )


def _join_rule(team: str, condition: str, role: str | None) -> JoinRule | None:
    if not (team or condition):
        return None
    claim, _, value = map(str.strip, condition.partition("="))
    if not (team and claim and value):
        raise ImproperlyConfigured(
            f"Set both {_PREFIX}JOIN_TEAM and {_PREFIX}JOIN_IF, such as groups=litigation, or set neither."
        )
    if claim in _USERS_OWN_CLAIMS:
        raise ImproperlyConfigured(
            f"{_PREFIX}JOIN_IF cannot rest on {claim}, which a user may be able to set."
        )
    if role not in (None, "read-only", "member"):
        raise ImproperlyConfigured(f"{_PREFIX}JOIN_AS must be read-only or member.")
    return JoinRule(team.strip(), claim, value, is_read_only=role != "member")
