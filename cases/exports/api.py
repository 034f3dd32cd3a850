from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet
from rest_framework_dataclasses.serializers import DataclassSerializer

from accounts.access import member
from cases.exports import citations, downloads, word
from cases.exports.from_library import from_library
from cases.exports.passages import passage_of
from cases.exports.results import results_response
from cases.models import Case
from cases.scope import team_cases
from cases.search.api import FILTERS, checked_filters
from cases.search.finding import find
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import errors


class PassageSerializer(serializers.Serializer[None]):
    paragraph = serializers.IntegerField(min_value=0, required=False, help_text="An index into `paragraphs`.")
    start = serializers.IntegerField(min_value=0, required=False, help_text="By default, its beginning.")
    end_paragraph = serializers.IntegerField(min_value=0, required=False, help_text="By default, the same.")
    end = serializers.IntegerField(min_value=0, required=False, help_text="By default, that paragraph's end.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs and "paragraph" not in attrs:
            raise serializers.ValidationError("A passage needs a paragraph.")
        return attrs


class CitationSerializer(DataclassSerializer[citations.FormattedCitation]):
    class Meta:
        dataclass = citations.FormattedCitation
        ref_name = "Citation"


def cite_passage(case: Case, given: dict[str, int]) -> citations.FormattedCitation:
    analysis = downloads.analysis_of(case)
    return citations.cite(analysis, passage_of(analysis, **given) if given else None, from_library(case))


def _file(*media_types: str) -> dict[Any, Any]:
    return {(200, media_type): OpenApiTypes.BINARY for media_type in media_types}


class ExportViewSet(StrictAPIView, GenericViewSet[Case]):
    queryset = Case.objects.none()
    pagination_class = None

    def get_queryset(self) -> QuerySet[Case]:
        return team_cases(member(self.request).team)

    @extend_schema(parameters=FILTERS, responses={**_file("text/csv"), **errors(400)})
    @action(detail=False, parameters=[parameter.name for parameter in FILTERS])
    def csv(self, request: Request) -> HttpResponseBase:
        """Every case that matches the filters, as a spreadsheet."""
        return results_response(find(member(request).team, checked_filters(request)))

    @extend_schema(responses={**_file("application/pdf", "application/octet-stream"), **errors(400, 404)})
    @action(detail=True)
    def original(self, request: Request, pk: str) -> HttpResponseBase:
        """The file as it was uploaded."""
        return downloads.original(self.get_object())

    @extend_schema(responses={**_file(word.CONTENT_TYPE), **errors(400, 404)})
    @action(detail=True)
    def docx(self, request: Request, pk: str) -> HttpResponseBase:
        """The case as a Word document, with each side's mentions coloured."""
        return downloads.coloured(self.get_object())

    @extend_schema(parameters=[PassageSerializer], responses={200: CitationSerializer, **errors(400, 404)})
    @action(detail=True, parameters=list(PassageSerializer().fields))
    def citation(self, request: Request, pk: str) -> Response:
        """The case's citation. Given a passage, its words too, and a pin in the court's own numbers."""
        cited = cite_passage(self.get_object(), self.given(PassageSerializer))
        return Response(CitationSerializer(cited).data)
