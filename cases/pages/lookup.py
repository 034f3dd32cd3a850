from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.access import member
from cases.models import Case
from cases.scope import team_cases_and_trash
from legalsite.problems import GoneError


def case_or_404(request: HttpRequest, pk: UUID) -> Case:
    """The same answer for another team's case as for none."""
    case = get_object_or_404(team_cases_and_trash(member(request).team).select_related("original"), pk=pk)
    if case.deleted_at:
        by = f" by {case.deleted_by}" if case.deleted_by else ""
        raise GoneError(
            f"This case has been moved to the trash{by}, so nothing was changed. "
            "Restore it from the trash, and then try again."
        )
    return case
