"""Which user an account at the provider belongs to, and who may become a user through it."""

from django.db import IntegrityError, transaction

from accounts import audit, links, provider, services, sessions
from accounts.models import Link, ProviderAccount, Team, User
from accounts.provider import Identity
from legalsite.errors import RefusedError

TAKEN = "That account at the provider is already connected to a user here."


def user_with(identity: Identity) -> User | None:
    """A removed member is found too, so that they cannot join again as someone new."""
    issuer = provider.configured().issuer
    return User.objects.filter(
        provider_account__issuer=issuer, provider_account__subject=identity.subject
    ).first()


def account_of(user: User) -> ProviderAccount | None:
    return ProviderAccount.objects.filter(user=user, issuer=provider.configured().issuer).first()


def open_team(identity: Identity) -> Team:
    """The team that they may join with no invitation."""
    rule = provider.configured().join_rule
    if rule and identity.meets_join_rule and (team := Team.objects.filter(name__iexact=rule.team).first()):
        return team
    raise RefusedError(
        "No user here is connected to that account. If you have a password, sign in with it and connect the "
        "account on your Account page. If not, ask an owner of your team for an invitation."
    )


@transaction.atomic
def join(identity: Identity, username: str, invitation: Link | None) -> User:
    """The new user has no password."""
    if invitation:
        user = links.use(invitation, username, None)
    else:
        links.count_try(f"provider:{identity.subject}")
        rule = provider.configured().join_rule
        is_read_only = not rule or rule.is_read_only
        user = services.add_newcomer(username, None, open_team(identity), is_read_only)
        audit.record(user, audit.Action.JOIN, user, f"as {user.role}, by the server’s rule for the provider")
    connect(user, identity)
    return user


@transaction.atomic
def connect(user: User, identity: Identity) -> None:
    issuer = provider.configured().issuer
    ProviderAccount.objects.filter(user=user).exclude(issuer=issuer).delete()  # of an earlier provider
    try:
        ProviderAccount.objects.create(
            user=user, issuer=issuer, subject=identity.subject, label=identity.label
        )
    except IntegrityError:
        raise RefusedError(TAKEN) from None
    audit.record(user, audit.Action.CONNECT_PROVIDER, detail=identity.label)


@transaction.atomic
def disconnect(user: User, session_key: str | None) -> None:
    """It ends the user's other sessions, which that account may have started."""
    if not user.has_usable_password():
        raise RefusedError("You have no password, so you would have no way to sign in.")
    if ProviderAccount.objects.filter(user=user).delete()[0]:
        sessions.end_all(user, but=session_key)
        audit.record(user, audit.Action.DISCONNECT_PROVIDER)
