from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from accounts import members
from accounts.access import member
from cases.models import Case, Tombstone
from cases.scope import team_cases_and_trash, team_trash
from cases.services import trash
from legalsite.errors import RefusedError

_PAGE_SIZE = 50


class EmptyingForm(forms.Form):
    until = forms.DateTimeField()


@require_safe
def trash_page(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    cases = team_trash(member(request).team).select_related("deleted_by").defer("analysis")
    page = Paginator(cases.order_by("-deleted_at"), _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "cases/trash/trash.html", {"page": page, "now": now})


@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = _case(request, pk)
    trash.discard(case, member(request))
    return redirect(case)


@require_POST
def restore(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = _case(request, pk)
    trash.restore(case, member(request))
    messages.success(request, "Restored to the library.")
    return redirect(case)


@require_POST
def purge(request: HttpRequest, pk: UUID) -> HttpResponse:
    try:
        trash.purge(_case(request, pk), member(request))
        messages.success(request, "Deleted for good.")
    except (Http404, Case.DoesNotExist):
        get_object_or_404(Tombstone, team=member(request).team, pk=pk)
        messages.success(request, "Deleted for good already.")
    except RefusedError as error:
        messages.error(request, str(error))
    return redirect("trash")


@require_POST
def empty(request: HttpRequest) -> HttpResponse:
    members.require_owner(member(request))
    form = EmptyingForm(request.POST)
    if form.is_valid():
        trash.empty(member(request), form.cleaned_data["until"])
    return redirect("trash")


def _case(request: HttpRequest, pk: UUID) -> Case:
    return get_object_or_404(team_cases_and_trash(member(request).team), pk=pk)
