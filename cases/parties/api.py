from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.access import member
from cases.index import party_lookup, suggestions
from cases.models import PartyDecision, Profile
from cases.parties import overview
from cases.parties import serializers as shapes
from cases.services import decisions
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors

_PAGE_SIZE = 50


class PartyListView(StrictAPIView):
    parameters = ("name", "page")

    @extend_schema(
        operation_id="parties_list",
        parameters=[shapes.PartyPageQuerySerializer],
        responses={200: shapes.ProfilePageSerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        """The parties that bear the name, or all of them. The one with the most cases comes first."""
        given = self.given(shapes.PartyPageQuerySerializer)
        page = numbered_page(
            request, party_lookup.directory(member(request).team, given["name"]), given["page"]
        )
        return self.answer(shapes.ProfilePageSerializer, page)


class SuggestionsView(StrictAPIView):
    parameters = ("name",)

    @extend_schema(
        parameters=[shapes.PartyQuerySerializer], responses={200: shapes.SuggestionsSerializer, **errors(400)}
    )
    def get(self, request: Request) -> Response:
        """A few parties for a name that is being typed."""
        name = self.given(shapes.PartyQuerySerializer)["name"]
        return self.answer(shapes.SuggestionsSerializer, suggestions.suggest(member(request).team, name))


class PartyView(StrictAPIView):
    @extend_schema(responses={200: shapes.ProfileDetailSerializer, **errors(400, 404)})
    def get(self, request: Request, identity: UUID) -> Response:
        """What a party's cases add up to. `/cases/?party_id=` lists them. An id from before a merge gives
        the merged party."""
        party = party_or_404(request, identity)
        vars(party).update(
            overview=overview.overview(party, overview.counted(party)),
            lookalikes=suggestions.lookalikes(party),
            decisions=decisions.history(party),
        )
        return self.answer(shapes.ProfileDetailSerializer, party)


class MergeView(StrictAPIView):
    @extend_schema(
        request=shapes.MergeSerializer,
        responses={201: shapes.PartyDecisionSerializer, **errors(*BAD_BODY, 404)},
    )
    def post(self, request: Request, identity: UUID) -> Response:
        """Take another party for this one, in later cases too."""
        party = party_or_404(request, identity)
        other = party_or_404(request, self.given(shapes.MergeSerializer)["party"])
        return self.answer(
            shapes.PartyDecisionSerializer, decisions.merge(member(request), other, party), 201
        )


class SplitView(StrictAPIView):
    @extend_schema(
        request=shapes.SplitSerializer,
        responses={201: shapes.PartyDecisionSerializer, **errors(*BAD_BODY, 404)},
    )
    def post(self, request: Request, identity: UUID) -> Response:
        """Make a new party of some of this one's spellings or cases. `target_id` is its id."""
        party = party_or_404(request, identity)
        made = decisions.split(member(request), party, **self.given(shapes.SplitSerializer))
        return self.answer(shapes.PartyDecisionSerializer, made, 201)


class DecisionView(StrictAPIView):
    @extend_schema(responses={204: None, **errors(400, 404)})
    def delete(self, request: Request, decision_id: UUID) -> Response:
        """Undo a merge or a split."""
        user = member(request)
        decisions.undo(user, get_object_or_404(PartyDecision, team=user.team, pk=decision_id))
        return Response(status=204)


def party_or_404(request: Request, identity: UUID) -> Profile:
    if found := party_lookup.profile(member(request).team, identity):
        return found
    raise NotFound("There is no such party.")


def numbered_page(request: Request, found: QuerySet[Any], number: int) -> dict[str, object]:
    start = (number - 1) * _PAGE_SIZE
    listed = list(found[start : start + _PAGE_SIZE + 1])
    link = replace_query_param(request.build_absolute_uri(), "page", number + 1)
    return {"next": link if len(listed) > _PAGE_SIZE else None, "results": listed[:_PAGE_SIZE]}
