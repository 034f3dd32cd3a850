from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.access import member
from accounts.resending import repeat_if_resent
from cases.corrections import review, training
from cases.corrections.views import analysed_case, check_revision, numbers_in
from cases.models import Case, Correction
from cases.overlay import actions
from cases.scope import team_cases
from cases.services import corrections
from legalsite.errors import RefusedError

_PAGE_SIZE = 25


@require_safe
def review_list(request: HttpRequest) -> HttpResponse:
    team = member(request).team
    page = Paginator(review.for_listing(review.doubtful(team)), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "exportable": training.exportable(team).count()}
    return render(request, "cases/corrections/review.html", context)


@require_POST
def review_row(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Confirms a case from the list, or takes that back."""
    case, made, refusal = analysed_case(request, pk), None, None
    try:
        if numbers := numbers_in(request, "undo"):
            check_revision(request, case)
            corrections.undo(case, member(request), numbers, case.revision)
        else:
            made = _confirm(request, case)
    except RefusedError as error:
        refusal = str(error)
    listed = review.for_listing(team_cases(member(request).team)).get(pk=pk)
    context = {"case": listed, "made": made, "refusal": refusal}
    return repeat_if_resent(render(request, "cases/corrections/review_row.html", context))


@require_POST
def review_next(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = analysed_case(request, pk)
    if "confirm" in request.POST:
        try:
            _confirm(request, case)
        except RefusedError as error:
            messages.error(request, str(error))
            return _to_review(case)
        messages.success(request, f"Confirmed {case}.")
    following = review.next_after(case)
    return _to_review(following) if following else redirect("review")


@require_safe
def export(request: HttpRequest) -> HttpResponseBase:
    return training.response(member(request).team)


def _confirm(request: HttpRequest, case: Case) -> Correction:
    check_revision(request, case)
    confirm = actions.Confirm(action="confirm", revision=case.revision)
    return corrections.correct(case, member(request), [confirm])[0]


def _to_review(case: Case) -> HttpResponse:
    return redirect(f"{case.get_absolute_url()}?review=1")
