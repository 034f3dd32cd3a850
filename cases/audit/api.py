from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.access import member
from accounts.api.team import OwnersOnlyView
from accounts.audit.actions import Kind
from cases.audit import finding, lines
from legalsite.api.schema import errors


class AuditQuerySerializer(finding.AuditPageSerializer):
    page_size = serializers.IntegerField(default=100, min_value=1, max_value=1000)


class AuditSubjectSerializer(serializers.Serializer[lines.Subject]):
    type = serializers.CharField(help_text="Such as `case` or `member`.")
    id = serializers.CharField(help_text="For a member, the username.")
    name = serializers.CharField(allow_null=True, help_text="Its present name. Null once it is deleted.")


class AuditEventSerializer(serializers.Serializer[lines.Line]):
    id = serializers.UUIDField()
    at = serializers.DateTimeField()
    actor = serializers.CharField(allow_null=True, help_text="A username, or null for the server.")
    token = serializers.CharField(
        allow_null=True, help_text="The name and start of the token, if one was used."
    )
    kind = serializers.ChoiceField(Kind.values, source="action.kind.value")
    action = serializers.CharField(source="action.code", help_text="A later version may add others.")
    description = serializers.CharField(source="action.label")
    subject = AuditSubjectSerializer(allow_null=True)
    detail = serializers.CharField(allow_blank=True, help_text="For a person to read.")


class AuditEventsSerializer(serializers.Serializer[None]):
    next = serializers.URLField(allow_null=True)
    results = AuditEventSerializer(many=True)


class LogView(OwnersOnlyView):
    parameters = tuple(AuditQuerySerializer().fields)

    @extend_schema(parameters=[AuditQuerySerializer], responses={200: AuditEventsSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The team's events that match every filter given, newest first. Only an owner can ask."""
        owner, asked = member(request), self.given(AuditQuerySerializer)
        page = finding.page(finding.find(owner, asked), asked["page_size"], asked.get("before"))
        url = request.build_absolute_uri()
        following = replace_query_param(url, "before", str(page.events[-1].pk)) if page.has_more else None
        return self.answer(
            AuditEventsSerializer, {"next": following, "results": lines.of(owner.team, page.events)}
        )


class SheetView(OwnersOnlyView):
    parameters = tuple(finding.AuditFilterSerializer().fields)

    @extend_schema(
        parameters=[finding.AuditFilterSerializer],
        responses={(200, "text/csv"): OpenApiTypes.STR, **errors(400)},
    )
    def get(self, request: Request) -> HttpResponseBase:
        """All of the same events, as a spreadsheet."""
        owner = member(request)
        return lines.spreadsheet(owner.team, finding.find(owner, self.given(finding.AuditFilterSerializer)))
