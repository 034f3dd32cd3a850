"""What a team can see. Every read starts here, or from index rows filtered by team."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Team, User
from cases.models import Alert, Case, DuplicatePair, Matter, Tombstone, Upload, UploadItem, Watch


def team_cases(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at=None)


def team_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at__isnull=False)


def team_cases_and_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team)


def team_duplicates(team_id: int, case_id: UUID | None = None) -> QuerySet[DuplicatePair]:
    """The pairs that are offered for merging, or those that one case is in."""
    pairs = DuplicatePair.objects.filter(team=team_id, is_dismissed=False)
    return pairs.filter(Q(earlier=case_id) | Q(later=case_id)) if case_id else pairs


def cases_answering_to(team: Team, pk: UUID) -> QuerySet[Case]:
    """The case of that id, or the one that it was merged into."""
    trashed, purged = (
        table.objects.filter(team=team, pk=pk).values("merged_into") for table in (Case, Tombstone)
    )
    return team_cases(team).filter(pk=Coalesce(Subquery(trashed), Subquery(purged), pk))


def team_matters(team: Team) -> QuerySet[Matter]:
    return Matter.objects.filter(team=team)


def team_watches(team: Team) -> QuerySet[Watch]:
    return Watch.objects.filter(team=team)


def team_alerts(team_id: int) -> QuerySet[Alert]:
    """Those of a case in the trash come back with it."""
    return Alert.objects.filter(team=team_id, case__deleted_at=None)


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
