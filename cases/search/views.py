from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import member
from cases.models import PENDING, Status
from cases.scope import team_cases
from cases.search.filters import FilterForm, find_cases
from legalsite import limits

_PAGE_SIZE = 25


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    team = member(request).team
    form = FilterForm(request.GET)
    cases = find_cases(team, form.filters()) if form.is_valid() else team_cases(team).none()
    context = {
        "form": form,
        "is_filtered": any(request.GET.get(name) for name in form.fields),
        "page": Paginator(cases, _PAGE_SIZE).get_page(request.GET.get("page")),
        "counts": team_cases(team).aggregate(
            all=Count("pk"),
            pending=Count("pk", filter=Q(status__in=PENDING)),
            failed=Count("pk", filter=Q(status=Status.FAILED)),
            to_review=Count("pk", filter=Q(needs_review=True)),
        ),
        "limits": limits,
    }
    return render(request, "cases/library.html", context)
