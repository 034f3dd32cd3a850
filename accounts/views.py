from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import services
from accounts.forms import FirstAccountForm
from accounts.models import User

sign_in = LoginView.as_view(
    template_name="accounts/sign_in.html", extra_context={"has_users": User.objects.exists}
)


@login_not_required
def first_account(request: HttpRequest, code: str) -> HttpResponse:
    if not services.opens_first_account(code):
        message = "It works once, and for a day. If no account exists yet, restart Legalsite for a new link."
        context = {"heading": "This link no longer works", "message": message}
        return render(request, "problem.html", context, status=404)
    form = FirstAccountForm(request.POST or None, label_suffix="")
    if form.is_valid():
        given = form.cleaned_data
        try:
            login(request, services.add_first_user(given["username"], given["team_name"], given["password1"]))
            return redirect("library")
        except ValidationError as error:
            form.add_error(None, error.messages)
    return render(request, "accounts/first_account.html", {"form": form})
