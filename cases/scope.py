"""What a team can see. Every read starts here, or from index rows filtered by team."""

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from accounts.models import Team, User
from cases.models import Case, Upload, UploadItem


def team_cases(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at=None)


def team_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at__isnull=False)


def team_cases_and_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team)


def team_uploads(team: Team) -> QuerySet[Upload]:
    return Upload.objects.filter(team=team)


def progress_lists(user: User) -> QuerySet[Upload]:
    """The user's uploads, newest first, less those of one file that led straight to its case."""
    items = UploadItem.objects.filter(upload=OuterRef("pk")).order_by("id")
    uploads = team_uploads(user.team).filter(uploaded_by=user).order_by("-created_at")
    uploads = uploads.annotate(first_file=Subquery(items.values("filename")[:1])).alias(
        second=Subquery(items.values("id")[1:2])
    )
    return uploads.filter(Q(second__isnull=False) | Exists(items.filter(case=None)))
