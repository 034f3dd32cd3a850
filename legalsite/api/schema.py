"""How the OpenAPI schema describes an error."""

from typing import Any

from rest_framework import serializers

BAD_BODY = (400, 413, 415)  # the statuses with which a JSON body can be refused


class ErrorSerializer(serializers.Serializer[None]):
    detail = serializers.CharField()


def errors(*statuses: int) -> dict[Any, Any]:
    """For `responses`. Any call can be refused for its token, be throttled, or find the database down."""
    return dict.fromkeys((401, 403, 429, 503, *statuses), ErrorSerializer)
