from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, OuterRef, Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import member
from accounts.models import Team
from cases.index.citations.warnings import gravest_warnings
from cases.index.standings import CounselFor
from cases.models import PENDING, Case, Status
from cases.scope import team_cases, team_duplicates
from cases.search import hits, links, offers, rows
from cases.search.counts import Counts, count
from cases.search.filters import Filters
from cases.search.finding import LISTED_PARTIES, Found, find
from cases.search.form import FilterForm
from cases.search.query import phrases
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
    form = FilterForm(request.GET)
    results = _results(request, team, form) if form.is_valid() else {"chips": links.chips(form, None)}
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
    found = find(team, filters)
    everything = request.GET.get("count") == "all"
    counts = count(found, filters, everything=everything)
    offered = offers.for_name(team, found, filters, everything=everything)
    page = _page(found, filters, counts, request.GET.get("page", ""))
    cases = list(page)
    samples = hits.samples(cases, phrases(filters.q))
    return {
        "counts": counts,
        "page": page,
        "rows": [rows.describe(case, samples.get(case.pk), filters.q) for case in cases],
        "warnings": gravest_warnings([case.pk for case in cases]),
        "chips": links.chips(form, found),
        "facets": links.facets(form, counts),
        "sorts": links.sorts(form),
        "profile": found.profile,
        "person": found.people.get("person_id"),
        "covered": links.to_parties(form, offered.covered),
        "covers_more": offered.covers_more,
        "near": links.to_parties(form, offered.near),
        "is_of_clients": filters.counsel and filters.counsel_relation == CounselFor.OWN,
        "export_query": links.query(form),
    }


def _page(found: Found, filters: Filters, counts: Counts, asked: str) -> Page[Case]:
    cases = found.cases
    if filters.concerns_a_party:
        parties = LISTED_PARTIES.annotate(is_sought=Exists(found.parties.filter(pk=OuterRef("pk"))))
        cases = cases.prefetch_related(None).prefetch_related(Prefetch("parties", parties))
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) < 8 else 1
    total = counts.total
    if not counts.is_complete and number * _PAGE_SIZE >= total:  # count on, as far as the next page
        total = cases[: number * _PAGE_SIZE + 1].count()
    paginator = Paginator(cases, _PAGE_SIZE)
    paginator.count = total
    return paginator.get_page(number)
