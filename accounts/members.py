"""Who is in a team, and who owns it."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.shortcuts import get_object_or_404

from accounts.models import Link, Team, Token, User
from legalsite.errors import RefusedError


def of(team: Team) -> QuerySet[User]:
    """Owners, then the other members, then those who were removed."""
    return team.members.order_by("-is_active", "-is_owner", Lower("username"))


def require_owner(user: User) -> None:
    if not (user.is_owner and user.is_active):
        raise PermissionDenied("Only an owner of the team can do this.")


def lock(team: Team) -> None:
    """Changes to one team's people take turns, so that two owners cannot remove each other at once."""
    Team.objects.select_for_update(no_key=True).get(pk=team.pk)


def act_as_owner(user: User) -> None:
    lock(user.team)
    require_owner(User.objects.get(pk=user.pk))  # they may have been removed since the request began


def named(team: Team, username: str) -> User:
    return get_object_or_404(team.members, username=username)


@transaction.atomic
def set_owner(actor: User, username: str, is_owner: bool) -> User:
    act_as_owner(actor)
    user = named(actor.team, username)
    if not user.is_active:
        raise RefusedError(f"{user} has been removed from the team.")
    if not is_owner:
        _end_ownership(user)
    user.is_owner = is_owner
    user.save(update_fields=["is_owner"])
    return user


@transaction.atomic
def remove(actor: User, username: str) -> User:
    act_as_owner(actor)
    user = named(actor.team, username)
    _end_ownership(user)
    Link.objects.filter(member=user).delete()
    Token.objects.filter(user=user).delete()
    user.is_active = user.is_owner = False
    user.set_unusable_password()  # so that no old session revives if they are invited back
    user.save(update_fields=["is_active", "is_owner", "password"])
    return user


def _end_ownership(user: User) -> None:
    if user.is_owner and not user.team.members.filter(is_owner=True).exclude(pk=user.pk).exists():
        raise RefusedError(f"{user} is the team’s only owner. Make another member an owner first.")
    Link.objects.filter(made_by=user).delete()
