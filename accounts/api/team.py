from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import links, members, two_step
from accounts.access import member
from accounts.api import shapes
from accounts.api.base import PasswordGuardedView
from legalsite.api.schema import errors


class OwnersOnlyView(PasswordGuardedView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        members.require_owner(member(request))


class TeamView(PasswordGuardedView):
    @extend_schema(responses={200: shapes.TeamSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The caller's team and its members, present and removed."""
        team = member(request).team
        return Response(shapes.TeamSerializer({"name": team.name, "members": members.of(team)}).data)


class RoleView(OwnersOnlyView):
    @extend_schema(
        request=shapes.RoleSerializer, responses={200: shapes.MemberSerializer, **errors(400, 404, 415)}
    )
    def post(self, request: Request, username: str) -> Response:
        """Make someone an owner, an ordinary member or a read-only one. A team keeps at least one owner."""
        user = members.set_role(member(request), username, **self.confirmed(shapes.RoleSerializer))
        return Response(shapes.MemberSerializer(user).data)


class RemovalView(OwnersOnlyView):
    @extend_schema(
        request=shapes.ConfirmationSerializer,
        responses={200: shapes.MemberSerializer, **errors(400, 404, 415)},
    )
    def post(self, request: Request, username: str) -> Response:
        """Remove a member. Their sessions, tokens and links stop at once; their work keeps their name."""
        self.confirmed(shapes.ConfirmationSerializer)
        return Response(shapes.MemberSerializer(members.remove(member(request), username)).data)


class TwoStepRuleView(OwnersOnlyView):
    @extend_schema(responses={200: shapes.TwoStepRuleSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """Whether the team requires two-step sign-in, and who has yet to set it up."""
        team = member(request).team
        rule = {"required": team.requires_two_step, "members_without": two_step.members_without(team)}
        return self.answer(shapes.TwoStepRuleSerializer, rule)

    @extend_schema(
        request=shapes.NewTwoStepRuleSerializer,
        responses={200: shapes.TwoStepRuleSerializer, **errors(400, 415)},
    )
    def post(self, request: Request) -> Response:
        """Require two-step sign-in of every member, or make it optional. Their tokens go on working."""
        two_step.set_required(member(request), **self.confirmed(shapes.NewTwoStepRuleSerializer))
        return self.get(request)


class LinksView(OwnersOnlyView):
    @extend_schema(responses={200: shapes.LinksSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The links that still work, without their addresses."""
        return Response(shapes.LinksSerializer({"results": links.waiting(member(request))}).data)

    @extend_schema(
        request=shapes.NewLinkSerializer, responses={201: shapes.MadeLinkSerializer, **errors(400, 404, 415)}
    )
    def post(self, request: Request) -> Response:
        """Make a one-time link that invites someone, or resets a member's password."""
        link, address = links.make(member(request), **self.confirmed(shapes.NewLinkSerializer))
        return Response({**shapes.LinkSerializer(link).data, "link": address}, 201)


class LinkView(OwnersOnlyView):
    @extend_schema(responses={204: None, **errors(400, 404)})
    def delete(self, request: Request, id: UUID) -> Response:
        """Withdraw a link."""
        links.withdraw(member(request), id)
        return Response(status=204)
