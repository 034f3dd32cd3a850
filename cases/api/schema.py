"""Describes the analysis in OpenAPI straight from its dataclasses, so that the two cannot drift apart."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction
from pydantic import TypeAdapter

from cases.analyses import ANALYSIS, MODEL_ENTITIES
from cases.serializers import CaseSerializer, ComparisonSerializer


class CaseSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = CaseSerializer

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        schema = _own_fields(auto_schema, self.target, direction)
        schema["properties"] |= _describe(auto_schema, ANALYSIS)["properties"] | schema["properties"]
        schema["required"] = list(schema["properties"])
        return schema


class ComparisonSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = ComparisonSerializer

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        schema = _own_fields(auto_schema, self.target, direction)
        schema["properties"]["entities"] = {
            "anyOf": [_describe(auto_schema, MODEL_ENTITIES), {"type": "null"}]
        }
        return schema


def _own_fields(auto_schema: Any, serializer: Any, direction: Direction) -> dict[str, Any]:
    return dict(auto_schema._map_serializer(serializer, direction, bypass_extensions=True))


def _describe(auto_schema: Any, adapter: TypeAdapter[Any]) -> dict[str, Any]:
    schema = adapter.json_schema(mode="serialization", ref_template="#/components/schemas/{model}")
    for name, definition in schema.pop("$defs").items():
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, definition, name)  # type: ignore[no-untyped-call]
        auto_schema.registry.register_on_missing(component)
    return schema
