"""The ways in: a password, the first link, and the links that an owner makes."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from rest_framework.exceptions import NotFound, Throttled

from accounts import guesses, links, services
from accounts.access import member
from accounts.forms import FirstAccountForm, JoinForm, NewPasswordForm
from accounts.models import Link, User
from legalsite.problems import problem, too_many

_DEAD_LINK = "This link no longer works"


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    extra_context = {"has_users": User.objects.exists}  # noqa: RUF012

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        guesses.remember_browser(response, member(self.request))
        return response


@require_safe
def session(request: HttpRequest) -> HttpResponse:
    """A page asks this before it sends a form. Only a browser that is still signed in gets as far as here."""
    return HttpResponse(status=204)


@login_not_required
def first_account(request: HttpRequest, code: str) -> HttpResponse:
    if not services.opens_first_account(code):
        message = "It works once, and for a day. If no account exists yet, restart Legalsite for a new link."
        return problem(request, 404, _DEAD_LINK, message)
    form = FirstAccountForm(request.POST or None)
    if form.is_valid():
        given = form.cleaned_data
        try:
            return _enter(
                request, services.add_first_user(given["username"], given["team_name"], given["password1"])
            )
        except ValidationError as error:
            form.add_error(None, error.messages)
    return render(request, "accounts/first_account.html", {"form": form})


@login_not_required
def use_link(request: HttpRequest, code: str) -> HttpResponse:
    """Opening it uses nothing up, since mail programs open links to preview them."""
    try:
        return _choose_password(request, links.find(code))
    except NotFound as error:
        return problem(request, 404, _DEAD_LINK, str(error))
    except Throttled as error:
        return too_many(request, "tries with this link", error.wait)  # type: ignore[attr-defined]


def _choose_password(request: HttpRequest, link: Link) -> HttpResponse:
    data = request.POST or None
    form = NewPasswordForm(link.member, data) if link.member else JoinForm(data)
    if form.is_valid():
        given = form.cleaned_data
        try:
            user = links.use(
                link, given.get("username", ""), given["new_password1"], given.get("revoke_tokens", False)
            )
        except ValidationError as error:
            form.add_error(None, error)
        else:
            is_reset = link.purpose == Link.Purpose.RESET
            messages.success(
                request, "Your password has been changed." if is_reset else f"Welcome to {user.team}."
            )
            return _enter(request, user)
    return render(request, "accounts/link.html", {"form": form, "link": link})


def _enter(request: HttpRequest, user: User) -> HttpResponse:
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    response = redirect("library")
    guesses.remember_browser(response, user)
    return response
