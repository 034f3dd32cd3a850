"""The list of cases, when it is asked for with `modified_since`."""

from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.access import member
from cases import sync
from cases.search.api import FoundCaseSerializer, NewestFirst, checked_filters
from cases.search.finding import find_cases

_TIME = {"type": "string", "format": "date-time"}

MODIFIED_SINCE = OpenApiParameter(
    "modified_since",
    _TIME,
    description="Only what has changed after this time, oldest first, and what has been deleted.",
)


class SinceSerializer(serializers.Serializer[None]):
    modified_since = serializers.DateTimeField()


class CasePages(NewestFirst):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        deletion = {
            "id": {"type": "string", "format": "uuid"},
            "external_id": {"type": ["string", "null"]},
            "updated_at": _TIME,
            "purged": {"type": "boolean", "description": "False while it is in the trash."},
        }
        page = super().get_paginated_response_schema(schema)
        page["properties"] |= {
            "deleted": {
                "type": "array",
                "items": {"type": "object", "properties": deletion, "required": list(deletion)},
                "description": "Only with `modified_since`.",
            },
            "synced_to": _TIME | {"description": "Only with `modified_since`: its value for the next call."},
        }
        return page


def changes(request: Request) -> Response:
    filters = checked_filters(request, "modified_since", "page_size")
    given = SinceSerializer(data=request.query_params)
    given.is_valid(raise_exception=True)
    team, page_size = member(request).team, CasePages().get_page_size(request) or CasePages.page_size
    found = sync.changes_since(team, given.validated_data["modified_since"], page_size)
    # A case that has changed again this very moment belongs to a later page.
    cases = find_cases(team, filters).filter(pk__in=found.changed, updated_at__lte=found.synced_to)
    context = {"request": request, "samples": {}}
    synced_to = serializers.DateTimeField().to_representation(found.synced_to)
    following = replace_query_param(request.build_absolute_uri(), "modified_since", synced_to)
    return Response(
        {
            "next": following if found.has_more else None,
            "previous": None,
            "results": FoundCaseSerializer(cases.order_by("updated_at"), many=True, context=context).data,
            "deleted": [asdict(deletion) for deletion in found.deleted],
            "synced_to": synced_to,
        }
    )
