"""Finds what a page or a call names. Another team's thing gets the same answer as none."""

from uuid import UUID

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Lower
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from accounts.access import member
from accounts.models import Team
from cases.models import Matter, SavedCase, SavedCheck, SavedPassage
from cases.scope import team_matters
from cases.search.filters import Filters
from cases.search.finding import find
from cases.services.matters import MOST_CASES


def matter_or_404(request: HttpRequest | Request, matter_id: UUID) -> Matter:
    return get_object_or_404(team_matters(member(request).team), pk=matter_id)


def saved_case_or_404(request: HttpRequest | Request, matter_id: UUID, pk: UUID) -> SavedCase:
    return get_object_or_404(listed_cases(matter_or_404(request, matter_id)), case=pk)


def passage_or_404(request: HttpRequest | Request, matter_id: UUID, passage_id: UUID) -> SavedPassage:
    return get_object_or_404(matter_or_404(request, matter_id).passages, pk=passage_id)


def check_or_404(request: HttpRequest | Request, matter_id: UUID, check_id: UUID) -> SavedCheck:
    return get_object_or_404(matter_or_404(request, matter_id).checks, pk=check_id)


def matters_by_name(team: Team) -> QuerySet[Matter]:
    return team_matters(team).only("name").order_by(Lower("name"))


def counted_matters(team: Team) -> QuerySet[Matter]:
    return team_matters(team).annotate(
        case_count=_count(SavedCase.objects.filter(matter=OuterRef("pk"))),
        passage_count=_count(SavedPassage.objects.filter(matter=OuterRef("pk"))),
        conflict_check_count=_count(SavedCheck.objects.filter(matter=OuterRef("pk"))),
    )


def listed_cases(matter: Matter) -> QuerySet[SavedCase]:
    cases = matter.saved_cases.select_related("case").defer("case__analysis", "case__labels")
    return cases.annotate(passage_count=_count(matter.passages.filter(case=OuterRef("case"))))


def results(team: Team, filters: Filters) -> list[UUID]:
    """In the search's order. It stops at one more than a matter can hold, which is enough to be refused."""
    return [case.pk for case in find(team, filters, listed=MOST_CASES).between(0, MOST_CASES + 1)]


def _count(rows: QuerySet[SavedCase] | QuerySet[SavedPassage] | QuerySet[SavedCheck]) -> Coalesce:
    return Coalesce(Subquery(rows.order_by().values("matter").annotate(rows=Count("*")).values("rows")), 0)
