from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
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
from legalsite.api.schema import errors


class CorrectionSerializer(DataclassSerializer[HistoryEntry]):
    class Meta:
        dataclass = HistoryEntry
        ref_name = "Correction"


class _CaseView(StrictAPIView):
    def case(self, pk: UUID) -> Case:
        return get_object_or_404(team_cases(member(self.request).team), pk=pk)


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
        try:
            (made,) = corrections.correct(case, member(request), [actions.parse(request.data)])
        except corrections.StaleError as error:
            return Response({"detail": str(error)}, status=409)
        return Response(CorrectionSerializer(history(case)[made.number - 1]).data, status=201)


class UndoView(_CaseView):
    @extend_schema(request=None, responses={200: CorrectionSerializer(many=True), **errors(400, 404)})
    def post(self, request: Request, pk: UUID, number: int) -> Response:
        """Undo a correction, and those that rest on it. The answer lists all that this call undid."""
        case = self.case(pk)
        if not case.corrections.filter(number=number).exists():
            raise NotFound("This case has no correction of that number.")
        undone = {correction.number for correction in corrections.undo(case, member(request), [number])}
        entries = [entry for entry in history(case) if entry.number in undone]
        return Response(CorrectionSerializer(entries, many=True).data)


class ExportView(StrictAPIView):
    @extend_schema(responses={(200, training.CONTENT_TYPE): OpenApiTypes.BINARY, **errors(400)})
    def get(self, request: Request) -> HttpResponseBase:
        """The English cases whose parties the team has corrected or confirmed, as a file for training."""
        return training.response(member(request).team)
