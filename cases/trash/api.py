from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.access import member
from cases.models import Case
from cases.scope import team_trash
from cases.search.api import NewestFirst
from cases.serializers import CaseSerializer
from cases.services import trash
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import errors


class TrashedCaseSerializer(serializers.ModelSerializer[Case]):
    file = serializers.CharField(source="filename")
    deleted_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Case
        fields = read_only_fields = (
            *("id", "external_id", "external_ids", "title", "file"),
            *("deleted_at", "deleted_by", "merged_into"),
        )


class LastDeletedFirst(NewestFirst):
    ordering = ("-deleted_at", "id")


class TrashViewSet(StrictAPIView, GenericViewSet[Case]):
    queryset = Case.objects.none()
    serializer_class = TrashedCaseSerializer
    pagination_class = LastDeletedFirst
    parameters = ("cursor", "page_size")

    def get_queryset(self) -> QuerySet[Case]:
        return team_trash(member(self.request).team).select_related("deleted_by")

    @extend_schema(responses={200: TrashedCaseSerializer, **errors(400, 404)})
    def list(self, request: Request) -> Response:
        """The cases in the trash, the last deleted first."""
        page = self.paginate_queryset(self.get_queryset().defer("analysis"))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(request=None, responses={200: CaseSerializer, **errors(400, 404)})
    @action(detail=True, methods=["post"], parameters=())
    def restore(self, request: Request, pk: str) -> Response:
        """Put a case back in the library, with its corrections."""
        case = self.get_object()
        trash.restore(case, member(request))
        return Response(CaseSerializer(case, context={"request": request}).data)

    @extend_schema(responses={204: None, **errors(400, 404)})
    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a case for good, with its file and its corrections. Only an owner can."""
        trash.purge(self.get_object(), member(request))
        return Response(status=204)

    @extend_schema(request=None, responses={204: None, **errors(400)})
    @action(detail=False, methods=["post"], parameters=())
    def empty(self, request: Request) -> Response:
        """Delete everything in the trash for good. Only an owner can."""
        trash.empty(member(request), timezone.now())
        return Response(status=204)
