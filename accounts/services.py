"""Everything that creates users, teams and tokens."""

from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.urls import reverse
from knox.models import AuthToken

from accounts.models import Team, User

_LINK_SECONDS = 24 * 60 * 60


@transaction.atomic
def add_user(username: str, team_name: str, password: str | None) -> User:
    """Creates the team too if it is new. With no password, the user can use only the API."""
    team = Team.objects.filter(name__iexact=team_name.strip()).first() or Team(name=team_name.strip())
    team.full_clean()
    team.save()
    user = User(username=username, team=team, is_owner=not team.members.exists())
    user.set_password(password)
    user.full_clean()
    user.save()
    return user


def create_token(user: User) -> str:
    """Only its hash is stored, so this is the one chance to show it."""
    _, token = AuthToken.objects.create(user)
    return str(token)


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
