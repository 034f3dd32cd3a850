from typing import Any

from rest_framework import serializers

from cases.models import Delivery, EventType, Webhook
from cases.services import webhooks
from legalsite.api.base import StrictSerializer

Shape = serializers.Serializer[Any]


def _events(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.ChoiceField(webhooks.CHOICES), allow_empty=False, **options
    )


class NewWebhookSerializer(StrictSerializer):
    url = serializers.CharField(max_length=webhooks.LONGEST_URL, help_text="On a host that is allowed.")
    events = _events(default=list(dict(webhooks.CHOICES)))


class WebhookChangeSerializer(StrictSerializer):
    url = serializers.CharField(max_length=webhooks.LONGEST_URL, required=False)
    events = _events(required=False)
    paused = serializers.BooleanField(required=False, help_text="Its events wait while it is paused.")


class WebhookSerializer(Shape):
    id = serializers.UUIDField()
    url = serializers.CharField()
    events = _events()
    paused = serializers.SerializerMethodField()
    paused_because = serializers.ChoiceField(Webhook.Pause.choices, allow_null=True)
    failing_since = serializers.DateTimeField(allow_null=True, help_text="Null after any success.")
    waiting = serializers.IntegerField(help_text="Deliveries that are still to be sent.")
    failed = serializers.IntegerField(help_text="Deliveries that have been given up.")
    created_by = serializers.CharField(allow_null=True)
    created_at = serializers.DateTimeField()

    def get_paused(self, webhook: Webhook) -> bool:
        return webhook.paused_because is not None


class WebhookWithSecretSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="It is not shown again.")


class WebhooksSerializer(Shape):
    results = WebhookSerializer(many=True)


class DeliverySerializer(serializers.ModelSerializer[Delivery]):
    id = serializers.UUIDField(help_text="Sent as the header `webhook-id`.")
    type = serializers.ChoiceField(EventType.choices)
    next_attempt_at = serializers.DateTimeField(source="due_at", allow_null=True)

    class Meta:
        model = Delivery
        fields = (
            *("id", "type", "data", "created_at", "status"),
            *("attempts", "attempted_at", "response_status", "error", "next_attempt_at"),
        )


class DeliveryFilterSerializer(Shape):
    status = serializers.ChoiceField(Delivery.Status.values, required=False)
