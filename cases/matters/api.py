from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member
from cases.conflicts.api import CheckingView
from cases.conflicts.serializers import ConflictCheckSerializer
from cases.conflicts.sheet import spreadsheet
from cases.exports import word
from cases.index.citations.warnings import gravest_warnings
from cases.matters import checks, lookup, memo, passages
from cases.matters import serializers as shapes
from cases.models import Case, Matter, SavedCheck, SavedPassage
from cases.scope import team_cases
from cases.search.api import NewestFirst, filters_in
from cases.services import matters
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors

_READ, _WRITE = errors(400, 404), errors(404, *BAD_BODY)


class FirstSavedFirst(NewestFirst):
    ordering = ("saved_at", "id")


class LastCheckedFirst(NewestFirst):
    ordering = ("-checked_at", "id")


class InMattersOrder(NewestFirst):
    ordering = ("position", "id")

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = CursorPagination.decode_cursor(self, request)
        if cursor and cursor.position is not None and not str(cursor.position).isdecimal():
            raise NotFound(self.invalid_cursor_message)
        return cursor


class _ListView(StrictAPIView, GenericAPIView[Any]):
    """Its GET has pages, and its POST takes no parameter."""

    queryset = Matter.objects.none()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.parameters = () if request.method == "POST" else ("cursor", "page_size")
        super().initial(request, *args, **kwargs)

    def page_of(self, rows: QuerySet[Any]) -> list[Any]:
        return list(self.paginate_queryset(rows) or ())

    def listing(self, shape: Any, page: list[Any], **context: object) -> Response:
        listed = shape(page, many=True, context={"request": self.request, **context})
        return self.get_paginated_response(listed.data)


class MattersView(_ListView):
    pagination_class = NewestFirst

    @extend_schema(responses={200: shapes.MatterSerializer(many=True), **_READ})
    def get(self, request: Request) -> Response:
        """The team's matters, the newest first."""
        page = self.page_of(lookup.counted_matters(member(request).team))
        return self.listing(shapes.MatterSerializer, page)

    @extend_schema(request=shapes.NewMatterSerializer, responses={201: shapes.MatterSerializer, **_WRITE})
    def post(self, request: Request) -> Response:
        """Start a matter."""
        matter = matters.create(member(request), **self.given(shapes.NewMatterSerializer))
        return self.answer(shapes.MatterSerializer, _counted(request, matter.pk), 201)


class MatterView(StrictAPIView):
    @extend_schema(responses={200: shapes.MatterSerializer, **_READ})
    def get(self, request: Request, matter_id: UUID) -> Response:
        """A matter, and how much it holds."""
        return self.answer(shapes.MatterSerializer, _counted(request, matter_id))

    @extend_schema(request=shapes.MatterChangeSerializer, responses={200: shapes.MatterSerializer, **_WRITE})
    def patch(self, request: Request, matter_id: UUID) -> Response:
        """Change its name or its note."""
        matters.edit(
            member(request),
            lookup.matter_or_404(request, matter_id),
            **self.given(shapes.MatterChangeSerializer),
        )
        return self.get(request, matter_id)

    @extend_schema(responses={204: None, **_READ})
    def delete(self, request: Request, matter_id: UUID) -> Response:
        """Delete it for good, with its passages, notes and conflict checks. Only an owner can."""
        matters.delete(member(request), lookup.matter_or_404(request, matter_id))
        return Response(status=204)


class MemoView(StrictAPIView):
    @extend_schema(responses={(200, word.CONTENT_TYPE): OpenApiTypes.BINARY, **_READ})
    def get(self, request: Request, matter_id: UUID) -> HttpResponseBase:
        """The matter as a Word memo: its quotations in order, with their notes and citations."""
        return memo.download(lookup.matter_or_404(request, matter_id))


