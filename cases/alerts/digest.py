"""A member's unread alerts by email. Nothing is sent to an address until its owner has confirmed it."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.db.models.functions import Now
from django.template.loader import render_to_string
from django.urls import reverse

from accounts import audit
from accounts.models import User
from accounts.throttles import seconds_to_wait
from cases import jobs
from cases.alerts import inbox
from cases.models import Alert, Inbox
from legalsite.errors import RefusedError

logger = logging.getLogger(__name__)

_CODE_LASTS = timedelta(days=3)
_LINKS_A_MINUTE = 2  # for one member, who can name any address
_AFTER_FAILURE = timedelta(minutes=15)
_MOST_ENTRIES = 50  # the rest are only counted


def is_offered() -> bool:
    return bool(settings.EMAIL_HOST)


def settings_of(user: User) -> Inbox:
    return Inbox.objects.filter(user=user).first() or Inbox(user=user)


@transaction.atomic
def choose(user: User, frequency: str, email: str) -> Inbox:
    """An address that is not confirmed is sent a link. If that cannot be sent, nothing is changed."""
    is_wanted = frequency != Inbox.Frequency.NEVER
    if is_wanted and not is_offered():
        raise RefusedError("This site has no mail server, so it can send no digest.")
    if is_wanted and not email:
        raise RefusedError("Give the address that the digest should go to.")
    own, _ = Inbox.objects.select_for_update().get_or_create(user=user)
    own.is_confirmed &= email == own.email
    if frequency != own.frequency:
        own.quiet_until = None
    own.frequency, own.email = frequency, email
    own.save()
    if is_wanted and not own.is_confirmed:
        if seconds_to_wait(f"digest:{user.pk}", _LINKS_A_MINUTE):
            raise RefusedError("Several links have just been sent. Wait a minute before you ask for another.")
        link = reverse("digest", query={"code": _signer(own).sign("")})
        if not _send(own, "Confirm your address for Legalsite alerts", "confirm.txt", link=link):
            raise RefusedError("The mail server did not take the message, so nothing was changed.")
    return own


@transaction.atomic
def confirm(user: User, code: str) -> Inbox:
    own = Inbox.objects.select_for_update().filter(user=user).first() or Inbox(user=user)
    try:
        _signer(own).unsign(code, _CODE_LASTS)
    except signing.BadSignature:
        raise RefusedError("That link is out of date, or is someone else's. Ask for a new one.") from None
    own.is_confirmed = True
    own.save()
    audit.record(user, audit.Action.CHANGE_SETTING, user, f"has alerts mailed to {own.email}")
    return own


def send_next() -> bool:
    """The worker's part. Returns whether a member was due. One who is being mailed is locked."""
    if not is_offered():
        return False
    unmailed = Alert.objects.filter(team=OuterRef("user__team"), raised_at__gt=OuterRef("mailed_to"))
    due = Inbox.objects.filter(
        Q(quiet_until=None) | Q(quiet_until__lte=Now()),
        Q(mailed_to=None) | Exists(unmailed.filter(case__deleted_at=None)),
        is_confirmed=True,
        user__is_active=True,
    ).exclude(frequency=Inbox.Frequency.NEVER)
    with transaction.atomic():
        free = due.select_related("user").select_for_update(skip_locked=True, of=["self"])
        return any(map(_mail, free.annotate(now=Now())))


def _mail(own: Inbox) -> bool:
    now = own.now  # type: ignore[attr-defined]
    since = own.mailed_to or own.user.date_joined
    new = inbox.alerts(own.user).filter(raised_at__gt=since)
    # An import that is still running would be told of in two digests.
    is_importing = new.exclude(import_id=None).exists() and jobs.is_analysing(own.user.team_id)
    if is_importing and not new.filter(raised_at__lt=now - own.interval).exists():
        return False
    latest = new.aggregate(latest=Max("raised_at"))["latest"] or since
    found = inbox.narrowed(new.filter(raised_at__lte=latest), unread=True)
    if count := inbox.count_entries(found):
        entries = inbox.entries(found, inbox.entry_rows(found)[:_MOST_ENTRIES])
        subject = f"{count:,} new alert{'s' * (count > 1)} in Legalsite"
        is_sent = _send(own, subject, "digest.txt", entries=entries, others=count - len(entries))
        own.quiet_until = now + (own.interval if is_sent else _AFTER_FAILURE)
        latest = latest if is_sent else since
    own.mailed_to = latest
    own.save(update_fields=["mailed_to", "quiet_until"])
    return True


def _signer(own: Inbox) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"digest {own.pk} {own.email}")


def _send(own: Inbox, subject: str, template: str, **context: object) -> bool:
    context |= {"site_url": settings.SITE_URL, "user": own.user}
    body = render_to_string(f"cases/alerts/{template}", context)
    try:
        EmailMessage(subject, body, to=[own.email], headers={"Auto-Submitted": "auto-generated"}).send()
    except (OSError, ValueError) as error:  # its text may hold the address
        logger.warning("Mail to user %s could not be sent (%s).", own.pk, type(error).__name__)
        return False
    return True
