from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member
from cases.figures import chart
from cases.figures.company import LISTED
from cases.index import party_lookup, suggestions
from cases.index.citations.warnings import gravest_warnings
from cases.models import Party, PartyDecision, Profile
from cases.parties import overview, results_table
from cases.services import decisions
from legalsite.errors import RefusedError

_PAGE_SIZE = 25
_CASES_TO_SPLIT = 200  # on one page; a form takes 1,000 fields
_NOTE = forms.CharField(required=False, max_length=decisions.LONGEST_NOTE)


class Sought(forms.Form):
    """A party, by a typed name, by the id that a suggestion gives, or by its name in one case."""

    name = forms.CharField(required=False, max_length=1000)
    party_id = forms.UUIDField(required=False)
    case = forms.UUIDField(required=False)


@require_safe
def suggest(request: HttpRequest) -> HttpResponse:
    found = suggestions.suggest(member(request).team, _sought(request)[0])
    groups = {
        "Parties": found.matches,
        "Longer names" if found.matches else "Names that start this way": found.completions,
        "Near spellings": found.near,
    }
    return render(request, "cases/parties/suggestions.html", {"groups": groups.items()})


@require_safe
def directory(request: HttpRequest) -> HttpResponse:
    """Leads to the party's page if the name can mean only one."""
    team = member(request).team
    name, chosen = _sought(request)
    if chosen:
        return redirect(chosen)
    page = Paginator(party_lookup.directory(team, name), _PAGE_SIZE).get_page(request.GET.get("page"))
    if name and page.paginator.count == 1:
        return redirect(page[0])
    context = {"name": name, "page": page, "near": suggestions.near(team, name)}
    return render(request, "cases/parties/directory.html", context)


@require_safe
def party(request: HttpRequest, identity: UUID) -> HttpResponse:
    profile = _profile(request, identity)
    if profile.identity != identity:
        return redirect(profile)
    counts = overview.counted(profile)
    summed = overview.overview(profile, counts)
    years = results_table.by_year(profile, summed)
    page = Paginator(overview.latest_first(profile, counts), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "party": profile,
        "overview": summed,
        "results": results_table.by_side(profile, summed),
        "years": years,
        "its_cases": reverse("library", query={"party_id": str(profile.identity)}),
        "listed": LISTED,
        "chart": chart.draw(years),
        "lookalikes": suggestions.lookalikes(profile),
        "page": page,
        "warnings": gravest_warnings([row.case_id for row in page]),
    }
    return render(request, "cases/parties/party.html", context)


@require_safe
def namesakes(request: HttpRequest, identity: UUID) -> HttpResponse:
    return _namesakes_page(request, _profile(request, identity))


def _namesakes_page(request: HttpRequest, profile: Profile) -> HttpResponse:
    name, chosen = _sought(request)
    if chosen:
        offered = [chosen]
    elif name:
        offered = [*suggestions.matches(profile.team, name), *suggestions.near(profile.team, name)]
    else:
        offered = suggestions.lookalikes(profile)
    rows = overview.latest_first(profile, overview.counted(profile))
    context = {
        "party": profile,
        "name": name,
        "is_searching": bool(name or chosen),
        "offered": [other for other in offered if other != profile],
        "spellings": overview.spellings(profile),
        "page": Paginator(rows, _CASES_TO_SPLIT).get_page(request.GET.get("page")),
        "decisions": decisions.history(profile),
        "longest_note": decisions.LONGEST_NOTE,
        "ticked": {*request.POST.getlist("spelling"), *request.POST.getlist("case")},
    }
    return render(request, "cases/parties/namesakes.html", context)


@require_POST
def merge(request: HttpRequest, identity: UUID) -> HttpResponse:
    profile = _profile(request, identity)
    with _reporting_refusals(request):
        other = _profile(request, forms.UUIDField().clean(request.POST.get("party")))
        decisions.merge(member(request), other, into=profile)
        messages.success(request, f"{other} is now one party with {profile}.")
    return redirect("party-namesakes", profile.identity)


@require_http_methods(["GET", "POST"])
def split(request: HttpRequest, identity: UUID) -> HttpResponse:
    profile = _profile(request, identity)
    if request.method == "GET":  # by a link on the page of a refused split, which has this address
        return redirect(reverse("party-namesakes", args=[identity], query=request.GET))
    with _reporting_refusals(request):
        cases = [forms.UUIDField().clean(case) for case in request.POST.getlist("case")]
        note = _NOTE.clean(request.POST.get("note"))
        made = decisions.split(member(request), profile, request.POST.getlist("spelling"), cases, note)
        messages.success(request, f"{made.target_name} is split off as a separate party.")
        return redirect("party-namesakes", profile.identity)
    return _namesakes_page(request, profile)  # with the ticks and the note as they were


@require_POST
def undo(request: HttpRequest, identity: UUID, decision_id: UUID) -> HttpResponse:
    profile = _profile(request, identity)
    decision = get_object_or_404(PartyDecision, team=profile.team_id, pk=decision_id)
    row = party_lookup.appearances(profile, date.min, date.max)[0]
    with _reporting_refusals(request):
        decisions.undo(member(request), decision)
        messages.success(request, f"The {decision.kind} is undone.")
    if party_lookup.profile(profile.team, profile.identity):
        return redirect("party-namesakes", profile.identity)
    row.refresh_from_db(fields=["identity"])  # the party went with the decision, so follow its case
    return redirect("party-namesakes", row.identity)


@contextmanager
def _reporting_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    except forms.ValidationError as invalid:
        messages.error(request, " ".join(invalid.messages))


def _profile(request: HttpRequest, identity: UUID) -> Profile:
    if found := party_lookup.profile(member(request).team, identity):
        return found
    raise Http404


def _sought(request: HttpRequest) -> tuple[str, Profile | None]:
    """The name in the query string, and the one party that it points to, if it does."""
    form = Sought(request.GET)
    form.is_valid()  # what is not valid is left out
    team, name = member(request).team, form.cleaned_data.get("name", "")
    identity = form.cleaned_data.get("party_id")
    if case := form.cleaned_data.get("case"):
        rows = Party.objects.filter(team=team, case=case, name=name)
        identity = rows.values_list("identity", flat=True).first()
    return name, party_lookup.profile(team, identity) if identity else None
