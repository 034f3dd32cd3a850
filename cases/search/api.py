from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django import forms
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet
from rest_framework_dataclasses.serializers import DataclassSerializer

from accounts.access import member
from cases import publishing, reindexing
from cases.citator.serializers import WarningSerializer
from cases.index.citations.warnings import gravest_warnings
from cases.models import Case
from cases.search import offers, reading
from cases.search.counts import Counts, count
from cases.search.filters import Filters, Sort
from cases.search.finding import ORDERINGS, Found, find
from cases.search.form import FilterForm, YesOrNoField
from cases.search.search import Search
from cases.search.snippets import Sample, Snippet, samples
from cases.serializers import CaseSummarySerializer
from legalsite.api.base import refuse_unknown
from legalsite.api.schema import errors
from nlp.document import Span

_TYPES: dict[type[forms.Field], type] = {forms.UUIDField: UUID}


def _parameter(name: str, field: forms.Field) -> OpenApiParameter:
    description = str(field.help_text)
    if isinstance(field, YesOrNoField):
        return OpenApiParameter(name, bool, description=description)
    choices = [value for value, _ in getattr(field, "choices", ())]
    return OpenApiParameter(name, _TYPES.get(type(field), str), description=description, enum=choices or None)


FILTERS = [_parameter(name, field) for name, field in FilterForm.base_fields.items()]
_WORDS = [parameter for parameter in FILTERS if parameter.name in ("about", "q")]
_COUNT = OpenApiParameter("count", enum=["all"], description="Count every case, however long it takes.")


def checked_filters(request: Request, *other_parameters: str) -> Filters:
    return filters_in(request.query_params, *other_parameters)


def filters_in(given: Mapping[str, Any], *other_parameters: str) -> Filters:
    form = FilterForm(given)
    refuse_unknown("filter", given, [*form.fields, *other_parameters])
    if not form.is_valid():
        raise ValidationError({field: [*map(str, errors)] for field, errors in form.errors.items()})
    return form.filters()


