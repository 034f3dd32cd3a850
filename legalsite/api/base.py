"""What the REST views share."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.utils.datastructures import MultiValueDict
from rest_framework.parsers import BaseParser, JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField, Serializer
from rest_framework.views import APIView

from legalsite.errors import RefusedError


def refuse_unknown(
    what: str, given: Mapping[str, Any], known: Collection[str], lists: Collection[str] = ()
) -> None:
    """A name that is misspelt, or given twice, would otherwise be lost without a word."""
    if unknown := given.keys() - known:
        advice = f"Use: {', '.join(known)}." if known else "This call takes none."
        raise RefusedError(
            f"Unknown {what}: {', '.join(sorted(unknown))}. {advice}".encode(errors="replace").decode()
        )
    if isinstance(given, MultiValueDict):
        for name, values in given.lists():
            if len(values) > 1 and name not in lists:
                raise RefusedError(f"The {what} {name} is given more than once.")


class StrictSerializer(Serializer[None]):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            lists = [name for name, field in self.fields.items() if isinstance(field, ListField)]
            refuse_unknown("field", data, self.fields.keys(), lists)
        return super().to_internal_value(data)


class StrictAPIView(APIView):
    """It refuses a query parameter that it does not take, since a misspelt one would change the answer."""

    parser_classes: Sequence[type[BaseParser]] = (JSONParser,)  # in a form, a missing boolean reads as false
    parameters: Sequence[str] = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        refuse_unknown("parameter", request.query_params, self.parameters)

    def given(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        """The checked body or, where the call takes parameters, those."""
        serializer = shape(data=self.request.query_params if self.parameters else self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def answer(self, shape: type[Serializer[Any]], value: object, status: int = 200) -> Response:
        return Response(shape(value, context={"request": self.request}).data, status=status)
