"""A refused file is never stored, but its name is in its upload's list, and may say as much as a title."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import audit
from accounts.models import Team, User
from cases.models import Case, Status, Upload, UploadItem

# The line stays, so that the list does not claim that every file arrived.
_NAMELESS = {"filename": "A refused file", "error": "Its name has been deleted for good."}


def named_in(upload: Upload) -> QuerySet[UploadItem]:
    return _named(upload.team_id).filter(upload=upload)


@transaction.atomic
def forget_in(upload: Upload, user: User) -> None:
    if named_in(upload).update(**_NAMELESS):
        audit.record(user, audit.Action.DELETE, upload, "the names of its refused files")


def forget_beside(case: Case) -> None:
    """Those that were sent with the case, or under its name."""
    uploads = UploadItem.objects.filter(case=case).values("upload")
    _named(case.team_id).filter(Q(upload__in=uploads) | Q(filename=case.filename)).update(**_NAMELESS)


def forget_all(team: Team, until: datetime) -> None:
    _named(team.pk).filter(updated_at__lte=until).update(**_NAMELESS)


def _named(team_id: int) -> QuerySet[UploadItem]:
    return UploadItem.objects.filter(upload__team=team_id, case=None, status=Status.FAILED).exclude(
        **_NAMELESS
    )
