from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member
from cases.conflicts.sheet import spreadsheet
from cases.index.citations.warnings import gravest_warnings
from cases.matters import checks, dialog, lookup, memo, passages
from cases.matters.forms import MatterForm, NoteForm
from cases.models import SavedCase, SavedPassage
from cases.services import matters
from legalsite.errors import RefusedError

_PAGE_SIZE = 50
_PASSAGES_ON_A_PAGE = 20  # each is cited from its opinion, which has to be read


@require_safe
def matters_page(request: HttpRequest) -> HttpResponse:
    listed = lookup.counted_matters(member(request).team).order_by("-updated_at", "pk")
    if name := request.GET.get("name", "").replace("\0", "").strip():
        listed = listed.filter(name__icontains=name)
    page = Paginator(listed, _PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "cases/matters/matters.html", {"page": page, "name": name})


@require_safe
def matter_page(request: HttpRequest, matter_id: UUID) -> HttpResponse:
    matter = lookup.matter_or_404(request, matter_id)
    page = Paginator(matter.passages.prefetch_related("case"), _PASSAGES_ON_A_PAGE).get_page(
        request.GET.get("page")
    )
    cases = Paginator(lookup.listed_cases(matter).order_by("saved_at", "pk"), _PAGE_SIZE).get_page(
        request.GET.get("cases")
    )
    context = {
        "matter": matter,
        "page": page,
        "passages": passages.cited(page),
        "cases": cases,
        "warnings": gravest_warnings([saved.case_id for saved in cases]),
        "checks": matter.checks.defer("counts"),
    }
    return render(request, "cases/matters/matter.html", context)


@require_safe
def export(request: HttpRequest, matter_id: UUID) -> HttpResponse:
    return memo.download(lookup.matter_or_404(request, matter_id))


@require_http_methods(["GET", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    form = MatterForm(dialog.posted(request))

    def act() -> str:
        given = form.cleaned_data
        return matters.create(member(request), given["name"], given["note"]).get_absolute_url()

    return dialog.answer(request, form, act, "New matter")


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, matter_id: UUID) -> HttpResponse:
    matter = lookup.matter_or_404(request, matter_id)
    form = MatterForm(dialog.posted(request), matter.note, name=matter.name)

    def act() -> None:
        matters.edit(member(request), matter, form.cleaned_data["name"], form.cleaned_data["note"])

    return dialog.answer(request, form, act, "Name and note")


@require_POST
def delete(request: HttpRequest, matter_id: UUID) -> HttpResponse:
    matters.delete(member(request), lookup.matter_or_404(request, matter_id))
    messages.success(request, "The matter is deleted. Its cases are still in the library.")
    return redirect("matters")


@require_http_methods(["GET", "POST"])
def note_case(request: HttpRequest, matter_id: UUID, pk: UUID) -> HttpResponse:
    return _edit_note(request, lookup.saved_case_or_404(request, matter_id, pk), "Note on this case")


@require_http_methods(["GET", "POST"])
def note_passage(request: HttpRequest, matter_id: UUID, passage_id: UUID) -> HttpResponse:
    return _edit_note(request, lookup.passage_or_404(request, matter_id, passage_id), "Note on this passage")


@require_http_methods(["GET", "POST"])
def remove_case(request: HttpRequest, matter_id: UUID, pk: UUID) -> HttpResponse:
    saved = lookup.saved_case_or_404(request, matter_id, pk)
    lede = (
        f"The note on {saved.case} goes too, with its passages here and their notes. It stays in the library."
    )
    return _confirm_removal(request, saved, "Remove this case from the matter?", lede)


@require_http_methods(["GET", "POST"])
def remove_passage(request: HttpRequest, matter_id: UUID, passage_id: UUID) -> HttpResponse:
    saved = lookup.passage_or_404(request, matter_id, passage_id)
    return _confirm_removal(request, saved, "Remove this passage?", "Its note goes too. Its case stays.")


@require_POST
def move_passage(request: HttpRequest, matter_id: UUID, passage_id: UUID) -> HttpResponse:
    """By one place. The user is taken to where it now is."""
    passage = lookup.passage_or_404(request, matter_id, passage_id)
    try:
        place = matters.shift(passage, -1 if "up" in request.POST else 1)
    except RefusedError:  # it was removed this very moment
        raise Http404 from None
    page = place // _PASSAGES_ON_A_PAGE + 1
    return redirect(f"{passage.matter.get_absolute_url()}?page={page}#passage-{passage.pk}")


@require_safe
def check_page(request: HttpRequest, matter_id: UUID, check_id: UUID) -> HttpResponse:
    check = lookup.check_or_404(request, matter_id, check_id)
    return render(request, "cases/matters/check.html", {"check": check, "report": checks.report_of(check)})


@require_safe
def check_sheet(request: HttpRequest, matter_id: UUID, check_id: UUID) -> HttpResponseBase:
    return spreadsheet(request, checks.report_of(lookup.check_or_404(request, matter_id, check_id)))


@require_POST
def delete_check(request: HttpRequest, matter_id: UUID, check_id: UUID) -> HttpResponse:
    check = lookup.check_or_404(request, matter_id, check_id)
    matters.delete_check(member(request), check)
    messages.success(request, "The conflict check is deleted.")
    return redirect(check.matter)


def _edit_note(request: HttpRequest, saved: SavedCase | SavedPassage, heading: str) -> HttpResponse:
    form = NoteForm(dialog.posted(request), saved.note)
    return dialog.answer(
        request, form, lambda: matters.set_note(member(request), saved, form.cleaned_data["note"]), heading
    )


def _confirm_removal(
    request: HttpRequest, saved: SavedCase | SavedPassage, heading: str, lede: str
) -> HttpResponse:
    form = forms.Form(dialog.posted(request))
    return dialog.answer(
        request, form, lambda: matters.remove(member(request), saved), heading, lede=lede, removes=True
    )
