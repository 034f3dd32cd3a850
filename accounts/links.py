"""One-time links, by which a person joins a team or chooses a new password."""

import secrets
from datetime import timedelta
from hashlib import sha256
from uuid import UUID

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from rest_framework.exceptions import NotFound, Throttled

from accounts import audit, members, services, two_step
from accounts.models import Link, ProviderAccount, Team, User
from accounts.throttles import seconds_to_wait
from legalsite.errors import RefusedError

_GONE = (
    "A link works once, and only until it expires or is withdrawn. Ask an owner of the team for a new one."
)

_LIFETIMES = {
    Link.Purpose.JOIN: timedelta(days=7),
    Link.Purpose.REJOIN: timedelta(days=7),
    Link.Purpose.RESET: timedelta(days=1),
}
_TRIES_PER_MINUTE = 10


def waiting(owner: User) -> QuerySet[Link]:
    members.require_owner(owner)
    return _unexpired().filter(team=owner.team).order_by("expires_at")


@transaction.atomic
def make(
    actor: User, purpose: Link.Purpose, username: str = "", note: str = "", is_read_only: bool = False
) -> tuple[Link, str]:
    """The link and its address. Only a hash is stored, so this is the one chance to show the address."""
    members.act_as_owner(actor)
    if (purpose == Link.Purpose.JOIN) == bool(username):
        raise RefusedError("A link to join names no member, and any other link must name one.")
    if username and is_read_only:
        raise RefusedError("Only a link to join can be read-only. A member keeps the role that they have.")
    user = members.named(actor.team, username) if username else None
    if user == actor:  # or an unattended browser could replace the password without knowing it
        raise RefusedError("Change your own password on the Account page.")
    return _issue(actor.team, purpose, user, actor, note, is_read_only)


@transaction.atomic
def make_reset_as_administrator(user: User) -> str:
    members.lock(user.team)
    user.refresh_from_db()
    return _issue(user.team, Link.Purpose.RESET, user, None, "")[1]


@transaction.atomic
def withdraw(actor: User, id: UUID) -> None:
    link = get_object_or_404(waiting(actor), pk=id)
    audit.record(actor, audit.Action.WITHDRAW_LINK, link.member, _described(link))
    link.delete()


def find(code: str) -> Link:
    return _one(_unexpired().filter(digest=digest(code)))


def invitation(digest: str) -> Link:
    """For a session, which must not hold the code itself."""
    return _one(_unexpired().filter(digest=digest, purpose=Link.Purpose.JOIN))


def use(link: Link, username: str, password: str | None, revoke_tokens: bool = False, code: str = "") -> User:
    """`username` matters only in joining, and `code` is the second step. A refusal leaves the link unused."""
    count_try(f"link:{link.pk}")
    if link.member:
        validate_password(password or "", link.member)  # before a recovery code is used up
        two_step.check(link.member, code)
    with transaction.atomic():
        members.lock(link.team)
        if not _unexpired().filter(pk=link.pk).delete()[0]:
            raise NotFound(_GONE)
        user = link.member or services.add_newcomer(username, password, link.team, link.is_read_only)
        if link.member:
            _let_back_in(user, password or "", revoke_tokens)
        if link.purpose != Link.Purpose.RESET:
            audit.record(user, audit.Action.JOIN, user, f"as {user.role}, invited by {link.made_by}")
    return user


def count_try(who: str) -> None:
    """Usernames are unique across teams, so joining must not serve to try a list of them."""
    if seconds := seconds_to_wait(who, _TRIES_PER_MINUTE):
        raise Throttled(seconds)


def digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()


def _let_back_in(user: User, password: str, revoke_tokens: bool) -> None:
    services.set_password(user, password, revoke_tokens, by_link=True)
    if ProviderAccount.objects.filter(user=user).delete()[0]:  # a thief may have connected their own
        audit.record(user, audit.Action.DISCONNECT_PROVIDER)
    user.is_active = True
    user.save(update_fields=["is_active"])


def _one(links: QuerySet[Link]) -> Link:
    link = links.first()
    if link is None:
        raise NotFound(_GONE)
    return link


def _issue(
    team: Team,
    purpose: Link.Purpose,
    user: User | None,
    made_by: User | None,
    note: str,
    is_read_only: bool = False,
) -> tuple[Link, str]:
    if user:
        if purpose == Link.Purpose.REJOIN and user.is_active:
            raise RefusedError(f"{user} is already in the team.")
        if purpose == Link.Purpose.RESET and not user.is_active:
            raise RefusedError(f"{user} has been removed from the team. An owner can invite them back.")
        Link.objects.filter(member=user).delete()
    now = timezone.now()
    team.links.filter(expires_at__lte=now).delete()
    code = secrets.token_hex(24)  # no punctuation, at which a mail program might end the link
    link = team.links.create(
        digest=digest(code),
        purpose=purpose,
        member=user,
        note=note,
        is_read_only=is_read_only,
        made_by=made_by,
        expires_at=now + _LIFETIMES[purpose],
    )
    audit.record(made_by or team, audit.Action.MAKE_LINK, user, _described(link))
    return link, settings.SITE_URL + reverse("link", args=[code])


def _described(link: Link) -> str:
    purpose = link.get_purpose_display().lower() + (f" for {link.note}" if link.note else "")
    return purpose if link.member else f"{purpose}, as {User(is_read_only=link.is_read_only).role}"


def _unexpired() -> QuerySet[Link]:
    return Link.objects.filter(expires_at__gt=timezone.now()).select_related("team", "member", "made_by")
