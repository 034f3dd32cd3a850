"""The one dialog for every form of a matter. A refusal keeps it open, with all that was typed."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts.access import READ_ONLY_MEMBER, member
from accounts.resending import repeat_if_resent
from legalsite.errors import RefusedError


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


def answer(
    request: HttpRequest, form: forms.Form, act: Callable[[], str | None], heading: str, **context: object
) -> HttpResponse:
    """`act` is called for a valid form. It gives the address to go to, or None to reload the page."""
    if not member(request).can_write:  # their page is from before their role was changed
        return refusal(request, READ_ONLY_MEMBER)
    if form.is_valid():
        try:
            with transaction.atomic():  # a refusal leaves no new, empty matter behind
                url = act()
            return repeat_if_resent(HttpResponseClientRedirect(url) if url else HttpResponseClientRefresh())
        except RefusedError as error:
            form.add_error(None, str(error))
    return render(request, "cases/matters/form.html", {"form": form, "heading": heading, **context})


def refusal(request: HttpRequest, reason: str) -> HttpResponse:
    return render(request, "cases/matters/refusal.html", {"reason": reason})
