"""The trip to the OpenID Connect provider and back: to sign in, to join, or to connect an account."""

import re
import secrets
from dataclasses import asdict
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_GET, require_POST
from rest_framework.exceptions import Throttled

from accounts import audit, connections, links, provider, sessions
from accounts.access import member, personal
from accounts.forms import UsernameForm
from accounts.models import Link
from accounts.pages.entry import after_first_step
from accounts.pages.refusals import flashing_refusal
from accounts.provider import Identity
from accounts.resending import repeat_if_resent
from accounts.sessions import Note, Way, after_a_recent_sign_in
from legalsite.errors import RefusedError

_TRIP = Note("trip_to_provider", minutes=15)
_NEWCOMER = Note("newcomer", minutes=15)
_START_AGAIN = "That sign-in took too long, or was begun in another tab or browser. Start again."


@login_not_required
@require_POST
def sign_in(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        destination = request.POST.get("next", "")
        is_ours = url_has_allowed_host_and_scheme(destination, request.get_host(), request.is_secure())
        return _leave(request, next=destination if is_ours else "", invitation=request.POST.get("invitation"))
    return redirect("sign-in")


@personal
@require_POST
@after_a_recent_sign_in("account")
def connect(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        return _leave(request, connecting=member(request).pk)
    return redirect("account")


@personal
@require_POST
@after_a_recent_sign_in("account")
def disconnect(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        connections.disconnect(member(request), request.session.session_key)
        messages.success(request, "The account is disconnected, and your other browsers are signed out.")
    return redirect("account")


@login_not_required
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        trip = _TRIP.read(request)
        if not trip or trip["state"] != request.GET.get("state"):
            raise RefusedError(_START_AGAIN)
        _TRIP.discard(request)
        identity = provider.identify(request)
        if "connecting" not in trip:
            return _arrive(request, identity, trip)
        if trip["connecting"] != request.user.pk:
            raise RefusedError(_START_AGAIN)
        connections.connect(member(request), identity)
        messages.success(request, f"You can now sign in with {provider.configured().name}.")
    return redirect("account" if request.user.is_authenticated else "sign-in")


@login_not_required
def join(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        if not (newcomer := _NEWCOMER.read(request)):
            raise RefusedError(_START_AGAIN)
        invitation = links.invitation(newcomer["invitation"]) if newcomer["invitation"] else None
        return _choose_username(request, Identity(**newcomer["identity"]), invitation)
    return redirect("sign-in")


def _leave(request: HttpRequest, invitation: str | None = None, **purpose: Any) -> HttpResponse:
    """By way of a page, since the security policy lets no form lead to another host, even by a redirect."""
    state = secrets.token_urlsafe()
    address = provider.address_to_visit(request, state)
    _TRIP.write(request, state=state, invitation=invitation and links.digest(invitation), **purpose)
    response = render(request, "accounts/leaving.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return repeat_if_resent(response)


def _arrive(request: HttpRequest, identity: Identity, trip: dict[str, Any]) -> HttpResponse:
    user = connections.user_with(identity)
    if user is None:
        _NEWCOMER.write(request, identity=asdict(identity), invitation=trip["invitation"])
        return redirect("provider-join")
    if not user.is_active:
        audit.record(user, audit.Action.SIGN_IN_FAILED, detail="removed from the team")
        raise RefusedError("You have been removed from your team. An owner can invite you back.")
    if trip["invitation"]:
        raise RefusedError(f"{connections.TAKEN} The invitation has not been used.")
    return after_first_step(request, user, Way.PROVIDER, trip["next"])


def _choose_username(request: HttpRequest, identity: Identity, invitation: Link | None) -> HttpResponse:
    team = invitation.team if invitation else connections.open_team(identity)
    suggestion = re.sub(r"@.*|[^\w.+-]", "", identity.label)
    form = UsernameForm(request.POST or None, initial={"username": suggestion})
    if form.is_valid():
        try:
            user = connections.join(identity, form.cleaned_data["username"], invitation)
        except ValidationError as error:
            form.add_error(None, error)
        except Throttled as error:
            form.add_error(None, str(error))
        else:
            _NEWCOMER.discard(request)
            messages.success(request, f"Welcome to {team}.")
            return sessions.start(request, user, Way.PROVIDER)
    return render(request, "accounts/provider_join.html", {"form": form, "team": team, "identity": identity})
