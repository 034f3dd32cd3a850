"""The case page's corrections. A form goes into its dialog, and the news of a change into its status line."""

import re
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import retarget, trigger_client_event

from accounts.access import member
from cases import publishing
from cases.corrections.forms import CorrectionForm
from cases.corrections.history import history
from cases.models import Case
from cases.overlay import actions
from cases.pages.lookup import case_or_404
from cases.services import corrections
from legalsite.errors import RefusedError


@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, pk: UUID, form_class: type[CorrectionForm]) -> HttpResponse:
    case = analysed_case(request, pk)
    data = request.POST if request.method == "POST" else None
    try:
        analysis = publishing.current(case)  # first, since it may bring the case up to date
        assert analysis
        check_revision(request, case)
        form = form_class(analysis, request.GET, data)
        if form.is_valid() and (news := _save(request, case, form)):
            return news
    except RefusedError as error:
        return _news(request, case, str(error), is_refusal=True)
    return render(request, "cases/corrections/dialog.html", {"case": case, "form": form})


@require_safe
def history_dialog(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = analysed_case(request, pk)
    return render(request, "cases/corrections/history.html", {"case": case, "history": history(case)})


@require_POST
def undo(request: HttpRequest, pk: UUID) -> HttpResponse:
    case = analysed_case(request, pk)
    undone = corrections.undo(case, member(request), numbers_to_undo(request))
    summaries = " ".join(correction.summary for correction in undone)
    return _news(request, case, f"Undone: {summaries}" if undone else "That had already been undone.")


def analysed_case(request: HttpRequest, pk: UUID) -> Case:
    case = case_or_404(request, pk)
    if case.analysis is None:
        raise Http404
    return case


def numbers_to_undo(request: HttpRequest) -> list[int]:
    return [
        int(number) for number in request.POST.get("undo", "").split() if re.fullmatch(r"[0-9]{1,9}", number)
    ]


def check_revision(request: HttpRequest, case: Case) -> None:
    """A page acts only on the case as it shows it."""
    if (request.POST or request.GET).get("revision") != str(case.revision):
        raise corrections.StaleError


def _save(request: HttpRequest, case: Case, form: CorrectionForm) -> HttpResponse | None:
    """None if the form has been given an error for the user to mend."""
    try:
        asked = [actions.parse({**action, "revision": case.revision}) for action in form.asked()]
        made = corrections.correct(case, member(request), asked) if asked else []
    except RefusedError as error:
        if isinstance(error, corrections.StaleError) or not form.fields:
            raise
        form.add_error(None, str(error))
        return None
    summaries = " ".join(correction.summary for correction in made)
    return _news(
        request, case, summaries or "Nothing was changed.", [correction.number for correction in made]
    )


def _news(
    request: HttpRequest, case: Case, text: str, made: list[int] | None = None, *, is_refusal: bool = False
) -> HttpResponse:
    """The page shows it, and fetches the case afresh."""
    context = {"case": case, "text": text, "made": made, "is_refusal": is_refusal}
    response = retarget(render(request, "cases/corrections/news.html", context), "#correction-news")
    return trigger_client_event(response, "corrections:saved", after="swap")
