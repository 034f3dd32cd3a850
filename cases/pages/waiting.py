"""What stands at a case's address until it has been analysed."""

import threading
import time
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from cases.models import PENDING, Case, Status

_SOONEST_MS, _LATEST_MS = 50, 2_000
_SHARE_OF_THE_WAIT = 0.03
_HOLD_SECONDS, _LOOK_SECONDS = 1.0, 0.01
_JUST_ADDED = timedelta(seconds=0.3)
_holding = threading.Lock()  # one thread of a process at most, so that the others are free for other pages


def wait_if_just_added(case: Case) -> None:
    """Most opinions take under a second, and then an upload leads straight to the coloured page."""
    if case.is_pending and timezone.now() - case.created_at < _JUST_ADDED and _ends_soon(case):
        case.refresh_from_db()


def waiting_page(request: HttpRequest, case: Case) -> HttpResponse:
    """The page, or the answer to its asking again: often at first, and seldom once the wait is long."""
    is_asking = "HX-Request" in request.headers
    waited_ms = (timezone.now() - case.updated_at).total_seconds() * 1000
    delay = round(min(max(waited_ms * _SHARE_OF_THE_WAIT, _SOONEST_MS), _LATEST_MS))
    is_due = case.status == Status.RUNNING == request.GET.get("shown") and delay == _SOONEST_MS
    if is_asking and (not case.is_pending or (is_due and _ends_soon(case))):
        return HttpResponseClientRefresh()
    template = "cases/parts/waiting.html" if is_asking else "cases/case_status.html"
    return render(request, template, {"case": case, "delay": delay})


def _ends_soon(case: Case) -> bool:
    """Holding the answer for a moment tells the page sooner, and costs less than its asking again."""
    if not _holding.acquire(blocking=False):
        return False
    try:
        pending, end = Case.objects.filter(pk=case.pk, status__in=PENDING), time.monotonic() + _HOLD_SECONDS
        while (is_pending := pending.exists()) and time.monotonic() < end:
            time.sleep(_LOOK_SECONDS)
        return not is_pending
    finally:
        _holding.release()
