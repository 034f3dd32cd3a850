from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts import connections, guesses, services, two_step
from accounts.access import member, personal
from accounts.forms import ChangePasswordForm, TokenForm
from accounts.models import Token
from accounts.resending import repeat_if_resent

_NO_NAME = "A token needs a name, of up to 80 characters."
_BAD_LIFETIME = f"A token can last from 1 to {Token.MOST_DAYS} days."


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    user = member(request)
    context = {
        "tokens": services.tokens_of(user),
        "has_two_step": two_step.is_on(user),
        "provider_account": settings.OIDC_PROVIDER and connections.account_of(user),
    }
    return render(request, "accounts/account.html", context)


@personal
def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(request)
    if not form.is_valid():
        return render(request, "accounts/change_password.html", {"form": form})
    user = member(request)
    given = form.cleaned_data
    services.set_password(user, given["new_password1"], given.get("revoke_tokens", False))
    update_session_auth_hash(request, user)
    messages.success(request, "Your password has been changed, and your other browsers are signed out.")
    response = redirect("account")
    guesses.remember_browser(response, user)
    return response


@personal
@require_POST
def add_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        messages.error(request, _NO_NAME if "name" in form.errors else _BAD_LIFETIME)
        return redirect("account")
    token, secret = services.add_token(member(request), **form.cleaned_data)
    context = {"token": token, "secret": secret, "site_url": settings.SITE_URL}
    return repeat_if_resent(render(request, "accounts/new_token.html", context))


@personal
@require_POST
def rename_token(request: HttpRequest, id: UUID) -> HttpResponse:
    form = TokenForm(request.POST)
    if form.is_valid():
        services.rename_token(member(request), id, form.cleaned_data["name"])
    else:
        messages.error(request, _NO_NAME)
    return redirect("account")


@personal
@require_POST
def revoke_token(request: HttpRequest, id: UUID) -> HttpResponse:
    services.revoke_token(member(request), id)
    messages.success(request, "The token no longer works.")
    return redirect("account")