class SavedCasesView(_ListView):
    pagination_class = FirstSavedFirst

    @extend_schema(responses={200: shapes.SavedCaseSerializer(many=True), **_READ})
    def get(self, request: Request, matter_id: UUID) -> Response:
        """Its cases with their notes, in the order saved. Those in the trash are listed too."""
        page = self.page_of(lookup.listed_cases(lookup.matter_or_404(request, matter_id)))
        warnings = gravest_warnings([saved.case_id for saved in page])
        return self.listing(shapes.SavedCaseSerializer, page, warnings=warnings)

    @extend_schema(request=shapes.NewCasesSerializer, responses={200: shapes.AddedCasesSerializer, **_WRITE})
    def post(self, request: Request, matter_id: UUID) -> Response:
        """Save the `cases` of these ids, or all that `filters` find now. Each gains the `note`."""
        user, matter = member(request), lookup.matter_or_404(request, matter_id)
        given = self.given(shapes.NewCasesSerializer)
        if "filters" in given:
            cases = lookup.results(user.team, filters_in(given["filters"]))
        else:
            cases = list(dict.fromkeys(given["cases"]))
            if team_cases(user.team).filter(pk__in=cases).count() < len(cases):
                raise Http404
        added = matters.add_cases(user, matter, cases, given.get("note", ""))
        return Response({"added": added, "already_there": len(cases) - added})


class SavedCaseView(StrictAPIView):
    @extend_schema(request=shapes.NoteSerializer, responses={200: shapes.SavedCaseSerializer, **_WRITE})
    def patch(self, request: Request, matter_id: UUID, pk: UUID) -> Response:
        """Replace the matter's note on the case."""
        saved = lookup.saved_case_or_404(request, matter_id, pk)
        matters.set_note(member(request), saved, self.given(shapes.NoteSerializer).get("note", saved.note))
        context = {"request": request, "warnings": gravest_warnings([pk])}
        return Response(shapes.SavedCaseSerializer(saved, context=context).data)

    @extend_schema(responses={204: None, **_READ})
    def delete(self, request: Request, matter_id: UUID, pk: UUID) -> Response:
        """Take the case out of the matter, with its passages and notes there."""
        matters.remove(member(request), lookup.saved_case_or_404(request, matter_id, pk))
        return Response(status=204)


class PassagesView(_ListView):
    pagination_class = InMattersOrder

    @extend_schema(responses={200: shapes.SavedPassageSerializer(many=True), **_READ})
    def get(self, request: Request, matter_id: UUID) -> Response:
        """Its passages, in the order of its memo."""
        page = self.page_of(lookup.matter_or_404(request, matter_id).passages.prefetch_related("case"))
        return self.listing(shapes.SavedPassageSerializer, passages.cited(page))

    @extend_schema(
        request=shapes.NewPassageSerializer,
        responses={200: shapes.SavedPassageSerializer, 201: shapes.SavedPassageSerializer, **_WRITE},
    )
    def post(self, request: Request, matter_id: UUID) -> Response:
        """Save a passage, and its case. One that the matter has gains the note, and the answer is 200."""
        matter, place = lookup.matter_or_404(request, matter_id), self.given(shapes.NewPassageSerializer)
        opinion, note = passages.QuotedOpinion(_case(request, place.pop("case"))), place.pop("note", "")
        saved, is_new = opinion.save(member(request), matter, opinion.select(**place), note)
        return self.answer(shapes.SavedPassageSerializer, _cited(saved), 201 if is_new else 200)


