"""Error answers: a page on the site, and `{"detail": "a sentence"}` under /api/."""

import math
import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string

_OUTAGE_RETRY_SECONDS = 10


def problem(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    # Naming the user in the masthead needs the database, which may be what failed.
    page = render_to_string(
        "problem.html", {"heading": heading, "message": message}, request if status < 500 else None
    )
    return HttpResponse(page, status=status)


def too_many(request: HttpRequest, what: str, seconds: int) -> HttpResponse:
    minutes = math.ceil(seconds / 60)
    message = f"There have been too many {what}. Try again in {minutes} minute{pluralize(minutes)}."
    response = problem(request, 429, "Too many tries", message)
    response["Retry-After"] = seconds
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = (
        "The request was malformed or too large, or this is not an address that the site answers to. "
        "To serve colleagues, set LEGALSITE_URL to the address that they use."
    )
    return problem(request, 400, "The request was refused", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "Not allowed", str(exception))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request, 404, "Not found", "There is nothing at this address, or it belongs to another team."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        response = problem(
            request, 503, "Back shortly", "The database is not answering. Try again in a moment."
        )
        response["Retry-After"] = _OUTAGE_RETRY_SECONDS
        return response
    return problem(
        request, 500, "Something went wrong", "The fault is on the server, and its log has the details."
    )
