from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import member
from accounts.models import Team
from cases.index.citations.warnings import gravest_warnings
from cases.index.standings import CounselFor
from cases.models import PENDING, Party, Status
from cases.scope import team_cases, team_duplicates
from cases.search import links, offers, reading, rows, snippets
from cases.search.counts import Counts, count
from cases.search.finding import Found, find
from cases.search.form import FilterForm
from legalsite import limits

_PAGE_SIZE = 25
_CARRIED = (  # links set these
    *("result", "spelling", "both_sides", "uncertain", "opponent_id", "counsel_for", "outcome", "dated"),
    *("person_id", "stance", "wrote", "person_result", "printed_as", "firm_id", "with_person_id"),
    *("status", "needs_review", "gap", "external_id", "cites", "authority", "sort"),
)


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    team = member(request).team
    form = FilterForm(request.GET, ranks_words=True)
    results = _results(request, team, form) if form.is_valid() else {"chips": links.chips(form, {})}
    context = {"form": form, "carried": _CARRIED, "state": _state(team), "limits": limits, **results}
    return render(request, "cases/library.html", context)


def _state(team: Team) -> dict[str, int]:
    """What needs someone's attention. It counts no case that does not, so a large library costs no more."""
    cases = team_cases(team)
    unfinished = cases.filter(status__in=[*PENDING, Status.FAILED]).values_list("status")
    statuses = dict(unfinished.annotate(cases=Count("*")))
    return {
        "has_cases": cases.exists(),
        "pending": sum(statuses.get(status, 0) for status in PENDING),
        "failed": statuses.get(Status.FAILED, 0),
        "to_review": cases.filter(needs_review=True).count(),
        "duplicates": team_duplicates(team.pk).count(),
    }


def _results(request: HttpRequest, team: Team, form: FilterForm) -> dict[str, Any]:
    filters = form.filters()
    everything, asked = request.GET.get("count") == "all", request.GET.get("page", "")
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) < 8 else 1
    found = find(team, filters, listed=None if everything else number * _PAGE_SIZE)
    counts = count(found, filters, everything=everything)
    offered = offers.for_name(team, found, filters, counts, everything=everything)
    page = _page(found, counts, number)
    cases = found.between(page.start_index() - 1, page.end_index()) if counts.total else []
    sought = found.parties.rows if filters.concerns_a_party else Party.objects.none()
    party_ids = set(sought.filter(case__in=cases).order_by().values_list("pk", flat=True))
    samples, marking = snippets.samples(cases, found.search), links.marking(filters)
    return {
        "counts": counts,
        "page": page,
        "rows": [rows.describe(case, samples.get(case.pk), marking, party_ids) for case in cases],
        "reading": reading.describe(found.search),
        "shows_passages": found.search.shows_passages,
        "warnings": gravest_warnings([case.pk for case in cases]),
        "chips": links.chips(form, found.named),
        "facets": links.facets(form, counts),
        "sorts": links.sorts(form),
        "profile": found.parties.profile,
        "person": found.people.get("person_id"),
        "covered": links.to_parties(form, offered.covered),
        "covers_more": offered.covers_more,
        "near": links.to_parties(form, offered.near),
        "is_of_clients": filters.counsel and filters.counsel_relation == CounselFor.OWN,
        "export_query": links.query(form),
    }


def _page(found: Found, counts: Counts, number: int) -> Page[int]:
    total = counts.total
    if not counts.is_complete and number * _PAGE_SIZE >= total:  # count on, as far as the next page
        total = found.cases[: number * _PAGE_SIZE + 1].count()
    return Paginator(range(total), _PAGE_SIZE).get_page(number)
