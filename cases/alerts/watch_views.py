"""The pages of watches. As in the conflict check, names travel only in the body of a POST."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member
from cases.alerts import following
from cases.conflicts import pasted
from cases.models import Watch
from cases.scope import team_alerts, team_watches
from cases.services import watches
from legalsite.errors import RefusedError

_PAGE_SIZE = 50


class TitleForm(forms.Form):
    title = forms.CharField(required=False, max_length=following.LONGEST_TITLE)


class NamesForm(TitleForm):
    names = forms.CharField(required=False, strip=False)
    parties_only = forms.BooleanField(required=False)

    def clean_names(self) -> list[str]:
        return pasted.read_names(self.cleaned_data["names"])


@require_safe
def watches_page(request: HttpRequest) -> HttpResponse:
    return _list(request, {})


@require_POST
@sensitive_post_parameters()
def add(request: HttpRequest) -> HttpResponse:
    wanted: dict[str, Any]
    try:
        if "filters" in request.POST:
            wanted = {"filters": following.read_filters(QueryDict(request.POST["filters"]).dict())}
        else:
            wanted = _checked(NamesForm(request.POST))
        watch, is_new = watches.add(member(request), **wanted)
    except RefusedError as refusal:
        return _list(request, request.POST.dict(), refusal)
    messages.success(request, "Your team is watching this" + (" from now on." if is_new else " already."))
    return redirect(watch)


@require_safe
def watch_page(request: HttpRequest, watch_id: UUID) -> HttpResponse:
    watch = _watch(request, watch_id)
    stored = {"title": watch.title, "names": "\n".join(watch.names), "parties_only": watch.parties_only}
    return _one(request, watch, stored)


@require_POST
@sensitive_post_parameters()
def change(request: HttpRequest, watch_id: UUID) -> HttpResponse:
    watch = _watch(request, watch_id)
    try:
        form = (NamesForm if watch.names else TitleForm)(request.POST)
        watches.change(member(request), watch, **_checked(form))
    except RefusedError as refusal:
        return _one(request, _watch(request, watch_id), request.POST.dict(), refusal)
    messages.success(request, "Saved.")
    return redirect(watch)


@require_POST
def stop(request: HttpRequest, watch_id: UUID) -> HttpResponse:
    watches.stop(member(request), _watch(request, watch_id))
    messages.success(request, "The watch has been stopped.")
    return redirect("watches")


def _watch(request: HttpRequest, watch_id: UUID) -> Watch:
    return get_object_or_404(team_watches(member(request).team).select_related("created_by"), pk=watch_id)


def _checked(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise RefusedError(" ".join(f"{form[name].label}: {own[0]}" for name, own in form.errors.items()))
    return form.cleaned_data


def _list(request: HttpRequest, typed: dict[str, Any], error: RefusedError | None = None) -> HttpResponse:
    listed = team_watches(member(request).team).select_related("created_by").order_by("-created_at")
    listed = listed.annotate(alert_count=Count("alerts", filter=Q(alerts__case__deleted_at=None)))
    page = Paginator(listed, _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "typed": typed, "error": error, "most_names": pasted.MOST_NAMES}
    return render(request, "cases/alerts/watches.html", context, status=400 if error else 200)


def _one(
    request: HttpRequest, watch: Watch, typed: dict[str, Any], error: RefusedError | None = None
) -> HttpResponse:
    context = {"watch": watch, "typed": typed, "error": error, "most_names": pasted.MOST_NAMES}
    context |= {
        "chips": following.chips(watch),
        "listed": "\n".join(watch.names),
        "search": urlencode(watch.filters),
        "is_readable": following.is_readable(watch),
        "alert_count": team_alerts(watch.team_id).filter(watch=watch).count(),
    }
    return render(request, "cases/alerts/watch.html", context, status=400 if error else 200)
