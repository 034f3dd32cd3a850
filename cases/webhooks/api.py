from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member
from accounts.api.team import OwnersOnlyView
from cases.models import Delivery
from cases.search.api import NewestFirst
from cases.services import webhooks
from cases.webhooks import serializers as shapes
from legalsite.api.schema import BAD_BODY, errors


class WebhooksView(OwnersOnlyView):
    @extend_schema(operation_id="webhooks_list", responses={200: shapes.WebhooksSerializer, **errors(400)})
    def get(self, request: Request) -> Response:
        """The team's webhooks, without their secrets."""
        return self.answer(shapes.WebhooksSerializer, {"results": webhooks.of(member(request))})

    @extend_schema(
        request=shapes.NewWebhookSerializer,
        responses={201: shapes.WebhookWithSecretSerializer, **errors(*BAD_BODY)},
    )
    def post(self, request: Request) -> Response:
        """Add a webhook. Only this answer holds its secret."""
        added = webhooks.add(member(request), **self.given(shapes.NewWebhookSerializer))
        return self.answer(shapes.WebhookWithSecretSerializer, webhooks.named(member(request), added.pk), 201)


class WebhookView(OwnersOnlyView):
    @extend_schema(responses={200: shapes.WebhookSerializer, **errors(400, 404)})
    def get(self, request: Request, id: UUID) -> Response:
        """A webhook, and how its deliveries stand."""
        return self.answer(shapes.WebhookSerializer, webhooks.named(member(request), id))

    @extend_schema(
        request=shapes.WebhookChangeSerializer,
        responses={200: shapes.WebhookSerializer, **errors(*BAD_BODY, 404)},
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Change a webhook's address or events, or pause or resume it."""
        webhooks.change(member(request), id, **self.given(shapes.WebhookChangeSerializer))
        return self.get(request, id)

    @extend_schema(responses={204: None, **errors(400, 404)})
    def delete(self, request: Request, id: UUID) -> Response:
        """Remove a webhook, with its log and all that waits for it."""
        webhooks.remove(member(request), id)
        return Response(status=204)


class DeliveriesView(OwnersOnlyView, GenericAPIView[Delivery]):
    pagination_class = NewestFirst
    parameters = ("status", "cursor", "page_size")

    @extend_schema(
        parameters=[shapes.DeliveryFilterSerializer],
        responses={200: shapes.DeliverySerializer(many=True), **errors(400, 404)},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A webhook's log of deliveries, newest first."""
        log = webhooks.named(member(request), id).deliveries
        page = self.paginate_queryset(log.filter(**self.given(shapes.DeliveryFilterSerializer)))
        return self.get_paginated_response(shapes.DeliverySerializer(page, many=True).data)


class TestView(OwnersOnlyView):
    @extend_schema(request=None, responses={202: shapes.DeliverySerializer, **errors(400, 404)})
    def post(self, request: Request, id: UUID) -> Response:
        """Queue a `webhook.test` event."""
        return self.answer(shapes.DeliverySerializer, webhooks.send_test(member(request), id), 202)


class RetryView(OwnersOnlyView):
    @extend_schema(request=None, responses={202: shapes.WebhookSerializer, **errors(400, 404)})
    def post(self, request: Request, id: UUID) -> Response:
        """Send now every delivery that has failed or is waiting."""
        webhooks.retry(member(request), id)
        return self.answer(shapes.WebhookSerializer, webhooks.named(member(request), id), 202)


class SecretView(OwnersOnlyView):
    @extend_schema(request=None, responses={200: shapes.WebhookWithSecretSerializer, **errors(400, 404)})
    def post(self, request: Request, id: UUID) -> Response:
        """Replace a webhook's secret. Nothing more is signed with the old one."""
        webhooks.replace_secret(member(request), id)
        return self.answer(shapes.WebhookWithSecretSerializer, webhooks.named(member(request), id))
