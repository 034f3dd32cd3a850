from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from accounts import access, two_step
from legalsite.problems import problem

_SIGNED_OUT = "You have been signed out, so nothing was saved. Sign in, and then try again."


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    """When a session has ended, signing in leads back to the page that the user was on."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]) -> Any:
        is_htmx = "HX-Request" in request.headers  # which would paste the sign-in form into the page
        if is_htmx and request.method == "POST":  # the page stays, with what was typed
            return problem(request, 401, "Signed out", _SIGNED_OUT)
        if is_htmx:
            return HttpResponseClientRefresh()
        if request.method == "POST":  # a form's own address may be no page. Signing in checks this one's host
            messages.error(request, _SIGNED_OUT)
            return redirect_to_login(request.headers.get("Referer", "/"))
        return super().handle_no_permission(request, view_func)


class TwoStepRequiredMiddleware(MiddlewareMixin):
    """Holds a member back from every page until they have the second step that their team requires."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponseBase | None:
        is_open = not getattr(view, "login_required", True) or hasattr(view, "is_before_two_step")
        if is_open or not two_step.is_overdue(access.member(request)):
            return None
        if request.method == "GET" and "HX-Request" not in request.headers:
            return redirect("two-step")
        return problem(request, 403, "Not allowed", two_step.REQUIRED)


class ReadOnlyMiddleware(MiddlewareMixin):
    """Refuses what a read-only member may not do on the site. `TokenAllows` does so for the API."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> HttpResponseBase | None:
        is_public = not getattr(view, "login_required", True)  # as every API view is, to a session
        if is_public or access.role_allows(access.member(request), request.method, view):
            return None
        return problem(request, 403, "Not allowed", access.READ_ONLY_MEMBER)
