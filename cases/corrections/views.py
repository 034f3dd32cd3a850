"""The case page's corrections. A form goes into its dialog, and the news of a change into its status line."""

import re
from collections.abc import Sequence
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import retarget, trigger_client_event

from accounts.access import member
from accounts.resending import repeat_if_resent
from cases import publishing
from cases.corrections.forms import CorrectionForm
from cases.corrections.history import history
from cases.models import Case, Correction
from cases.overlay import actions
from cases.pages.lookup import case_or_404
from cases.services import corrections
from legalsite.errors import RefusedError
from nlp.analysis import Analysis

_CARRIED_OVER = (
    "The case has changed since you opened this, so nothing was saved. "
    "The form is now up to date, with your changes kept. Check it and try again."
)


@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, pk: UUID, form_class: type[CorrectionForm]) -> HttpResponse:
    case = analysed_case(request, pk)
    data = request.POST if request.method == "POST" else None
    try:
        form = form_class(_current(case), request.GET, data)
        if data is not None:
            check_revision(request, case)
        if form.is_valid():
            return _save(request, case, form)
    except RefusedError as error:
        if data is None or not form_class.dialog:
            return _news(request, case, str(error), is_refusal=True)
        return _refused_form(request, case, form_class, error)
    return _dialog(request, case, "dialog.html", form=form)


@require_safe
def history_dialog(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _history(request, analysed_case(request, pk))


@require_POST
def undo(request: HttpRequest, pk: UUID) -> HttpResponse:
    """It undoes only those that are named. If others rest on them, it first asks about them all."""
    case, numbers = analysed_case(request, pk), numbers_in(request, "undo")
    try:
        going = corrections.would_undo(case, numbers)
        check_revision(request, case)
        if going - numbers:
            entries = [entry for entry in history(case) if entry.number in going]
            return _dialog(request, case, "undo_others.html", entries=entries, chosen=numbers)
        undone = corrections.undo(case, member(request), numbers, case.revision)
    except RefusedError as error:
        return _history(request, case, error)
    return _reversal_news(request, case, undone, "Undone", offer="redo")


@require_POST
def redo(request: HttpRequest, pk: UUID) -> HttpResponse:
    case, number = analysed_case(request, pk), min(numbers_in(request, "redo"), default=0)
    try:
        check_revision(request, case)
        redone = corrections.redo(case, member(request), number, case.revision)
    except RefusedError as error:
        return _history(request, case, error)
    return _reversal_news(request, case, redone, "Redone", offer="undo")


def analysed_case(request: HttpRequest, pk: UUID) -> Case:
    case = case_or_404(request, pk)
    if case.analysis is None:
        raise Http404
    return case


def numbers_in(request: HttpRequest, field: str) -> set[int]:
    return {int(word) for word in request.POST.get(field, "").split() if re.fullmatch(r"[0-9]{1,9}", word)}


def check_revision(request: HttpRequest, case: Case) -> None:
    """A page acts only on the case as it shows it."""
    if request.POST.get("revision") != str(case.revision):
        raise corrections.StaleError


def _current(case: Case) -> Analysis:
    """It may bring the case up to date, so its revision is checked after this."""
    analysis = publishing.current(case)
    assert analysis
    return analysis


def _save(request: HttpRequest, case: Case, form: CorrectionForm) -> HttpResponse:
    asked = [actions.parse({**action, "revision": case.revision}) for action in form.asked()]
    made = corrections.correct(case, member(request), asked) if asked else []
    return _news(request, case, _summaries(made) or "Nothing was changed.", made, offer="undo")


def _refused_form(
    request: HttpRequest, case: Case, form_class: type[CorrectionForm], error: RefusedError
) -> HttpResponse:
    """Whatever the reason, what was typed stays in the dialog."""
    try:
        form = form_class(_current(case), request.GET, request.POST)
    except RefusedError as gone:  # the form cannot be drawn again, so it is left as it stands
        notice = _dialog(request, case, "refusals.html", errors=[f"{gone} Nothing was saved."])
        return retarget(notice, "#correction-refusals")
    if isinstance(error, corrections.StaleError):
        form = form.carried_over()
        form.add_error(None, _CARRIED_OVER)
    else:
        form.add_error(None, str(error))
    return _dialog(request, case, "dialog.html", form=form)


def _history(request: HttpRequest, case: Case, refusal: RefusedError | None = None) -> HttpResponse:
    return _dialog(request, case, "history.html", history=history(case), refusal=refusal)


def _dialog(request: HttpRequest, case: Case, template: str, **context: object) -> HttpResponse:
    """It shows the case as it now is. A page that does not is told to catch up once the dialog is closed."""
    response = render(request, f"cases/corrections/{template}", {"case": case, **context})
    is_up_to_date = (request.POST or request.GET).get("revision") == str(case.revision)
    return response if is_up_to_date else trigger_client_event(response, "corrections:behind")


def _reversal_news(
    request: HttpRequest, case: Case, reversal: corrections.Reversal, done: str, offer: str
) -> HttpResponse:
    if not reversal.corrections:
        return _news(request, case, f"That had already been {done.lower()}.")
    effect = (
        "" if reversal.changed_the_case else ", but the case reads as before, given the rest of its history"
    )
    text = f"{done}{effect}: {_summaries(reversal.corrections)}"
    return _news(request, case, text, reversal.corrections, offer=offer)


def _summaries(lines: Sequence[Correction]) -> str:
    return " ".join(line.summary for line in lines)


def _news(
    request: HttpRequest, case: Case, text: str, lines: Sequence[Correction] = (), **context: object
) -> HttpResponse:
    """The page shows it, and fetches the case afresh. Its `offer` is to "undo" or "redo" the lines."""
    context |= {"case": case, "text": text, "numbers": [line.number for line in lines]}
    response = retarget(render(request, "cases/corrections/news.html", context), "#correction-news")
    trigger_client_event(response, "corrections:saved", after="swap")
    return repeat_if_resent(response) if lines else response
