from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member
from cases import analyses, publishing, scope
from cases.citator import authorities, panels
from cases.models import Comparison, Status
from cases.pages import brief, comparison, key_sentences, opinion, outline, parties, record
from cases.pages.lookup import case_or_404
from cases.pages.waiting import wait_if_just_added, waiting_page
from cases.search import links
from cases.search.filters import Filters
from cases.search.finding import LISTED_PARTIES
from cases.search.form import FilterForm
from cases.search.search import Search
from cases.services import intake
from legalsite.errors import RefusedError
from nlp.analysis import Analysis


@require_safe
def case_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    cases = scope.team_cases_and_trash(member(request).team).select_related("original")
    case, is_asking_again = get_object_or_404(cases, pk=pk), "HX-Request" in request.headers
    if not is_asking_again:
        wait_if_just_added(case)
    if case.deleted_at:
        return render(request, "cases/trash/case.html", {"case": case})
    if is_asking_again or (analysis := publishing.current(case)) is None:
        return waiting_page(request, case)
    search = FilterForm({name: request.GET.get(name) for name in ("about", "q")})
    filters = search.filters() if search.is_valid() else Filters()
    found = Search(member(request).team, filters).spans(analysis)
    citator = panels.describe(case, analysis)
    context = {
        "case": case,
        "analysis": analysis,
        "direction": "rtl" if analysis.language == "ar" else "ltr",
        "record": record.describe(analysis, list(case.appearances.all())),
        "panel": parties.describe(analysis),
        "namesakes": [party for party in LISTED_PARTIES.filter(case=case) if party.note],
        **_digest(analysis),
        "parts": opinion.parts(analysis, found, authorities.text_links(citator.authorities)),
        "citator": citator,
        "outline": outline.outline(analysis),
        "has_duplicate": scope.team_duplicates(case.team_id, case.pk).exists(),
        "sought": filters.about or filters.q,
        "sought_query": links.marking(filters),
        "hit_count": len(found),
    }
    return render(request, "cases/case.html", context)


@require_safe
def key_sentences_panel(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The case page polls this, so that the reader keeps their place when the brief arrives."""
    case = case_or_404(request, pk)
    if case.is_critical_pending or not (analysis := publishing.current(case)):
        return HttpResponse(status=204)
    context = {"case": case, "analysis": analysis, **_digest(analysis)}
    return render(request, "cases/parts/digest.html", context)


def _digest(analysis: Analysis) -> dict[str, object]:
    return {"brief": brief.describe(analysis), "key": key_sentences.describe(analysis)}


@require_POST
def retry(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = case_or_404(request, pk)
    intake.retry(case)
    return redirect(case)


@require_http_methods(["GET", "POST"])
def compare(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = case_or_404(request, pk)
    if request.method == "POST":
        try:
            intake.request_comparison(case)
        except RefusedError as error:
            messages.info(request, str(error))
            return redirect(case)
        return redirect("compare", pk)
    result = Comparison.objects.filter(case=case).first()
    rows = []
    if result and result.status == Status.DONE and (analysis := analyses.load(case)):
        rows = comparison.rows(analysis, analyses.load_comparison(result))
    context = {"case": case, "comparison": result, "rows": rows, "parties": case.parties.all()}
    return render(request, "cases/compare.html", context)
