"""What stands at a case's address until it has been analysed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from cases.models import Case

_SOONEST_MS, _LATEST_MS = 50, 2_000
_SHARE_OF_THE_WAIT = 0.03


def waiting_page(request: HttpRequest, case: Case) -> HttpResponse:
    """The page, or the answer to its asking again: often at first, and seldom once the wait is long."""
    is_asking = "HX-Request" in request.headers
    if is_asking and not case.is_pending:
        return HttpResponseClientRefresh()
    waited_ms = (timezone.now() - case.updated_at).total_seconds() * 1000
    delay = round(min(max(waited_ms * _SHARE_OF_THE_WAIT, _SOONEST_MS), _LATEST_MS))
    template = "cases/parts/waiting.html" if is_asking else "cases/case_status.html"
    return render(request, template, {"case": case, "delay": delay})
