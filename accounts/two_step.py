"""The second step of signing in: a code from an authenticator app, or one of the user's recovery codes.

django-otp checks the app's codes, accepts each only once, and doubles the wait after every wrong one."""

import re
from hashlib import sha256
from textwrap import wrap

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string
from django_otp.oath import TOTP
from django_otp.plugins.otp_totp.models import TOTPDevice
from rest_framework.exceptions import Throttled

from accounts import audit, members, sessions
from accounts.models import RecoveryCode, Team, User
from legalsite.errors import RefusedError

REQUIRED = "Your team requires two-step sign-in. Sign in on the site and set it up first."

_RECOVERY_CODES = 10
_RECOVERY_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # nothing that is mistaken for another on paper
_RECOVERY_LENGTH = 16  # 79 bits, so that a plain hash is enough


class WrongCodeError(PermissionDenied):
    pass


class TooSoonError(Throttled):
    default_detail = "After a wrong code there is a wait, which doubles each time."
    extra_detail_singular = "Try again in a second."
    extra_detail_plural = "Try again in {wait:,} seconds."


def is_on(user: User) -> bool:
    return bool(TOTPDevice.objects.filter(user=user).exists())  # django-otp has no types


def is_overdue(user: User) -> bool:
    """Their team requires it, and they have not set it up."""
    return user.team.requires_two_step and not is_on(user)


def members_without(team: Team) -> QuerySet[User]:
    return members.of(team).filter(is_active=True).exclude(pk__in=TOTPDevice.objects.values("user"))


def check(user: User, code: str) -> bool:
    """Lets a user with no authenticator pass. Says whether a recovery code was used up.

    Call it outside any transaction, or the refusal would undo the count of wrong codes."""
    code = _plain(code)
    with transaction.atomic():
        device = TOTPDevice.objects.select_for_update().filter(user=user).first()
        if device is None:
            return False
        if not code:
            raise WrongCodeError("This needs a code from your authenticator app, or a recovery code.")
        is_allowed, why_not = device.verify_is_allowed()
        if not is_allowed:
            raise TooSoonError(max((why_not["locked_until"] - timezone.now()).total_seconds(), 1))
        if user.recovery_codes.filter(digest=_digest(code)).delete()[0]:
            device.throttle_reset()
            audit.record(user, audit.Action.USE_RECOVERY_CODE)
            return True
        if device.verify_token(code):
            return False
        audit.record(user, audit.Action.SIGN_IN_FAILED, detail="wrong code")
    raise WrongCodeError("That code is wrong, or has been used. Try the next one that your app shows.")


@transaction.atomic
def turn_on(user: User, key: str, code: str, session_key: str | None) -> list[str]:
    """Replaces any earlier app, ends the user's other sessions, and gives the recovery codes."""
    app, code = TOTP(bytes.fromhex(key)), _plain(code)
    if not (re.fullmatch("[0-9]{6}", code) and app.verify(int(code), tolerance=1)):
        raise WrongCodeError("That is not the code for this key. Check your phone’s clock, and try again.")
    members.lock(user.team)
    was_on = TOTPDevice.objects.filter(user=user).delete()[0]
    TOTPDevice.objects.create(user=user, name="App", key=key, last_t=app.t())
    sessions.end_all(user, but=session_key)
    audit.record(user, audit.Action.TWO_STEP_ON, detail="in place of another app" if was_on else "")
    return _new_recovery_codes(user)


@transaction.atomic
def renew_recovery_codes(user: User) -> list[str]:
    members.lock(user.team)
    if not is_on(user):
        raise RefusedError("Two-step sign-in is off, so there are no recovery codes.")
    audit.record(user, audit.Action.RENEW_RECOVERY_CODES)
    return _new_recovery_codes(user)


@transaction.atomic
def turn_off(user: User) -> None:
    if user.team.requires_two_step:
        raise RefusedError("Your team requires two-step sign-in, so it cannot be turned off.")
    if _forget(user):
        audit.record(user, audit.Action.TWO_STEP_OFF)


@transaction.atomic
def reset_as_administrator(user: User) -> None:
    """No owner can do this. With a reset link as well, they could sign in as any member."""
    if not _forget(user):
        raise RefusedError(f"{user} has no authenticator.")
    sessions.end_all(user)  # the lost phone may hold one
    audit.record(user.team, audit.Action.TWO_STEP_OFF, user)


@transaction.atomic
def set_required(actor: User, required: bool) -> None:
    members.act_as_owner(actor)
    if required and not is_on(actor):
        raise RefusedError("Set up two-step sign-in for yourself first, on the Account page.")
    if (
        Team.objects.filter(pk=actor.team_id)
        .exclude(requires_two_step=required)
        .update(requires_two_step=required)
    ):
        detail = f"two-step sign-in is {'required' if required else 'optional'}"
        audit.record(actor, audit.Action.CHANGE_SETTING, detail=detail)
    actor.team.requires_two_step = required


def _forget(user: User) -> bool:
    members.lock(user.team)
    had_one = TOTPDevice.objects.filter(user=user).delete()[0]
    user.recovery_codes.all().delete()
    return bool(had_one)


def _new_recovery_codes(user: User) -> list[str]:
    codes = [get_random_string(_RECOVERY_LENGTH, _RECOVERY_ALPHABET) for _ in range(_RECOVERY_CODES)]
    user.recovery_codes.all().delete()
    RecoveryCode.objects.bulk_create(RecoveryCode(user=user, digest=_digest(code)) for code in codes)
    return ["-".join(wrap(code, 4)) for code in codes]


def _plain(code: str) -> str:
    """Apps show a code in groups, and so do we."""
    return re.sub(r"[\W_]", "", code).lower()


def _digest(code: str) -> str:
    return sha256(code.encode()).hexdigest()
