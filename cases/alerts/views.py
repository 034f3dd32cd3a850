"""The alerts, and a member's digest."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member, personal
from cases.alerts import digest, inbox
from cases.models import Inbox
from cases.scope import team_watches
from legalsite.errors import RefusedError

_PAGE_SIZE = 25


class NarrowingForm(forms.Form):
    watch = forms.UUIDField(required=False)
    import_id = forms.UUIDField(required=False)
    unread = forms.NullBooleanField(required=False)


class ReadingForm(forms.Form):
    id = forms.UUIDField(required=False)
    until = forms.DateTimeField()


class DigestForm(forms.Form):
    frequency = forms.ChoiceField(label="Send it", choices=Inbox.Frequency)
    email = forms.EmailField(label="To this address", required=False, max_length=254)


@require_safe
def alerts(request: HttpRequest) -> HttpResponse:
    user, form = member(request), NarrowingForm(request.GET)
    if not form.is_valid():
        raise Http404
    chosen, watches = form.cleaned_data, team_watches(user.team)
    watch = chosen["watch"] and get_object_or_404(watches, pk=chosen["watch"])
    found = inbox.narrowed(inbox.alerts(user), **chosen)
    # Read first, so that marking as read spares whatever comes while the page is being made.
    until = found.aggregate(latest=Max("raised_at"))["latest"]
    rows = inbox.entry_rows(found, by_import=not chosen["import_id"])
    page = Paginator(rows, _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "entries": inbox.entries(found, page), "until": until, "chosen": chosen}
    context |= {
        "watch": watch,
        "has_watches": watches.exists(),
        "has_unread": inbox.narrowed(found, unread=True).exists(),
    }
    return render(request, "cases/alerts/alerts.html", context)


@personal
@require_POST
def mark_read(request: HttpRequest) -> HttpResponse:
    form = ReadingForm(request.POST)
    if form.is_valid():
        chosen = form.cleaned_data["id"]
        inbox.mark_read(member(request), ids=[chosen] if chosen else [], until=form.cleaned_data["until"])
    return redirect(reverse("alerts", query=request.GET))


@personal
@require_http_methods(["GET", "HEAD", "POST"])
def choose_digest(request: HttpRequest) -> HttpResponse:
    user = member(request)
    own = digest.settings_of(user)
    form = DigestForm(request.POST or None, initial={"frequency": own.frequency, "email": own.email})
    if form.is_valid():
        try:
            digest.choose(user, **form.cleaned_data)
            messages.success(request, "Saved.")
            return redirect("digest")
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "own": own, "is_offered": digest.is_offered(), "code": request.GET.get("code")}
    return render(request, "cases/alerts/digest.html", context, status=400 if form.errors else 200)


@personal
@require_POST
def confirm_digest(request: HttpRequest) -> HttpResponse:
    try:
        digest.confirm(member(request), request.POST.get("code", ""))
        messages.success(request, "Your address is confirmed.")
    except RefusedError as refusal:
        messages.error(request, str(refusal))
    return redirect("digest")
