from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.utils.urls import replace_query_param

from accounts.access import member, only_reads
from cases.api.calls import Call
from cases.api.schema import errors
from cases.models import PartyDecision, Profile
from cases.parties import conflicts, decisions, overview, pasted, selectors, suggestions
from cases.parties import serializers as shapes
from cases.parties.conflict_sheet import spreadsheet
from cases.parties.findings import Report

_PAGE_SIZE = 50
_BAD_BODY = (400, 413, 415)


class Parties(Call):
    parameters = ("name", "page")

    @extend_schema(
        operation_id="parties_list",
        parameters=[shapes.PartyPageQuerySerializer],
        responses={200: shapes.ProfilePageSerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        """The parties that bear the name, or all of them. The one with the most cases comes first."""
        given = self.given(shapes.PartyPageQuerySerializer)
        start = (given["page"] - 1) * _PAGE_SIZE
        found = list(selectors.directory(member(request).team, given["name"])[start : start + _PAGE_SIZE + 1])
        link = replace_query_param(request.build_absolute_uri(), "page", given["page"] + 1)
        page = {"next": link if len(found) > _PAGE_SIZE else None, "results": found[:_PAGE_SIZE]}
        return _answer(request, shapes.ProfilePageSerializer, page)


class Suggestions(Call):
    parameters = ("name",)

    @extend_schema(
        parameters=[shapes.PartyQuerySerializer], responses={200: shapes.SuggestionsSerializer, **errors(400)}
    )
    def get(self, request: Request) -> Response:
        """A few parties for a name that is being typed."""
        name = self.given(shapes.PartyQuerySerializer)["name"]
        return _answer(request, shapes.SuggestionsSerializer, suggestions.suggest(member(request).team, name))


class OneParty(Call):
    @extend_schema(responses={200: shapes.ProfileDetailSerializer, **errors(400, 404)})
    def get(self, request: Request, identity: UUID) -> Response:
        """What a party's cases add up to. `/cases/?party_id=` lists them. An id from before a merge gives
        the merged party."""
        party = _profile(request, identity)
        vars(party).update(
            overview=overview.overview(party),
            lookalikes=suggestions.lookalikes(party),
            decisions=decisions.history(party),
        )
        return _answer(request, shapes.ProfileDetailSerializer, party)


class Merge(Call):
    @extend_schema(
        request=shapes.MergeSerializer,
        responses={201: shapes.PartyDecisionSerializer, **errors(*_BAD_BODY, 404)},
    )
    def post(self, request: Request, identity: UUID) -> Response:
        """Take another party for this one, in later cases too."""
        party = _profile(request, identity)
        other = _profile(request, self.given(shapes.MergeSerializer)["party"])
        return _answer(
            request, shapes.PartyDecisionSerializer, decisions.merge(member(request), other, party), 201
        )


class Split(Call):
    @extend_schema(
        request=shapes.SplitSerializer,
        responses={201: shapes.PartyDecisionSerializer, **errors(*_BAD_BODY, 404)},
    )
    def post(self, request: Request, identity: UUID) -> Response:
        """Make a new party of some of this one's spellings or cases. `target_id` is its id."""
        party = _profile(request, identity)
        made = decisions.split(member(request), party, **self.given(shapes.SplitSerializer))
        return _answer(request, shapes.PartyDecisionSerializer, made, 201)


class Decision(Call):
    @extend_schema(responses={204: None, **errors(400, 404)})
    def delete(self, request: Request, decision_id: UUID) -> Response:
        """Undo a merge or a split."""
        decisions.undo(get_object_or_404(PartyDecision, team=member(request).team, pk=decision_id))
        return Response(status=204)


class _Check(Call):
    def report(self) -> Report:
        lines = self.given(shapes.ConflictCheckSerializer)["names"]
        return conflicts.check(member(self.request), pasted.read_names("\n".join(lines)))


class Conflicts(_Check):
    @extend_schema(
        request=shapes.ConflictCheckSerializer,
        responses={200: shapes.ConflictReportSerializer, **errors(*_BAD_BODY)},
    )
    @only_reads
    def post(self, request: Request) -> Response:
        """Search for each name. Nothing is stored, and a read-only token will do. A name with no hits is
        not thereby clear: read `coverage`."""
        return _answer(request, shapes.ConflictReportSerializer, self.report())


class ConflictSheet(_Check):
    @extend_schema(
        request=shapes.ConflictCheckSerializer,
        responses={(200, "text/csv"): OpenApiTypes.STR, **errors(*_BAD_BODY)},
    )
    @only_reads
    def post(self, request: Request) -> HttpResponseBase:
        """The same check, as CSV."""
        return spreadsheet(request, self.report())


def _profile(request: Request, identity: UUID) -> Profile:
    if found := selectors.profile(member(request).team, identity):
        return found
    raise NotFound("There is no such party.")


def _answer(request: Request, shape: type[Serializer[Any]], value: object, status: int = 200) -> Response:
    return Response(shape(value, context={"request": request}).data, status=status)
