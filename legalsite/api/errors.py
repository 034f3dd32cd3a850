"""Every API error is `{"detail": "a sentence"}`."""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import SuspiciousOperation
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from legalsite.errors import RefusedError, UploadTooLargeError


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RefusedError | SuspiciousOperation):
        return Response({"detail": str(error)}, status=413 if isinstance(error, UploadTooLargeError) else 400)
    if isinstance(error, ValidationError):
        return Response({"detail": " ".join(_sentences(error.detail))}, status=400)
    if isinstance(error, Http404):
        return Response({"detail": "There is no such thing in your team's library."}, status=404)
    if isinstance(error, RecursionError):
        return Response({"detail": "The JSON is nested too deeply."}, status=400)
    return exception_handler(error, context)


@csrf_exempt
@login_not_required
def no_such_call(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"detail": "There is no such call. See /api/v1/docs/."}, status=404)


def _sentences(detail: object, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _sentences(inner, field or ("" if name == "non_field_errors" else name))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)
