from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView, get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member, personal
from cases.alerts import digest, inbox
from cases.alerts import serializers as shapes
from cases.models import Alert, Watch
from cases.scope import team_watches
from cases.search.api import NewestFirst
from cases.services import watches
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import BAD_BODY, errors


class WatchesView(StrictAPIView, GenericAPIView[Watch]):
    queryset = Watch.objects.none()
    serializer_class = shapes.WatchSerializer
    pagination_class = NewestFirst

    @property
    def parameters(self) -> tuple[str, ...]:  # type: ignore[override]
        return () if self.request.method == "POST" else ("cursor", "page_size")

    @extend_schema(responses={200: shapes.WatchSerializer(many=True), **errors(400, 404)})
    def get(self, request: Request) -> Response:
        """The team's watches, the newest first."""
        page = self.paginate_queryset(team_watches(member(request).team).select_related("created_by"))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    @extend_schema(
        request=shapes.NewWatchSerializer,
        responses={200: shapes.WatchSerializer, 201: shapes.WatchSerializer, **errors(*BAD_BODY)},
    )
    def post(self, request: Request) -> Response:
        """Watch `names` or `filters` from now on. If the team has that very watch, the answer is 200."""
        watch, is_new = watches.add(member(request), **self.given(shapes.NewWatchSerializer))
        return self.answer(shapes.WatchSerializer, watch, 201 if is_new else 200)


class WatchView(StrictAPIView):
    def watch(self, watch_id: UUID) -> Watch:
        return get_object_or_404(team_watches(member(self.request).team), pk=watch_id)

    @extend_schema(responses={200: shapes.WatchSerializer, **errors(400, 404)})
    def get(self, request: Request, watch_id: UUID) -> Response:
        """One watch."""
        return self.answer(shapes.WatchSerializer, self.watch(watch_id))

    @extend_schema(
        request=shapes.WatchChangeSerializer,
        responses={200: shapes.WatchSerializer, **errors(404, *BAD_BODY)},
    )
    def patch(self, request: Request, watch_id: UUID) -> Response:
        """Rename a watch, or replace its names. Those that are new to it are watched from now on."""
        watch = self.watch(watch_id)
        watches.change(member(request), watch, **self.given(shapes.WatchChangeSerializer))
        return self.answer(shapes.WatchSerializer, watch)

    @extend_schema(responses={204: None, **errors(400, 404)})
    def delete(self, request: Request, watch_id: UUID) -> Response:
        """Stop a watch, and delete its alerts."""
        watches.stop(member(request), self.watch(watch_id))
        return Response(status=204)


class LastRaisedFirst(NewestFirst):
    ordering = ("-raised_at", "id")


class AlertsView(StrictAPIView, GenericAPIView[Alert]):
    queryset = Alert.objects.none()
    serializer_class = shapes.AlertSerializer
    pagination_class = LastRaisedFirst
    parameters = ("watch", "import_id", "unread", "cursor", "page_size")

    @extend_schema(
        parameters=[shapes.AlertQuerySerializer],
        responses={200: shapes.AlertSerializer(many=True), **errors(400, 404)},
    )
    def get(self, request: Request) -> Response:
        """The team's alerts, the newest first. Those of a case in the trash are left out."""
        found = inbox.narrowed(inbox.alerts(member(request)), **self.given(shapes.AlertQuerySerializer))
        page = self.paginate_queryset(inbox.in_full(found))
        return self.get_paginated_response(self.get_serializer(page, many=True).data)


class AlertView(StrictAPIView):
    @extend_schema(responses={200: shapes.AlertSerializer, **errors(400, 404)})
    def get(self, request: Request, alert_id: UUID) -> Response:
        """One alert."""
        alert = get_object_or_404(inbox.in_full(inbox.alerts(member(request))), pk=alert_id)
        return self.answer(shapes.AlertSerializer, alert)


class ReadingView(StrictAPIView):
    @extend_schema(responses={200: shapes.UnreadSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """How many alerts the caller has not read."""
        return self.answer(shapes.UnreadSerializer, {"unread": inbox.count_unread(member(request))})

    @extend_schema(
        request=shapes.ReadingSerializer, responses={200: shapes.UnreadSerializer, **errors(*BAD_BODY)}
    )
    @personal
    def post(self, request: Request) -> Response:
        """Mark alerts as read, for the caller alone."""
        inbox.mark_read(member(request), **self.given(shapes.ReadingSerializer))
        return self.get(request)


class DigestView(StrictAPIView):
    @extend_schema(responses={200: shapes.DigestSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The caller's email digest."""
        return self.answer(shapes.DigestSerializer, digest.settings_of(member(request)))

    @extend_schema(
        request=shapes.DigestChoiceSerializer, responses={200: shapes.DigestSerializer, **errors(*BAD_BODY)}
    )
    @personal
    def put(self, request: Request) -> Response:
        """Choose how often it is sent, and where. A new address is sent a link, which confirms it."""
        chosen = digest.choose(member(request), **self.given(shapes.DigestChoiceSerializer))
        return self.answer(shapes.DigestSerializer, chosen)


class DigestConfirmationView(StrictAPIView):
    @extend_schema(
        request=shapes.DigestCodeSerializer, responses={200: shapes.DigestSerializer, **errors(*BAD_BODY)}
    )
    @personal
    def post(self, request: Request) -> Response:
        """Confirm the digest's address."""
        confirmed = digest.confirm(member(request), **self.given(shapes.DigestCodeSerializer))
        return self.answer(shapes.DigestSerializer, confirmed)
