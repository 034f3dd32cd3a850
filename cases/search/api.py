from datetime import datetime
from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.access import member
from cases.api.schema import errors
from cases.api.serializers import (
    CaseSummarySerializer,
)
from cases.models import Case, Status
from cases.search.filters import FilterForm, find_cases
from nlp.analysis import Side

FILTERS = [
    OpenApiParameter("party", description="A party's name. Case, accents and company suffixes are ignored."),
    OpenApiParameter("side", enum=[side.value for side in Side], description="`both` matches either side."),
    OpenApiParameter("q", description='Words, or "a phrase", in the opinion or its heading.'),
    OpenApiParameter("external_id"),
    OpenApiParameter("status", enum=Status.values),
    OpenApiParameter("needs_review", bool),
]


class NewestFirst(CursorPagination):
    ordering = ("-created_at", "id")
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        try:
            if cursor and cursor.position is not None:
                datetime.fromisoformat(str(cursor.position))
        except ValueError:  # DRF would pass it to the database as it is
            raise NotFound(self.invalid_cursor_message) from None
        return cursor

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "format": "uri"}  # DRF's own is in the older OpenAPI 3.0
        properties = {"next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}


class CaseList(GenericViewSet[Case]):
    pagination_class = NewestFirst

    @extend_schema(parameters=FILTERS, responses={200: CaseSummarySerializer, **errors(400, 404)})
    def list(self, request: Request) -> Response:
        """The team's cases that match every filter given, newest first."""
        form = FilterForm(request.query_params)
        if unknown := request.query_params.keys() - {*form.fields, "cursor", "page_size"}:
            raise ValidationError(
                f"Unknown filter: {', '.join(sorted(unknown))}. Use: {', '.join(form.fields)}."
            )
        if not form.is_valid():
            raise ValidationError({field: [*map(str, errors)] for field, errors in form.errors.items()})
        page = self.paginate_queryset(find_cases(member(request).team, form.filters()))
        return self.get_paginated_response(
            CaseSummarySerializer(page, many=True, context={"request": request}).data
        )
