from datetime import timedelta
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Now
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import member
from accounts.resending import repeat_if_resent
from cases.models import Delivery, Webhook
from cases.services import webhooks
from legalsite.errors import RefusedError

_PAGE_SIZE = 50
_SOON = timedelta(seconds=10)  # the log refreshes itself while a delivery is due within this
_shows_and_takes_a_form = require_http_methods(["GET", "HEAD", "POST"])


class WebhookForm(forms.Form):
    url = forms.CharField(
        max_length=webhooks.LONGEST_URL,
        widget=forms.URLInput({"autocomplete": "off", "placeholder": "https://"}),
    )
    events = forms.MultipleChoiceField(
        choices=webhooks.CHOICES,
        initial=list(dict(webhooks.CHOICES)),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose at least one event."},
    )


@_shows_and_takes_a_form
def list_or_add(request: HttpRequest) -> HttpResponse:
    existing, form = webhooks.of(member(request)), WebhookForm(request.POST or None)
    if form.is_valid():
        try:
            return _show_secret(request, webhooks.add(member(request), **form.cleaned_data))
        except RefusedError as error:
            form.add_error("url", str(error))
    context = {"webhooks": existing, "form": form, "are_on": bool(settings.WEBHOOK_HOSTS)}
    return render(request, "cases/webhooks/list.html", context)


@_shows_and_takes_a_form
def show_or_change(request: HttpRequest, id: UUID) -> HttpResponse:
    webhook = webhooks.named(member(request), id)
    form = WebhookForm(request.POST or None, initial={"url": webhook.url, "events": webhook.events})
    if form.is_valid():
        try:
            webhooks.change(member(request), id, **form.cleaned_data)
        except RefusedError as error:
            form.add_error("url", str(error))
        else:
            messages.success(request, "The webhook has been changed.")
            return redirect(webhook)
    context = {"webhook": webhook, "form": form, **_log(request, webhook)}
    return render(request, "cases/webhooks/webhook.html", context)


@require_POST
def pause(request: HttpRequest, id: UUID) -> HttpResponse:
    webhooks.change(member(request), id, paused=request.POST.get("paused") != "false")
    return redirect("webhook", id)


@require_POST
def send_test(request: HttpRequest, id: UUID) -> HttpResponse:
    webhooks.send_test(member(request), id)
    return redirect("webhook", id)


@require_POST
def retry(request: HttpRequest, id: UUID) -> HttpResponse:
    count = webhooks.retry(member(request), id)
    messages.success(request, f"{count:,} deliver{pluralize(count, 'y is,ies are')} queued.")
    return redirect("webhook", id)


@require_POST
def replace_secret(request: HttpRequest, id: UUID) -> HttpResponse:
    return _show_secret(request, webhooks.replace_secret(member(request), id))


@require_POST
def remove(request: HttpRequest, id: UUID) -> HttpResponse:
    webhooks.remove(member(request), id)
    messages.success(request, "The webhook has been removed.")
    return redirect("webhooks")


def _log(request: HttpRequest, webhook: Webhook) -> dict[str, object]:
    log, status = webhook.deliveries.order_by("-created_at", "id"), request.GET.get("status")
    shown = log.filter(status=status) if status in Delivery.Status.values else log
    are_on = bool(settings.WEBHOOK_HOSTS)
    return {
        "page": Paginator(shown, _PAGE_SIZE).get_page(request.GET.get("page")),
        "status": status,
        "are_on": are_on,
        "is_sending": are_on
        and not webhook.paused_because
        and log.filter(due_at__lte=Now() + _SOON).exists(),
    }


def _show_secret(request: HttpRequest, webhook: Webhook) -> HttpResponse:
    return repeat_if_resent(render(request, "cases/webhooks/secret.html", {"webhook": webhook}))
