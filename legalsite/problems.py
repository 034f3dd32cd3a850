"""Error answers: a page on the site, and `{"detail": "a sentence"}` under /api/ or to a page's script."""

import math
import sys

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string

_OUTAGE_RETRY_SECONDS = 10


class GoneError(Http404):
    """Its text tells the user what became of the thing, and what to do."""


def problem(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/") or "HX-Request" in request.headers:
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


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = (
        "Nothing was saved, because this page is out of date. That happens when you sign in again in another "
        "tab. Go back to the form, copy what you typed, reload it and try again."
    )
    return problem(request, 403, "This form has expired", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing at this address, or it belongs to another team."
    if isinstance(exception, GoneError):
        message = str(exception)
    elif request.method == "POST" and not request.path.startswith("/api/"):
        message = (
            "Nothing was changed, because that is no longer there. It may already have been removed, by a "
            "colleague or in another tab. Reload the page that you were on."
        )
    return problem(request, 404, "Not found", message)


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
