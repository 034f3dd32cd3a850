"""For what an answer lists by the thousand."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any

from rest_framework import serializers

from legalsite.addresses import address_of

# What each of these kinds of field makes of a value that is not None.
_PLAIN: dict[type, Callable[[Any], object]] = {
    serializers.BooleanField: bool,
    serializers.CharField: str,
    serializers.UUIDField: str,
}


class Listed(serializers.Serializer[Any]):
    # It gives what any serializer would, several times as quickly. Each field must be an attribute.
    # A docstring here would describe every subclass in the API's schema.

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return {
            name: None if (value := read(instance)) is None else written(value)
            for name, read, written in self._steps
        }

    @cached_property
    def _steps(self) -> list[tuple[str, Callable[[Any], Any], Callable[[Any], object]]]:
        return [
            (
                name,
                attrgetter(str(field.source)) if field.source != "*" else lambda whole: whole,
                _PLAIN.get(type(field), field.to_representation),
            )
            for name, field in self.fields.items()
        ]


class PageField(serializers.HyperlinkedIdentityField):
    """The address of a page whose one argument is an id."""

    def to_representation(self, value: Any) -> Any:
        return self._site + address_of(str(self.view_name), getattr(value, self.lookup_field))

    @cached_property
    def _site(self) -> str:
        return str(self.context["request"].build_absolute_uri("/")).removesuffix("/")