class NewestFirst(CursorPagination):
    ordering: tuple[str, ...] = ("-created_at", "id")
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200
    offset_cutoff = 10**9  # it counts off the cases of one date, and all those without one

    def paginate_found(self, found: Found, request: Request) -> list[Case]:
        return self.paginate_queryset(found.cases, request) or []

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        try:
            if cursor and cursor.position is not None:
                kind = date if self.ordering[0].endswith("decided") else datetime
                kind.fromisoformat(str(cursor.position))
        except ValueError:  # DRF would pass it to the database as it is
            raise NotFound(self.invalid_cursor_message) from None
        return cursor

    def reach(self, request: Request) -> int | None:
        """How far into the list the page goes, if the request tells."""
        cursor = self.decode_cursor(request) or Cursor(offset=0, reverse=False, position=None)
        is_from_start = cursor.position is None and not cursor.reverse
        return cursor.offset + (self.get_page_size(request) or self.page_size) if is_from_start else None

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "format": "uri"}  # DRF's own is in the older OpenAPI 3.0
        properties = {"next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}


class BestFirst(NewestFirst):
    """No column holds the order of relevance, so its cursor only counts off the cases."""

    def paginate_found(self, found: Found, request: Request) -> list[Case]:
        self.base_url, self._size = (
            request.build_absolute_uri(),
            self.get_page_size(request) or self.page_size,
        )
        self._start = cursor.offset if (cursor := self.decode_cursor(request)) else 0
        cases = found.between(self._start, self._start + self._size + 1)
        self.has_next = len(cases) > self._size
        return cases[: self._size]

    def get_next_link(self) -> str | None:
        return self._link(self._start + self._size) if self.has_next else None

    def get_previous_link(self) -> str | None:
        return self._link(max(self._start - self._size, 0)) if self._start else None

    def _link(self, start: int) -> str:
        return self.encode_cursor(Cursor(offset=start, reverse=False, position=None))


@dataclass(frozen=True, slots=True)
class Hits:
    hits: list[Span]


class HitsSerializer(DataclassSerializer[Hits]):
    class Meta:
        dataclass = Hits


class CountsSerializer(DataclassSerializer[Counts]):
    parties = DataclassSerializer[offers.Offer](
        dataclass=offers.Offer, many=True, help_text="Those that `party` covers, with most cases first."
    )
    read_as = serializers.CharField(allow_null=True, help_text="How the terms and connectors were read.")

    class Meta:
        dataclass = Counts


class SnippetSerializer(DataclassSerializer[Snippet]):
    class Meta:
        dataclass = Snippet


class FoundCaseSerializer(CaseSummarySerializer):
    """The summary, with where `q` is in the text, or the passages that answer `about`."""

    hit_count = serializers.SerializerMethodField()
    snippets = serializers.SerializerMethodField()
    warning = serializers.SerializerMethodField(help_text="The gravest that the team's own cases give.")

    class Meta(CaseSummarySerializer.Meta):
        fields = read_only_fields = (*CaseSummarySerializer.Meta.fields, "hit_count", "snippets", "warning")  # type: ignore[assignment]

    def get_hit_count(self, case: Case) -> int:
        return self._sample(case).hit_count

    @extend_schema_field(SnippetSerializer(many=True))
    def get_snippets(self, case: Case) -> list[dict[str, Any]]:
        return [asdict(snippet) for snippet in self._sample(case).snippets]

    @extend_schema_field(WarningSerializer(allow_null=True))
    def get_warning(self, case: Case) -> dict[str, Any] | None:
        warning = self.context["warnings"].get(case.pk)
        return WarningSerializer(warning, context=self.context).data if warning else None

    def _sample(self, case: Case) -> Sample:
        found: dict[UUID, Sample] = self.context["samples"]
        return found.get(case.pk) or Sample(0, [])


class CaseList(GenericViewSet[Case]):
    pagination_class = NewestFirst

    @extend_schema(parameters=FILTERS, responses={200: FoundCaseSerializer, **errors(400, 404)})
    def list(self, request: Request) -> Response:
        """The team's cases that match every filter given."""
        filters = checked_filters(request, "cursor", "page_size")
        unindexed = reindexing.count_unindexed(member(request).team)
        pager = BestFirst() if filters.sort == Sort.RELEVANCE else NewestFirst()
        pager.ordering = ORDERINGS[filters.sort]
        found = find(member(request).team, filters, listed=pager.reach(request))
        page = pager.paginate_found(found, request)
        context = {"request": request, "samples": samples(page, found.search)}
        context["warnings"] = gravest_warnings([case.pk for case in page])
        answer = pager.get_paginated_response(FoundCaseSerializer(page, many=True, context=context).data)
        answer.data |= {"unindexed": unindexed} if unindexed else {}
        return answer

    @extend_schema(parameters=[*FILTERS, _COUNT], responses={200: CountsSerializer, **errors(400)})
    @action(detail=False)
    def counts(self, request: Request) -> Response:
        """How many cases match the filters, and how many would with each further choice."""
        filters = checked_filters(request, "count")
        if (how_many := request.query_params.get("count")) not in (None, "", "all"):
            raise ValidationError({"count": "Give `all`, or leave it out."})
        team, everything = member(request).team, how_many == "all"
        found = find(team, filters, listed=None if everything else 0)
        counts = count(found, filters, everything=everything)
        covered = offers.for_name(team, found, filters, counts, everything=everything).covered
        return Response(
            {
                **asdict(counts),
                "parties": list(map(asdict, covered)),
                "read_as": reading.in_words(found.search),
            }
        )

    @extend_schema(parameters=_WORDS, responses={200: HitsSerializer, **errors(400, 404)})
    @action(detail=True)
    def hits(self, request: Request, pk: str) -> Response:
        """Every hit of `q` in the case, or the words of `about` in the passages that answer it."""
        refuse_unknown("filter", request.query_params, ["about", "q"])
        analysis, search = (
            publishing.current(self.get_object()),
            Search(member(request).team, checked_filters(request)),
        )
        return Response(asdict(Hits(search.spans(analysis) if analysis else [])))
