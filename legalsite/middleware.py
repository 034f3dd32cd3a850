from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from legalsite import limits

Handler = Callable[[HttpRequest], HttpResponseBase]

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def protect_responses(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        patch_cache_control(response, private=True, no_cache=True)
        if response.get("Content-Type") != "application/pdf":  # the policy would block the PDF viewer
            response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        return response

    return middleware


def refuse_oversized_bodies(get_response: Handler) -> Handler:
    """Answers from the declared length, before anything is read. Django's own limit ignores files."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.content_type != "multipart/form-data":
            what, limit = "text", limits.MAX_PASTED_BYTES
        elif request.path.endswith("/uploads/"):
            what, limit = "upload", limits.MAX_ZIP_BYTES
        else:
            what, limit = "file", limits.MAX_FILE_BYTES
        length = request.META.get("CONTENT_LENGTH", "")
        if not length.isdecimal() or int(length) <= limit + limits.ENVELOPE_BYTES:
            return get_response(request)
        message = limits.too_large(what, limit)
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": message}, status=413)
        return render(request, "problem.html", {"heading": "Too large", "message": message}, status=413)

    return middleware
