from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_cache_control
from whitenoise.middleware import WhiteNoiseMiddleware

from legalsite import limits
from legalsite.problems import problem

Handler = Callable[[HttpRequest], HttpResponseBase]

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def protect_responses(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not request.path.startswith(settings.STATIC_URL):
            # Or Back would show a page as it was before a correction, or before signing out.
            patch_cache_control(response, private=True, no_store=True)
        if response.get("Content-Type") != "application/pdf":  # the policy would block the PDF viewer
            response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        return response

    return middleware


def refuse_oversized_bodies(get_response: Handler) -> Handler:
    """Answers from the declared length, before anything is read. Django's own limit ignores files."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        declared = request.META.get("CONTENT_LENGTH", "")
        length = int(declared) if declared.isdecimal() else 0
        if refusal := limits.refusal_of_body(request.path, request.content_type or "", length):
            return problem(request, 413, "Too large", refusal)
        return get_response(request)

    return middleware


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]  # whitenoise has no types
    """With no build step, files have no compressed copies and no hash in their names.

    So text is compressed as it is sent, and asked for again after a minute in case of an upgrade."""

    def immutable_file_test(self, path: str, url: str) -> bool:
        return url.endswith(".woff2")  # a changed font gets a new name

    def serve(self, static_file: object, request: HttpRequest) -> HttpResponseBase:
        # Compressing makes the ETag weak, and whitenoise would not know it again.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        response: HttpResponseBase = super().serve(static_file, request)
        if request.method == "GET" and response.status_code == 200 and request.path.endswith((".css", ".js")):
            return GZipMiddleware(self.get_response).process_response(request, response)
        return response
