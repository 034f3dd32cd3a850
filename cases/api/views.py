from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import FormParser, JSONParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts import audit
from accounts.access import member
from cases import scope
from cases.api import sync, uploading
from cases.models import Case, Comparison, Upload
from cases.search.api import FILTERS, CaseList, FoundCaseSerializer
from cases.serializers import CaseSerializer, ComparisonSerializer, ExternalIdSerializer, UploadSerializer
from cases.services import external_ids, intake, trash
from legalsite.api.base import StrictAPIView, refuse_unknown
from legalsite.api.schema import errors
from legalsite.errors import RefusedError

_CHECK_THEIR_OWN_PARAMETERS = ("list", "counts", "hits")


class CaseViewSet(CaseList):
    queryset = Case.objects.none()  # for the schema; requests use get_queryset
    serializer_class = CaseSerializer
    pagination_class = sync.CasePages
    parser_classes = (MultiPartParser, JSONParser, FormParser)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.action == "create" and request.query_params:
            raise RefusedError(
                f"Unknown parameter: {', '.join(request.query_params)}. An upload's fields go in the body."
            )
        if self.action not in _CHECK_THEIR_OWN_PARAMETERS:
            refuse_unknown("parameter", request.query_params, ())

    def get_queryset(self) -> QuerySet[Case]:
        return scope.team_cases(member(self.request).team)

    @extend_schema(
        parameters=[*FILTERS, sync.MODIFIED_SINCE],
        responses={200: FoundCaseSerializer, **errors(400, 404, 410)},
    )
    def list(self, request: Request) -> Response:
        """The team's cases that match every filter given."""
        return sync.changes(request) if "modified_since" in request.query_params else super().list(request)

    @extend_schema(
        request={  # the docs page opens on the first
            MultiPartParser.media_type: uploading.described(uploading.NewCaseSerializer),
            JSONParser.media_type: uploading.NewCaseSerializer,
        },
        responses={202: CaseSerializer, 200: CaseSerializer, **errors(400, 413, 415)},
    )
    def create(self, request: Request) -> Response:
        """Add one opinion, as a file or as text. 200 means that the team already had it: the case leaves the
        trash if it was there, and is queued again if it had failed."""
        given = uploading.NewCaseSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        case, is_new = uploading.add_case(member(request), given.validated_data)
        if not is_new:  # the answer holds the stored case, which the address does not name
            audit.record(member(request), audit.Action.READ, case)
        return Response(self.get_serializer(case).data, status=202 if is_new else 200)

    @extend_schema(responses={200: CaseSerializer, **errors(400, 404)})
    def retrieve(self, request: Request, pk: str) -> Response:
        """One case, or the one that it was merged into. Poll it until `status` is `done` or `failed`;
        `critical_status` follows."""
        try:
            case = get_object_or_404(scope.cases_answering_to(member(request).team, UUID(pk)))
        except ValueError:
            raise Http404 from None
        if case.pk != UUID(pk):  # the log would otherwise name only the copy
            audit.record(member(request), audit.Action.READ, case)
        return Response(self.get_serializer(case).data)

    @extend_schema(request=ExternalIdSerializer, responses={200: CaseSerializer, **errors(400, 404, 415)})
    def partial_update(self, request: Request, pk: str) -> Response:
        """Replace the case's first external id, or all of them. Its record is changed by a correction."""
        case, given = self.get_object(), ExternalIdSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        if "external_id" in given.validated_data:
            external_ids.replace_first(case, given.validated_data["external_id"], member(request))
        if "external_ids" in given.validated_data:
            external_ids.replace_all(case, given.validated_data["external_ids"], member(request))
        return Response(self.get_serializer(case).data)

    @extend_schema(responses={204: None, **errors(400, 404)})
    def destroy(self, request: Request, pk: str) -> Response:
        """Move a case to the trash."""
        trash.discard(self.get_object(), member(request))
        return Response(status=204)

    @extend_schema(request=None, responses={202: CaseSerializer, **errors(400, 404)})
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Queue a failed case, or its failed key sentences, again. Any other is left as it is."""
        case = self.get_object()
        intake.retry(case)
        return Response(self.get_serializer(case).data, status=202)

    @extend_schema(responses={200: ComparisonSerializer, **errors(400, 404)})
    @action(detail=True)
    def comparison(self, request: Request, pk: str) -> Response:
        """The entities that each of the four models finds. 404 until it has been asked for."""
        return Response(ComparisonSerializer(get_object_or_404(Comparison, case=self.get_object())).data)

    @extend_schema(request=None, responses={202: ComparisonSerializer, **errors(400, 404)})
    @comparison.mapping.post
    def request_comparison(self, request: Request, pk: str) -> Response:
        """Have the worker run each of the four models on an English case."""
        return Response(ComparisonSerializer(intake.request_comparison(self.get_object())).data, status=202)


class UploadViewSet(StrictAPIView, GenericViewSet[Upload]):
    queryset = Upload.objects.none()
    serializer_class = UploadSerializer
    parser_classes = (MultiPartParser,)

    def get_queryset(self) -> QuerySet[Upload]:
        return scope.team_uploads(member(self.request).team)

    @extend_schema(
        request=uploading.described(uploading.NewUploadSerializer),
        responses={202: UploadSerializer, **errors(400, 413, 415)},
    )
    def create(self, request: Request) -> Response:
        """Add many opinions: repeat `file`, or send a ZIP or a JSONL file. A bad one stops no other."""
        upload = uploading.add_upload(member(request), self.given(uploading.NewUploadSerializer))
        return Response(self.get_serializer(upload).data, status=202)

    @extend_schema(responses={200: UploadSerializer, **errors(400, 404)})
    def retrieve(self, request: Request, pk: str) -> Response:
        """How far each file of an upload has come."""
        return Response(self.get_serializer(self.get_object()).data)
