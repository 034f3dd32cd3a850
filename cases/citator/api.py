from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.access import member
from cases import publishing
from cases.citator import authorities, cited_by, history, pins
from cases.citator import serializers as shapes
from cases.index.citations import lookup, ranks, warnings
from cases.index.disputes.chains import dispute_of
from cases.models import Case
from cases.scope import team_cases
from cases.services import disputes
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors

_PAGE_SIZE = 50


class _CaseView(StrictAPIView):
    def case(self, pk: UUID) -> Case:
        return get_object_or_404(team_cases(member(self.request).team), pk=pk)

    def dispute(self, case: Case) -> Response:
        dispute = dispute_of(case)
        found = {"decisions": history.steps(dispute), "possible": [one.case for one in dispute.possible]}
        return self.answer(shapes.DisputeSerializer, found)


class AuthoritiesView(_CaseView):
    @extend_schema(responses={200: shapes.AuthorityTableSerializer, **errors(400, 404)})
    def get(self, request: Request, pk: UUID) -> Response:
        """What the case cites, with the library's copy of each: cases by name, and then statutes."""
        case = self.case(pk)
        analysis = publishing.current(case)
        table = authorities.table_of(case, analysis) if analysis else []
        return self.answer(shapes.AuthorityTableSerializer, {"results": table})


class CitedByView(_CaseView):
    parameters = ("page",)

    @extend_schema(
        parameters=[shapes.PageNumberSerializer],
        responses={200: shapes.CitedBySerializer, **errors(400, 404)},
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """The team's cases that cite this one, with their passages. The deepest treatment comes first."""
        case, number = self.case(pk), self.given(shapes.PageNumberSerializer)["page"]
        ids, end = cited_by.CitingIds(case), number * _PAGE_SIZE
        count = len(ids)
        page = {
            "count": count,
            "learned_citations": lookup.learned_citations(case),
            "next": replace_query_param(request.build_absolute_uri(), "page", number + 1)
            if count > end
            else None,
            "results": cited_by.describe(case, ids[end - _PAGE_SIZE : end]),
        }
        return self.answer(shapes.CitedBySerializer, page)


class WarningsView(_CaseView):
    @extend_schema(responses={200: shapes.WarningListSerializer, **errors(400, 404)})
    def get(self, request: Request, pk: UUID) -> Response:
        """Where the team's cases overrule, reverse or criticise this one, or report that another did."""
        return self.answer(shapes.WarningListSerializer, {"results": warnings.warnings_on(self.case(pk))})


class PinView(_CaseView):
    parameters = ("pin", "citation")

    @extend_schema(
        parameters=[shapes.PinQuerySerializer], responses={200: shapes.PinSerializer, **errors(400, 404)}
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """Where in the case a page or a numbered paragraph begins."""
        analysis, given = publishing.current(self.case(pk)), self.given(shapes.PinQuerySerializer)
        return self.answer(shapes.PinSerializer, {"place": analysis and pins.find_place(analysis, **given)})


class LackingView(StrictAPIView):
    parameters = ("limit",)

    @extend_schema(
        parameters=[shapes.LackingQuerySerializer],
        responses={200: shapes.LackingListSerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        """The cases that the team's opinions cite most, and that its library lacks."""
        limit = self.given(shapes.LackingQuerySerializer)["limit"]
        lacking = ranks.most_cited_lacking(member(request).team.pk, limit)
        return self.answer(shapes.LackingListSerializer, {"results": lacking})


class DisputeView(_CaseView):
    @extend_schema(responses={200: shapes.DisputeSerializer, **errors(400, 404)})
    def get(self, request: Request, pk: UUID) -> Response:
        """The decisions in the case's dispute, such as a trial decision, its appeal and its remand."""
        return self.dispute(self.case(pk))


class JoinView(_CaseView):
    @extend_schema(
        request=shapes.JoinSerializer, responses={200: shapes.DisputeSerializer, **errors(404, *BAD_BODY)}
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Say that this case and another are decisions in one dispute."""
        case = self.case(pk)
        disputes.join(member(request), case, self.case(self.given(shapes.JoinSerializer)["other"]))
        return self.dispute(case)


class PartView(_CaseView):
    @extend_schema(request=None, responses={200: shapes.DisputeSerializer, **errors(400, 404)})
    def post(self, request: Request, pk: UUID) -> Response:
        """Take this case out of its dispute. Joining it again undoes that."""
        case = self.case(pk)
        disputes.part(member(request), case)
        return self.dispute(case)