class PassageView(StrictAPIView):
    @extend_schema(responses={200: shapes.SavedPassageSerializer, **_READ})
    def get(self, request: Request, matter_id: UUID, passage_id: UUID) -> Response:
        """A passage, as it is now cited."""
        saved = lookup.passage_or_404(request, matter_id, passage_id)
        return self.answer(shapes.SavedPassageSerializer, _cited(saved))

    @extend_schema(
        request=shapes.PassageChangeSerializer, responses={200: shapes.SavedPassageSerializer, **_WRITE}
    )
    def patch(self, request: Request, matter_id: UUID, passage_id: UUID) -> Response:
        """Move it, or replace its note."""
        saved = lookup.passage_or_404(request, matter_id, passage_id)
        given = self.given(shapes.PassageChangeSerializer)
        if "before" in given:
            matters.move(saved, given["before"])
        if "note" in given:
            matters.set_note(member(request), saved, given["note"])
        return self.answer(shapes.SavedPassageSerializer, _cited(saved))

    @extend_schema(responses={204: None, **_READ})
    def delete(self, request: Request, matter_id: UUID, passage_id: UUID) -> Response:
        """Remove it, with its note. Its case stays in the matter."""
        matters.remove(member(request), lookup.passage_or_404(request, matter_id, passage_id))
        return Response(status=204)


class CasePassagesView(_ListView):
    pagination_class = FirstSavedFirst

    @extend_schema(responses={200: shapes.SavedPassageSerializer(many=True), **_READ})
    def get(self, request: Request, pk: UUID) -> Response:
        """The passages of this case that are saved in any matter."""
        page = self.page_of(_case(request, pk).saved_passages.all())
        return self.listing(shapes.SavedPassageSerializer, passages.cited(page))


class ChecksView(_ListView, CheckingView):
    pagination_class = LastCheckedFirst

    @extend_schema(responses={200: shapes.CheckSummarySerializer(many=True), **_READ})
    def get(self, request: Request, matter_id: UUID) -> Response:
        """Its conflict checks, the latest first."""
        page = self.page_of(lookup.matter_or_404(request, matter_id).checks.defer("counts"))
        return self.listing(shapes.CheckSummarySerializer, page)

    @extend_schema(request=ConflictCheckSerializer, responses={201: shapes.SavedCheckSerializer, **_WRITE})
    def post(self, request: Request, matter_id: UUID) -> Response:
        """Check the names as `POST /conflicts/` does, and store them with what is found."""
        matter = lookup.matter_or_404(request, matter_id)
        return self.answer(
            shapes.SavedCheckSerializer, _reported(checks.save(member(request), matter, self.report())), 201
        )


class CheckView(StrictAPIView):
    @extend_schema(responses={200: shapes.SavedCheckSerializer, **_READ})
    def get(self, request: Request, matter_id: UUID, check_id: UUID) -> Response:
        """A conflict check, as it stood when it was saved."""
        check = lookup.check_or_404(request, matter_id, check_id)
        return self.answer(shapes.SavedCheckSerializer, _reported(check))

    @extend_schema(responses={204: None, **_READ})
    def delete(self, request: Request, matter_id: UUID, check_id: UUID) -> Response:
        """Delete it for good. Only an owner can."""
        matters.delete_check(member(request), lookup.check_or_404(request, matter_id, check_id))
        return Response(status=204)


class CheckSheetView(StrictAPIView):
    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR, **_READ})
    def get(self, request: Request, matter_id: UUID, check_id: UUID) -> HttpResponseBase:
        """The same record, as CSV."""
        return spreadsheet(request, checks.report_of(lookup.check_or_404(request, matter_id, check_id)))


def _counted(request: Request, matter_id: UUID) -> Matter:
    return get_object_or_404(lookup.counted_matters(member(request).team), pk=matter_id)


def _case(request: Request, pk: UUID) -> Case:
    """Never the case that it was merged into, whose paragraphs are others."""
    return get_object_or_404(team_cases(member(request).team), pk=pk)


def _cited(saved: SavedPassage) -> passages.CitedPassage:
    return passages.cited([saved])[0]


def _reported(check: SavedCheck) -> dict[str, object]:
    report = checks.report_of(check)
    deleted = sum(hits.deleted for finding in report.findings for hits in finding.kinds.values())
    return {
        "id": check.pk,
        "deleted_hits": deleted,
        **{name: getattr(report, name) for name in report.__slots__},
    }
