from collections.abc import Collection
from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from accounts.access import member
from cases.corrections import training
from cases.corrections.history import HistoryEntry, history
from cases.models import Case
from cases.overlay import actions
from cases.scope import team_cases
from cases.services import corrections
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors
from legalsite.errors import RefusedError


class CorrectionSerializer(DataclassSerializer[HistoryEntry]):
    class Meta:
        dataclass = HistoryEntry
        ref_name = "Correction"


class RevisionSerializer(serializers.Serializer[None]):
    revision = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        help_text="The case's. If it has changed since, the answer is 409.",
    )


class _CaseView(StrictAPIView):
    def case(self, pk: UUID) -> Case:
        return get_object_or_404(team_cases(member(self.request).team), pk=pk)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, corrections.StaleError):
            return Response({"detail": str(exc)}, status=409)
        return super().handle_exception(exc)


class CorrectionsView(_CaseView):
    @extend_schema(responses={200: CorrectionSerializer(many=True), **errors(400, 404)})
    def get(self, request: Request, pk: UUID) -> Response:
        """A case's history, oldest first, with the corrections that have been undone."""
        return Response(CorrectionSerializer(history(self.case(pk)), many=True).data)

    @extend_schema(
        request=actions.NewCorrection,
        responses={201: CorrectionSerializer, **errors(400, 404, 409, 413, 415)},
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Correct a case. Its JSON, searches and exports reflect the correction at once."""
        case = self.case(pk)
        (made,) = corrections.correct(case, member(request), [actions.parse(request.data)])
        return Response(CorrectionSerializer(history(case)[made.number - 1]).data, status=201)


class _LineView(_CaseView):
    def case_with(self, pk: UUID, number: int) -> Case:
        case = self.case(pk)
        if not case.corrections.filter(number=number).exists():
            raise NotFound("This case has no correction of that number.")
        return case

    def revision(self) -> int | None:
        given = self.given(RevisionSerializer)
        if len(given) < len(self.request.data):  # a misspelt one would leave the call unguarded
            raise RefusedError("This call takes only a revision.")
        return given.get("revision")

    def lines(self, case: Case, numbers: Collection[int]) -> Response:
        entries = [entry for entry in history(case) if entry.number in numbers]
        return Response(CorrectionSerializer(entries, many=True).data)


_reverses = extend_schema(
    request=RevisionSerializer,
    responses={200: CorrectionSerializer(many=True), **errors(404, 409, *BAD_BODY)},
)


class UndoView(_LineView):
    @extend_schema(responses={200: CorrectionSerializer(many=True), **errors(400, 404)})
    def get(self, request: Request, pk: UUID, number: int) -> Response:
        """All that undoing this correction would undo. Nothing is changed."""
        case = self.case_with(pk, number)
        return self.lines(case, corrections.would_undo(case, [number]))

    @_reverses
    def post(self, request: Request, pk: UUID, number: int) -> Response:
        """Undo a correction, and those that rest on it. The answer lists all that this call undid."""
        case = self.case_with(pk, number)
        undone = corrections.undo(case, member(request), [number], self.revision())
        return self.lines(case, {correction.number for correction in undone.corrections})


class RedoView(_LineView):
    @_reverses
    def post(self, request: Request, pk: UUID, number: int) -> Response:
        """Bring back a correction, and all that were undone with it. The answer lists them."""
        case = self.case_with(pk, number)
        redone = corrections.redo(case, member(request), number, self.revision())
        return self.lines(case, {correction.number for correction in redone.corrections})


class ExportView(StrictAPIView):
    @extend_schema(responses={(200, training.CONTENT_TYPE): OpenApiTypes.BINARY, **errors(400)})
    def get(self, request: Request) -> HttpResponseBase:
        """The English cases whose parties the team has corrected or confirmed, as a file for training."""
        return training.response(member(request).team)
