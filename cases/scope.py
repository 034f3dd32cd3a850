"""What a team can see. Every read starts here, or from index rows filtered by team."""

from django.db.models import QuerySet

from accounts.models import Team
from cases.models import Case, Upload


def team_cases(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at=None)


def team_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team, deleted_at__isnull=False)


def team_cases_and_trash(team: Team) -> QuerySet[Case]:
    return Case.objects.filter(team=team)


def team_uploads(team: Team) -> QuerySet[Upload]:
    return Upload.objects.filter(team=team)
