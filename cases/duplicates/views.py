from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member
from cases import scope
from cases.models import Case
from cases.services import duplicates
from legalsite.errors import RefusedError

_PAGE_SIZE = 25


class OtherCaseForm(forms.Form):
    case = forms.UUIDField()


@require_safe
def duplicates_page(request: HttpRequest) -> HttpResponse:
    team, asked = member(request).team, OtherCaseForm(request.GET)
    cases = scope.team_cases(team).select_related("fingerprint", "uploaded_by").defer("analysis", "labels")
    cases = cases.annotate(corrected=Count("corrections", filter=Q(corrections__undone_at=None)))
    pairs = scope.team_duplicates(team.pk, asked.cleaned_data["case"] if asked.is_valid() else None)
    pairs = pairs.prefetch_related(Prefetch("earlier", cases), Prefetch("later", cases))
    page = Paginator(pairs.order_by("-later__created_at", "id"), _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "cases/duplicates.html", {"page": page})


@require_POST
def merge(request: HttpRequest, pk: UUID) -> HttpResponse:
    try:
        copy, kept = _cases(request, pk)
        duplicates.merge(member(request), copy, kept)
    except RefusedError as error:
        messages.error(request, str(error))
        return redirect("duplicates")
    messages.success(request, f"Merged. “{kept.filename}” is kept, and “{copy.filename}” is in the trash.")
    return redirect("duplicates" if scope.team_duplicates(kept.team_id).exists() else kept)


@require_POST
def keep_apart(request: HttpRequest, pk: UUID) -> HttpResponse:
    try:
        duplicates.dismiss(member(request), *_cases(request, pk))
        messages.success(request, "Both are kept, as different decisions.")
    except RefusedError as error:
        messages.error(request, str(error))
    return redirect("duplicates")


def _cases(request: HttpRequest, pk: UUID) -> tuple[Case, Case]:
    cases, form = scope.team_cases_and_trash(member(request).team), OtherCaseForm(request.POST)
    case = get_object_or_404(cases, pk=pk)
    if not form.is_valid():
        raise RefusedError("Choose the other case.")
    return case, get_object_or_404(cases, pk=form.cleaned_data["case"])
