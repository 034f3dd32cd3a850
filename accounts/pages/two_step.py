"""Setting up two-step sign-in, and an owner's requiring it."""

from base64 import b32encode
from textwrap import wrap

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from accounts import members, two_step
from accounts.access import before_two_step, member, personal
from accounts.forms import AppCodeForm
from accounts.pages.refusals import flashing_refusal
from accounts.resending import repeat_if_resent
from accounts.sessions import Note, after_a_recent_sign_in

_NEW_KEY = Note("new_authenticator", minutes=30)  # long enough to install an app


@before_two_step
@require_safe
@after_a_recent_sign_in("two-step")
def overview(request: HttpRequest) -> HttpResponse:
    user = member(request)
    context = {"is_on": two_step.is_on(user), "codes_left": user.recovery_codes.count()}
    return render(request, "accounts/two_step.html", context)


@before_two_step
@personal
@require_POST
@after_a_recent_sign_in("two-step")
def make_key(request: HttpRequest) -> HttpResponse:
    _NEW_KEY.write(request, key=default_key())
    return redirect("two-step-app")


@before_two_step
@personal
def add_app(request: HttpRequest) -> HttpResponse:
    if not (note := _NEW_KEY.read(request)):
        return redirect("two-step")
    user, form = member(request), AppCodeForm(request.POST or None)
    if form.is_valid():
        try:
            codes = two_step.turn_on(
                user, note["key"], form.cleaned_data["code"], request.session.session_key
            )
        except two_step.WrongCodeError as error:
            form.add_error("code", str(error))
        else:
            _NEW_KEY.discard(request)
            request.session.cycle_key()  # a copy of the old cookie has passed no second step
            messages.success(request, "Two-step sign-in is on, and your other browsers are signed out.")
            return _show_recovery_codes(request, codes)
    app = TOTPDevice(user=user, key=note["key"])
    context = {
        "form": form,
        "qr_code": segno.make(app.config_url).svg_data_uri(light="white", omitsize=True),
        "key": " ".join(wrap(b32encode(app.bin_key).decode(), 4)),
    }
    return render(request, "accounts/two_step_app.html", context)


@personal
@require_POST
@after_a_recent_sign_in("two-step")
def renew_recovery_codes(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        return _show_recovery_codes(request, two_step.renew_recovery_codes(member(request)))
    return redirect("two-step")


@personal
@require_POST
@after_a_recent_sign_in("two-step")
def turn_off(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        two_step.turn_off(member(request))
        messages.success(request, "Two-step sign-in is off.")
    return redirect("account")


@require_POST
def set_required(request: HttpRequest) -> HttpResponse:
    members.require_owner(member(request))
    return _set_required(request)


@after_a_recent_sign_in("team")
def _set_required(request: HttpRequest) -> HttpResponse:
    with flashing_refusal(request):
        required = request.POST.get("required") != "false"
        two_step.set_required(member(request), required)
        messages.success(request, f"Two-step sign-in is now {'required' if required else 'optional'}.")
    return redirect("team")


def _show_recovery_codes(request: HttpRequest, codes: list[str]) -> HttpResponse:
    return repeat_if_resent(render(request, "accounts/recovery_codes.html", {"codes": codes}))
