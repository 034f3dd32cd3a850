from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member
from cases import publishing
from cases.citator import cited_by, finding, history, pins
from cases.index.citations import ranks
from cases.index.disputes.chains import dispute_of
from cases.models import Case
from cases.scope import team_cases_and_trash
from cases.services import disputes
from legalsite.errors import RefusedError
from legalsite.limits import MAX_NAME_CHARACTERS

_PAGE_SIZE = 25
_MOST_OFFERED = 10
_MOST_LACKING = 100


class PinForm(forms.Form):
    pin = forms.CharField(max_length=20)
    citation = forms.CharField(max_length=100)


class SoughtCaseForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME_CHARACTERS)


class JoinForm(forms.Form):
    other = forms.UUIDField()


@require_safe
def pinned_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Looked up on the click, so that showing an opinion does not load every case that it cites."""
    case, form = _case(request, pk), PinForm(request.GET)
    if case.deleted_at or not form.is_valid() or not (analysis := publishing.current(case)):
        return redirect(case)
    if place := pins.find_place(analysis, **form.cleaned_data):
        return redirect(reverse("case", args=[pk], fragment=f"p{place.paragraph}"))
    messages.info(request, pins.not_shown(**form.cleaned_data))
    return redirect(case)


@require_safe
def cited_by_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = _case(request, pk)
    if case.deleted_at:
        return redirect(case)
    page = Paginator(cited_by.CitingIds(case), _PAGE_SIZE).get_page(request.GET.get("page"))
    citing = cited_by.describe(case, page)
    return render(request, "cases/citator/cited_by.html", {"case": case, "page": page, "citing": citing})


@require_safe
def lacking_page(request: HttpRequest) -> HttpResponse:
    lacking = ranks.most_cited_lacking(member(request).team.pk, _MOST_LACKING)
    return render(request, "cases/citator/lacking.html", {"lacking": lacking})


@require_safe
def dispute_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    case, form = _case(request, pk), SoughtCaseForm(request.GET)
    dispute = dispute_of(case)
    if not dispute.own:
        return redirect(case)
    offered = [one.case for one in dispute.possible]
    if form.is_valid():
        found = finding.cases_matching(case.team, form.cleaned_data["name"])
        offered = list(
            found.exclude(citable__first_copy__in=[one.id for one in dispute.decisions])[: _MOST_OFFERED + 1]
        )
    context = {
        "case": case,
        "steps": history.steps(dispute),
        "sought": request.GET.get("name", "").strip(),
        "offered": offered[:_MOST_OFFERED],
        "has_more": len(offered) > _MOST_OFFERED,
        "longest_name": MAX_NAME_CHARACTERS,
    }
    return render(request, "cases/citator/dispute.html", context)


@require_POST
def join(request: HttpRequest, pk: UUID) -> HttpResponse:
    case, form = _case(request, pk), JoinForm(request.POST)
    try:
        if not form.is_valid():
            raise RefusedError("Choose the other case.")
        other = _case(request, form.cleaned_data["other"])
        disputes.join(member(request), case, other)
        messages.success(request, f"“{other}” is now in this dispute.")
    except RefusedError as error:
        messages.error(request, str(error))
    return redirect("dispute", pk)


@require_POST
def part(request: HttpRequest, pk: UUID) -> HttpResponse:
    """It returns to the dispute that the user was looking at, which may be another case's."""
    case, viewed = _case(request, pk), JoinForm(request.POST)
    disputes.part(member(request), case)
    messages.success(request, f"“{case}” now stands apart. You can join it again below.")
    return redirect("dispute", viewed.cleaned_data["other"] if viewed.is_valid() else pk)


def _case(request: HttpRequest, pk: UUID) -> Case:
    return get_object_or_404(team_cases_and_trash(member(request).team), pk=pk)
