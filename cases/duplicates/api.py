from uuid import UUID

from django.db.models import F, Prefetch
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member
from cases import scope
from cases.models import Case, DuplicatePair
from cases.search.api import NewestFirst
from cases.search.finding import LISTED_PARTIES
from cases.serializers import CaseSerializer, CaseSummarySerializer
from cases.services import duplicates
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors


class DuplicatePairSerializer(serializers.Serializer[DuplicatePair]):
    cases = CaseSummarySerializer(many=True, help_text="The two, in the order that they were added.")


class CaseMergeSerializer(serializers.Serializer[None]):
    into = serializers.UUIDField(help_text="The case to keep.")


class KeepApartSerializer(serializers.Serializer[None]):
    other = serializers.UUIDField()


class LastAddedFirst(NewestFirst):
    ordering = ("-added_at", "id")


class DuplicatesView(StrictAPIView, GenericAPIView[DuplicatePair]):
    queryset = DuplicatePair.objects.none()
    serializer_class = DuplicatePairSerializer
    pagination_class = LastAddedFirst
    parameters = ("cursor", "page_size")

    @extend_schema(responses={200: DuplicatePairSerializer(many=True), **errors(400, 404)})
    def get(self, request: Request) -> Response:
        """The pairs of cases that seem to be one decision."""
        team = member(request).team
        cases = Case.objects.defer("analysis", "labels").prefetch_related(Prefetch("parties", LISTED_PARTIES))
        pairs = scope.team_duplicates(team.pk).annotate(added_at=F("later__created_at"))
        page = self.paginate_queryset(
            pairs.prefetch_related(Prefetch("earlier", cases), Prefetch("later", cases))
        )
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


class _PairView(StrictAPIView):
    def case(self, pk: UUID) -> Case:
        """From the trash too, so that a merge can safely be sent again."""
        return get_object_or_404(scope.team_cases_and_trash(member(self.request).team), pk=pk)


class MergeView(_PairView):
    @extend_schema(request=CaseMergeSerializer, responses={200: CaseSerializer, **errors(404, *BAD_BODY)})
    def post(self, request: Request, pk: UUID) -> Response:
        """Give this case's corrections and external ids to another, and move it to the trash."""
        copy, kept = self.case(pk), self.case(self.given(CaseMergeSerializer)["into"])
        duplicates.merge(member(request), copy, kept)
        return self.answer(CaseSerializer, self.case(kept.pk))


class KeepApartView(_PairView):
    @extend_schema(request=KeepApartSerializer, responses={204: None, **errors(404, *BAD_BODY)})
    def post(self, request: Request, pk: UUID) -> Response:
        """Say that two cases which are offered for merging are different decisions."""
        duplicates.dismiss(
            member(request), self.case(pk), self.case(self.given(KeepApartSerializer)["other"])
        )
        return Response(status=204)
