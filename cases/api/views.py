from itertools import zip_longest

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.access import member
from cases import scope
from cases.api import sync
from cases.models import Case, Comparison, Job, Upload
from cases.search.api import FILTERS, CaseList, FoundCaseSerializer
from cases.serializers import (
    CaseSerializer,
    ComparisonSerializer,
    ExternalIdSerializer,
    NewCaseSerializer,
    NewUploadSerializer,
    UploadSerializer,
)
from cases.services import intake, trash
from legalsite.api.schema import errors
from legalsite.errors import RefusedError


class CaseViewSet(CaseList):
    queryset = Case.objects.none()  # for the schema; requests use get_queryset
    serializer_class = CaseSerializer
    pagination_class = sync.CasePages

    def get_queryset(self) -> QuerySet[Case]:
        return scope.team_cases(member(self.request).team)

    @extend_schema(
        parameters=[*FILTERS, sync.MODIFIED_SINCE], responses={200: FoundCaseSerializer, **errors(400, 404)}
    )
    def list(self, request: Request) -> Response:
        """The team's cases that match every filter given."""
        return sync.changes(request) if "modified_since" in request.query_params else super().list(request)

    @extend_schema(
        request=NewCaseSerializer,
        responses={202: CaseSerializer, 200: CaseSerializer, **errors(400, 413, 415)},
    )
    def create(self, request: Request) -> Response:
        """Add one opinion, as a file or as text. 200 means that the team already had those bytes: the case
        leaves the trash if it was there, and is queued again if it had failed."""
        _refuse_id_in_address(request)
        given = NewCaseSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        sender = intake.Sender(member(request).team, member(request))
        external_id = given.validated_data.get("external_id")
        if "file" in given.validated_data:
            file = given.validated_data["file"]
            case, is_new = intake.add_case(sender, file, file.name, external_id)
        else:
            case, is_new = intake.add_text(sender, given.validated_data["text"], external_id)
        return Response(self.get_serializer(case).data, status=202 if is_new else 200)

    @extend_schema(responses={200: CaseSerializer, **errors(404)})
    def retrieve(self, request: Request, pk: str) -> Response:
        """One case. Poll it until `status` is `done` or `failed`; `critical_status` follows."""
        return Response(self.get_serializer(self.get_object()).data)

    @extend_schema(request=ExternalIdSerializer, responses={200: CaseSerializer, **errors(400, 404, 415)})
    def partial_update(self, request: Request, pk: str) -> Response:
        """Set or clear the case's external id."""
        case, given = self.get_object(), ExternalIdSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        if "external_id" in given.validated_data:
            intake.set_external_id(case, given.validated_data["external_id"])
        return Response(self.get_serializer(case).data)

    @extend_schema(responses={204: None, **errors(404)})
    def destroy(self, request: Request, pk: str) -> Response:
        """Move a case to the trash."""
        trash.discard(self.get_object(), member(request))
        return Response(status=204)

    @extend_schema(request=None, responses={202: CaseSerializer, **errors(404)})
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Queue a failed case, or its failed key sentences, again. Any other is left as it is."""
        case = self.get_object()
        intake.retry(case)
        return Response(self.get_serializer(case).data, status=202)

    @extend_schema(responses={200: ComparisonSerializer, **errors(404)})
    @action(detail=True)
    def comparison(self, request: Request, pk: str) -> Response:
        """The entities that each of the four models finds. 404 until it has been asked for."""
        return Response(ComparisonSerializer(get_object_or_404(Comparison, case=self.get_object())).data)

    @extend_schema(request=None, responses={202: ComparisonSerializer, **errors(400, 404)})
    @comparison.mapping.post
    def request_comparison(self, request: Request, pk: str) -> Response:
        """Have the worker run each of the four models on an English case."""
        return Response(ComparisonSerializer(intake.request_comparison(self.get_object())).data, status=202)


class UploadViewSet(GenericViewSet[Upload]):
    queryset = Upload.objects.none()
    serializer_class = UploadSerializer
    parser_classes = (MultiPartParser,)

    def get_queryset(self) -> QuerySet[Upload]:
        return scope.team_uploads(member(self.request).team)

    @extend_schema(request=NewUploadSerializer, responses={202: UploadSerializer, **errors(400, 413, 415)})
    def create(self, request: Request) -> Response:
        """Add many opinions: repeat `file`, or send a ZIP or a JSONL file. A bad one stops no other."""
        _refuse_id_in_address(request)
        given = NewUploadSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        upload = intake.start_upload(member(request))
        for file, external_id in zip_longest(
            given.validated_data["file"], given.validated_data.get("external_id", ())
        ):
            intake.add_to_upload(upload, file, file.name, Job.Priority.BULK, external_id)
        return Response(self.get_serializer(upload).data, status=202)

    @extend_schema(responses={200: UploadSerializer, **errors(404)})
    def retrieve(self, request: Request, pk: str) -> Response:
        """How far each file of an upload has come."""
        return Response(self.get_serializer(self.get_object()).data)


def _refuse_id_in_address(request: Request) -> None:
    if "external_id" in request.query_params:  # it would be lost without a word
        raise RefusedError("Send external_id in the body, beside the file or the text.")
