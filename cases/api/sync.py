"""The list of cases, when it is asked for with `modified_since`."""

from dataclasses import asdict
from typing import Any

from django.db.models import Q
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.access import member
from cases import scope, sync
from cases.index.citations.warnings import gravest_warnings
from cases.search.api import FoundCaseSerializer, NewestFirst, checked_filters
from cases.search.finding import find_cases
from legalsite.errors import RefusedError

_TIME = {"type": "string", "format": "date-time"}
_CHANGE = {
    "id": {"type": "string", "format": "uuid"},
    "external_id": {"type": ["string", "null"]},
    "external_ids": {"type": "array", "items": {"type": "string"}},
    "updated_at": _TIME,
}

MODIFIED_SINCE = OpenApiParameter(
    "modified_since",
    _TIME,
    description="Only what has changed after this time, oldest first, and what has been deleted.",
)


class StartOverError(APIException):
    status_code = 410
    default_detail = (
        "The library has been restored from a backup, and changes that you were sent may be gone. "
        "Discard your copy and start over, with modified_since=1970-01-01T00:00:00Z."
    )


class SinceSerializer(serializers.Serializer[None]):
    modified_since = serializers.DateTimeField()


class CasePages(NewestFirst):
    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        deletion = {
            **_CHANGE,
            "purged": {"type": "boolean", "description": "False while it is in the trash."},
            "merged_into": {"type": ["string", "null"], "format": "uuid"},
        }
        page = super().get_paginated_response_schema(schema)
        page["properties"] |= {
            "deleted": _list_of(deletion, "Only with `modified_since`."),
            "unmatched": _list_of(_CHANGE, "Only with `modified_since`: changed, and outside the filters."),
            "synced_to": _TIME | {"description": "Only with `modified_since`: its value for the next call."},
            "unindexed": {"type": "integer", "description": "Only after an upgrade: cases that it may miss."},
        }
        return page


def _list_of(fields: dict[str, Any], description: str) -> dict[str, Any]:
    item = {"type": "object", "properties": fields, "required": list(fields)}
    return {"type": "array", "items": item, "description": description}


def changes(request: Request) -> Response:
    filters = checked_filters(request, "modified_since", "page_size")
    if filters.matter:
        raise RefusedError("A sync cannot be filtered by matter, since saving a case does not change it.")
    given = SinceSerializer(data=request.query_params)
    given.is_valid(raise_exception=True)
    team, page_size = member(request).team, CasePages().get_page_size(request) or CasePages.page_size
    since = given.validated_data["modified_since"]
    found = sync.changes_since(team, since, page_size)
    # A case that has changed again this very moment belongs to a later page.
    changed = Q(pk__in=found.changed, updated_at__lte=found.synced_to)
    cases = list(find_cases(team, filters).filter(changed).order_by("updated_at"))
    others = scope.team_cases(team).filter(changed).exclude(pk__in=[case.pk for case in cases])
    others = others.only("external_ids", "updated_at").order_by("updated_at")
    unmatched = [{field: getattr(case, field) for field in _CHANGE} for case in others]
    if sync.was_lost(since):  # asked last, in case the restore came between the queries
        raise StartOverError
    context = {"request": request, "samples": {}, "warnings": gravest_warnings([case.pk for case in cases])}
    synced_to = serializers.DateTimeField().to_representation(found.synced_to)
    following = replace_query_param(request.build_absolute_uri(), "modified_since", synced_to)
    return Response(
        {
            "next": following if found.has_more else None,
            "previous": None,
            "results": FoundCaseSerializer(cases, many=True, context=context).data,
            "deleted": [asdict(deletion) for deletion in found.deleted],
            "unmatched": unmatched,
            "synced_to": synced_to,
        }
    )
