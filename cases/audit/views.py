from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts import members
from accounts.access import member
from accounts.audit.actions import Kind
from cases.audit import finding, lines

_PAGE_SIZE = 100


@require_safe
def log(request: HttpRequest) -> HttpResponse:
    owner, asked = member(request), finding.AuditPageSerializer(data=request.GET)
    members.require_owner(owner)
    usernames = [user.username for user in members.of(owner.team)]
    actors = dict.fromkeys(filter(None, (*usernames, finding.SERVER, request.GET.get("actor"))))
    context = {"actors": actors, "server": finding.SERVER, "kinds": Kind.choices}
    if not asked.is_valid():
        return render(request, "cases/audit/log.html", {**context, "errors": asked.errors}, status=400)
    filters = asked.validated_data
    page = finding.page(finding.find(owner, filters), _PAGE_SIZE, filters.get("before"))
    shown = {"lines": lines.of(owner.team, page.events), "has_more": page.has_more, "filters": filters}
    return render(request, "cases/audit/log.html", {**context, **shown})


@require_safe
def sheet(request: HttpRequest) -> HttpResponseBase:
    owner, asked = member(request), finding.AuditFilterSerializer(data=request.GET)
    members.require_owner(owner)
    if not asked.is_valid():
        return redirect(reverse("audit", query=request.GET))  # which says what is wrong
    return lines.spreadsheet(owner.team, finding.find(owner, asked.validated_data))
