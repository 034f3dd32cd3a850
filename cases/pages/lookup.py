from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.access import member
from cases.models import Case
from cases.scope import team_cases


def case_or_404(request: HttpRequest, pk: UUID) -> Case:
    """The same answer for another team's case as for none."""
    return get_object_or_404(team_cases(member(request).team).select_related("original"), pk=pk)
