from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.access import member
from accounts.models import Team
from cases.figures import chart
from cases.figures.company import LISTED
from cases.index import party_lookup, person_lookup, suggestions
from cases.index.citations.warnings import gravest_warnings
from cases.models import Profile
from cases.models.people import PersonKind
from cases.names import terms
from cases.people.circle import circle
from cases.people.overview import latest_first, overview
from cases.people.with_party import with_party

_PAGE_SIZE = 25


class Sought(forms.Form):
    """What is not valid is left out."""

    name = forms.CharField(required=False, max_length=1000)
    kind = forms.ChoiceField(required=False, choices=PersonKind)
    party = forms.CharField(required=False, max_length=1000)
    party_id = forms.UUIDField(required=False)


@require_safe
def directory(request: HttpRequest) -> HttpResponse:
    """Leads to the person's page if the name can mean only one."""
    team, form = member(request).team, Sought(request.GET)
    form.is_valid()
    name, kind = form.cleaned_data.get("name", ""), form.cleaned_data.get("kind", "")
    page = Paginator(person_lookup.directory(team, name, kind), _PAGE_SIZE).get_page(request.GET.get("page"))
    if name and page.paginator.count == 1:
        return redirect(page[0])
    context = {
        "name": name,
        "kind": kind,
        "kinds": PersonKind.choices,
        "page": page,
        "near": person_lookup.near(team, name, kind),
    }
    return render(request, "cases/people/directory.html", context)


@require_safe
def person(request: HttpRequest, person_id: UUID) -> HttpResponse:
    team = member(request).team
    if not (found := person_lookup.person(team, person_id)):
        raise Http404
    if found.identity != person_id:
        return redirect(reverse("person-page", args=[found.identity], query=request.GET))
    typed, offered = _parties(team, Sought(request.GET))
    summed = overview(found)
    page = Paginator(latest_first(found, summed), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "person": found,
        "overview": summed,
        "circle": circle(found, summed),
        "chart": chart.draw(summed.by_year),
        "its_cases": reverse("library", query={"person_id": str(found.identity)}),
        "listed": LISTED,
        "lookalikes": person_lookup.lookalikes(found),
        "typed": typed,
        "offered": offered,
        "with_party": with_party(found, offered[0]) if len(offered) == 1 else None,
        "page": page,
        "warnings": gravest_warnings([row.case_id for row in page]),
    }
    return render(request, "cases/people/person.html", context)


def _parties(team: Team, form: Sought) -> tuple[str, list[Profile]]:
    """The party's name as it was typed, and the parties that it, or an id, can mean."""
    form.is_valid()
    typed, identity = form.cleaned_data.get("party", ""), form.cleaned_data.get("party_id")
    if chosen := identity and party_lookup.profile(team, identity):
        return chosen.name, [chosen]
    if not typed:
        return "", []
    same = list(party_lookup.fitting(team, terms.same(typed))[:2])
    return typed, same if len(same) == 1 else suggestions.matches(team, typed)
