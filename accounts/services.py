"""A user's own account: its creation, its password and its tokens."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from accounts import audit
from accounts.models import Link, Team, Token, User

_LINK_SECONDS = 24 * 60 * 60


@transaction.atomic
def add_user(username: str, team_name: str, password: str | None) -> User:
    """Creates the team too if it is new. With no password, the user can use only the API."""
    team = Team.objects.filter(name__iexact=team_name.strip()).first() or Team(name=team_name.strip())
    team.full_clean()
    team.save()
    user = User(username=username, team=team, is_owner=not team.members.filter(is_owner=True).exists())
    user.set_password(password)
    user.full_clean()
    user.save()
    audit.record(team, audit.Action.ADD_MEMBER, user, f"as {user.role}")
    return user


def add_newcomer(username: str, password: str | None, team: Team, is_read_only: bool = False) -> User:
    """Someone who chooses their own name. They have no password if they come through the provider."""
    user = User(username=User.normalize_username(username), team=team, is_read_only=is_read_only)
    user.set_password(password)
    user.clean_fields()
    if not any(map(str.isalnum, user.username)):  # a browser would drop ".." from the member's address
        raise ValidationError({"username": "A username needs a letter or a digit."})
    if password is not None:
        validate_password(password, user)
    # Last, so that nobody learns whether a name is in use except by really asking for it.
    taken = ValidationError({"username": "That username is not available. Choose another."})
    if User.objects.filter(username__iexact=user.username).exists():
        raise taken
    try:
        user.save()
    except IntegrityError:
        raise taken from None
    return user


@transaction.atomic
def set_password(user: User, password: str, revoke_tokens: bool = False, by_link: bool = False) -> None:
    """Ends the user's sessions, which are signed with the old password, and any link that resets it."""
    validate_password(password, user)
    Link.objects.filter(member=user).delete()
    user.set_password(password)
    user.save(update_fields=["password"])
    audit.record(user, audit.Action.SET_PASSWORD, user, "by a link" if by_link else "")
    for token in tokens_of(user) if revoke_tokens else ():
        _revoke(user, token)


def tokens_of(user: User) -> QuerySet[Token]:
    tokens: QuerySet[Token] = Token.objects.filter(user=user).order_by("-created")
    return tokens


@transaction.atomic
def add_token(
    user: User, name: str, read_only: bool, expires_in_days: int = Token.USUAL_DAYS, by_server: bool = False
) -> tuple[Token, str]:
    """The token and its secret. Only a hash is stored, so this is the one chance to show the secret."""
    token, secret = Token.objects.create(
        user, timedelta(days=expires_in_days), name=name, read_only=read_only
    )
    detail = f"{token.label}, {'read only' if read_only else 'read and write'}, until {token.expiry:%Y-%m-%d}"
    audit.record(user.team if by_server else user, audit.Action.CREATE_TOKEN, user, detail)
    return token, secret


def create_token(user: User, days: int = Token.USUAL_DAYS) -> str:
    return add_token(user, "Command line", read_only=False, expires_in_days=days, by_server=True)[1]


def rename_token(user: User, id: UUID, name: str) -> Token:
    tokens_of(user).filter(id=id).update(name=name)
    return get_object_or_404(tokens_of(user), id=id)


@transaction.atomic
def revoke_token(user: User, id: UUID) -> None:
    _revoke(user, get_object_or_404(tokens_of(user), id=id))


def _revoke(user: User, token: Token) -> None:
    audit.record(user, audit.Action.REVOKE_TOKEN, user, token.label)
    token.delete()


def first_account_link() -> str | None:
    if User.objects.exists():
        return None
    return settings.SITE_URL + reverse("first-account", args=[_signer().sign("first")])


def opens_first_account(code: str) -> bool:
    try:
        _signer().unsign(code, max_age=_LINK_SECONDS)
    except signing.BadSignature:
        return False
    return not User.objects.exists()


@transaction.atomic
def add_first_user(username: str, team_name: str, password: str) -> User:
    with connection.cursor() as cursor:  # two people with the link must not both succeed
        cursor.execute(f"LOCK TABLE {User._meta.db_table} IN EXCLUSIVE MODE")
    if User.objects.exists():
        raise ValidationError("The first account has just been created by someone else.")
    return add_user(username, team_name, password)


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="first-account", sep=".")  # some terminals end a link at a colon
