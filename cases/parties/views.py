from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import member
from cases.parties import suggestions


@require_safe
def suggest(request: HttpRequest) -> HttpResponse:
    found = suggestions.suggest(member(request).team, request.GET.get("name", ""))
    groups = {"Parties": found.matches, "Beginning so": found.completions, "Near spellings": found.near}
    return render(request, "cases/parties/suggestions.html", {"groups": groups.items()})


def party(request: HttpRequest, identity: UUID | None = None) -> HttpResponse:
    raise Http404
