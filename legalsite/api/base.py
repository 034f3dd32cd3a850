"""What the REST views share."""

from collections.abc import Sequence
from typing import Any

from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from legalsite.errors import RefusedError


class StrictAPIView(APIView):
    """It refuses a query parameter that it does not take, since a misspelt one would change the answer."""

    parser_classes = (JSONParser,)  # in a form, a missing boolean would read as false
    parameters: Sequence[str] = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if unknown := request.query_params.keys() - self.parameters:
            advice = f"Use: {', '.join(self.parameters)}." if self.parameters else "This call takes none."
            raise RefusedError(f"Unknown parameter: {', '.join(sorted(unknown))}. {advice}")

    def given(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        """The checked body or, where the call takes parameters, those."""
        serializer = shape(data=self.request.query_params if self.parameters else self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def answer(self, shape: type[Serializer[Any]], value: object, status: int = 200) -> Response:
        return Response(shape(value, context={"request": self.request}).data, status=status)
