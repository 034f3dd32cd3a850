"""Who is in a team, and who owns it."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.shortcuts import get_object_or_404

from accounts import audit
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


def set_owner(actor: User, username: str, is_owner: bool) -> User:
    return set_role(actor, username, is_owner=is_owner)


@transaction.atomic
def set_role(
    actor: User, username: str, is_owner: bool | None = None, is_read_only: bool | None = None
) -> User:
    """What is not given stays as it is, unless the other rules it out."""
    if is_owner and is_read_only:
        raise RefusedError("An owner cannot be read-only.")
    act_as_owner(actor)
    user = named(actor.team, username)
    if not user.is_active:
        raise RefusedError(f"{user} has been removed from the team.")
    if is_owner is None:
        is_owner = user.is_owner and not is_read_only
    if is_read_only is None:
        is_read_only = user.is_read_only and not is_owner
    if not is_owner:
        _end_ownership(user)
    former_role, user.is_owner, user.is_read_only = user.role, is_owner, is_read_only
    user.save(update_fields=["is_owner", "is_read_only"])
    if user.role != former_role:
        audit.record(actor, audit.Action.SET_ROLE, user, f"from {former_role} to {user.role}")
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
    audit.record(actor, audit.Action.REMOVE_MEMBER, user)
    return user


def _end_ownership(user: User) -> None:
    if user.is_owner and not user.team.members.filter(is_owner=True).exclude(pk=user.pk).exists():
        raise RefusedError(f"{user} is the team’s only owner. Make another member an owner first.")
    Link.objects.filter(made_by=user).delete()
