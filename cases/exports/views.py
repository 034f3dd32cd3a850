from dataclasses import asdict
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from rest_framework.renderers import JSONRenderer

from accounts.access import member
from cases import publishing
from cases.exports import brief, downloads
from cases.exports.api import PassageSerializer, cite_passage
from cases.exports.from_library import from_library
from cases.exports.results import results_response
from cases.pages.lookup import case_or_404
from cases.search.finding import find
from cases.search.form import FilterForm
from cases.serializers import CaseSerializer
from legalsite.errors import RefusedError


@require_safe
def results(request: HttpRequest) -> HttpResponseBase:
    form = FilterForm(request.GET, ranks_words=True)
    if not form.is_valid():
        return redirect(reverse("library", query=request.GET))  # which says what is wrong
    return results_response(find(member(request).team, form.filters()))


@require_safe
def original(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    return downloads.original(case_or_404(request, pk))


@require_safe
def coloured(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    case = case_or_404(request, pk)
    try:
        return downloads.coloured(case)
    except RefusedError as error:
        messages.error(request, str(error))
        return redirect(case)


@require_safe
def as_json(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    case = case_or_404(request, pk)
    content = JSONRenderer().render(CaseSerializer(case, context={"request": request}).data)
    return downloads.attachment(case, "json", content, "application/json")


@require_safe
def citation(request: HttpRequest, pk: UUID) -> JsonResponse:
    case, given = case_or_404(request, pk), PassageSerializer(data=request.GET)
    try:
        if not given.is_valid():
            raise RefusedError("That is not a passage of this opinion.")
        return JsonResponse(asdict(cite_passage(case, given.validated_data)))
    except RefusedError as error:
        return JsonResponse({"detail": str(error)}, status=400)


@require_safe
def cited_brief(request: HttpRequest, pk: UUID) -> JsonResponse:
    case = case_or_404(request, pk)
    analysis = publishing.current(case)
    if not analysis or not analysis.brief:
        return JsonResponse({"detail": "This case has no brief."}, status=400)
    return JsonResponse(asdict(brief.with_pin_cites(analysis, from_library(case))))
