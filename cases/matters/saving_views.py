"""Saving to a matter from a case's page, from the library and from a conflict check."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.access import member
from cases.conflicts import checking, pasted
from cases.exports.api import PassageSerializer
from cases.exports.citations import citation_parts
from cases.matters import checks, dialog, lookup
from cases.matters.forms import ChoiceForm, NotedChoiceForm
from cases.matters.passages import QuotedOpinion
from cases.models import Matter
from cases.pages.lookup import case_or_404
from cases.search.form import FilterForm
from cases.services import matters
from legalsite.errors import RefusedError

_LAST_USED = "matter"  # in the session, so that the next dialog offers it


@require_http_methods(["GET", "POST"])
def save_case(request: HttpRequest, pk: UUID) -> HttpResponse:
    case, form = case_or_404(request, pk), _form(request, NotedChoiceForm)

    def act() -> None:
        matter = form.chosen()
        matters.add_cases(member(request), matter, [case.pk], form.cleaned_data["note"])
        _report(request, matter, "The case is saved in")

    return dialog.answer(request, form, act, "Save this case to a matter")


@require_http_methods(["GET", "POST"])
def save_passage(request: HttpRequest, pk: UUID) -> HttpResponse:
    case, given = case_or_404(request, pk), PassageSerializer(data=request.GET)
    try:
        if not (given.is_valid() and given.validated_data):
            raise RefusedError("That is not a passage of this opinion.")
        opinion = QuotedOpinion(case)
        passage = opinion.select(**given.validated_data)
    except RefusedError as refusal:
        return dialog.refusal(request, str(refusal))
    form, parts = _form(request, NotedChoiceForm), citation_parts(opinion.analysis, passage, opinion.library)

    def act() -> None:
        if request.POST.get("revision") != str(case.revision):
            raise RefusedError("The case has just been changed. Check the quotation, and save it again.")
        matter = form.chosen()
        opinion.save(member(request), matter, passage, form.cleaned_data["note"])
        _report(request, matter, "The passage is saved in")

    return dialog.answer(request, form, act, "Save this passage to a matter", case=case, parts=parts)


@require_http_methods(["GET", "POST"])
def save_results(request: HttpRequest) -> HttpResponse:
    search = FilterForm(request.GET, ranks_words=True)
    if not search.is_valid():
        return dialog.refusal(request, "The search is not valid. Reload the page to see why.")
    found = lookup.results(member(request).team, search.filters())
    if not 0 < len(found) <= matters.MOST_CASES:
        too_many = f"A matter holds at most {matters.MOST_CASES:,} cases. Narrow the search first."
        return dialog.refusal(request, too_many if found else "No case matches the search any longer.")
    form, cases = _form(request, NotedChoiceForm), f"{len(found):,} case{pluralize(len(found))}"

    def act() -> None:
        matter = form.chosen()
        had = len(found) - matters.add_cases(member(request), matter, found, form.cleaned_data["note"])
        _report(request, matter, f"Saved {cases}{f' ({had:,} already there)' if had else ''} in")

    lede = "These are all that the search finds now. Cases that match later are not added."
    return dialog.answer(request, form, act, f"Save {cases} to a matter", lede=lede)


@sensitive_post_parameters()
@require_http_methods(["GET", "POST"])
def save_check(request: HttpRequest) -> HttpResponse:
    form = _form(request, ChoiceForm)

    def act() -> str:
        report = checking.check(member(request), pasted.read_names(request.POST.get("names", "")))
        check = checks.save(member(request), form.chosen(), report)
        _report(request, check.matter, "The check is saved in")
        return check.get_absolute_url()

    lede = "The check is run again now. The names and what is found are then stored, and cannot be edited."
    return dialog.answer(request, form, act, "Save this check to a matter", lede=lede, also="#checked-names")


def _form(request: HttpRequest, kind: type[ChoiceForm]) -> ChoiceForm:
    return kind(dialog.posted(request), member(request), matter=request.session.get(_LAST_USED))


def _report(request: HttpRequest, matter: Matter, what: str) -> None:
    request.session[_LAST_USED] = str(matter.pk)
    messages.success(request, f"{what} “{matter}”.")
