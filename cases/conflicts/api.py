from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member, only_reads
from cases.conflicts import checking, pasted
from cases.conflicts import serializers as shapes
from cases.conflicts.findings import Report
from cases.conflicts.sheet import spreadsheet
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors


class CheckingView(StrictAPIView):
    def report(self) -> Report:
        lines = self.given(shapes.ConflictCheckSerializer)["names"]
        return checking.check(member(self.request), pasted.read_names("\n".join(lines)))


class ConflictsView(CheckingView):
    @extend_schema(
        request=shapes.ConflictCheckSerializer,
        responses={200: shapes.ConflictReportSerializer, **errors(*BAD_BODY)},
    )
    @only_reads
    def post(self, request: Request) -> Response:
        """Search for each name. No name is stored, and a read-only token will do. A name with no hits is
        not thereby clear: read `coverage`."""
        return self.answer(shapes.ConflictReportSerializer, self.report())


class ConflictSheetView(CheckingView):
    @extend_schema(
        request=shapes.ConflictCheckSerializer,
        responses={(200, "text/csv"): OpenApiTypes.STR, **errors(*BAD_BODY)},
    )
    @only_reads
    def post(self, request: Request) -> HttpResponseBase:
        """The same check, as CSV."""
        return spreadsheet(request, self.report())
