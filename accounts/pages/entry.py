"""The ways in: a password, the second step, the first link, and the links that an owner makes."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from rest_framework.exceptions import NotFound, Throttled

from accounts import links, services, sessions, two_step
from accounts.access import before_two_step
from accounts.forms import FirstAccountForm, JoinForm, NewPasswordForm, SecondStepForm
from accounts.models import Link, User
from accounts.sessions import Note, Way
from legalsite.problems import problem, too_many

_DEAD_LINK = "This link no longer works"
_FIRST_STEP = Note("first_step", minutes=5)


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    extra_context = {"has_users": User.objects.exists}  # noqa: RUF012

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return after_first_step(self.request, form.get_user(), Way.PASSWORD, self.get_success_url())


def after_first_step(request: HttpRequest, user: User, way: Way, destination: str) -> HttpResponse:
    if not two_step.is_on(user):
        return sessions.start(request, user, way, destination)
    _FIRST_STEP.write(
        request, user=user.pk, hash=user.get_session_auth_hash(), way=way.value, next=destination
    )
    return redirect("second-step")


@login_not_required
def second_step(request: HttpRequest) -> HttpResponse:
    first = _FIRST_STEP.read(request) or {}
    user = User.objects.filter(pk=first["user"], is_active=True).first() if first else None
    if user is None or user.get_session_auth_hash() != first["hash"]:  # as when the password has changed
        messages.error(request, "That sign-in took too long. Start again.")
        return redirect("sign-in")
    form, status, headers = SecondStepForm(request.POST or None), 200, {}
    if form.is_valid():
        try:
            was_recovery_code = two_step.check(user, form.cleaned_data["code"])
        except two_step.WrongCodeError as error:
            form.add_error("code", str(error))
        except Throttled as error:
            form.add_error("code", str(error))
            status, headers = 429, {"Retry-After": error.wait}  # type: ignore[attr-defined]
        else:
            if was_recovery_code:
                left = user.recovery_codes.count()
                messages.info(request, f"That recovery code is used up. You have {left} left.")
            _FIRST_STEP.discard(request)
            return sessions.start(request, user, Way(first["way"]), first["next"], with_code=True)
    page = render_to_string("accounts/second_step.html", {"form": form, "signing_in": user}, request)
    return HttpResponse(page, status=status, headers=headers)


@before_two_step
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
            user = services.add_first_user(given["username"], given["team_name"], given["password1"])
            return sessions.start(request, user, Way.LINK)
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
        options = {name: given[name] for name in ("revoke_tokens", "code") if name in given}
        try:
            user = links.use(link, given.get("username", ""), given["new_password1"], **options)
        except ValidationError as error:
            form.add_error(None, error)
        except two_step.WrongCodeError as error:
            form.add_error(None, str(error))
        else:
            is_reset = link.purpose == Link.Purpose.RESET
            messages.success(
                request, "Your password has been changed." if is_reset else f"Welcome to {user.team}."
            )
            return sessions.start(request, user, Way.LINK, with_code="code" in given)
    return render(request, "accounts/link.html", {"form": form, "link": link})
