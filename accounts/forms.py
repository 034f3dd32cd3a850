from typing import Any

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm, PasswordChangeForm, SetPasswordForm, UsernameField
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from accounts import guesses, services, two_step
from accounts.access import member
from accounts.models import Link, Token, User

_PASSWORD_RULES = "At least 8 characters: not a common password, your username or digits alone."
_EITHER_CODE = "The six digits from your authenticator app, or one of your recovery codes."


class _Brief(forms.BaseForm):
    """One line about passwords, where Django lists its rules."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name.endswith("password1"):
                field.help_text = _PASSWORD_RULES
            elif name.endswith("password2"):
                field.help_text = ""


class FirstAccountForm(_Brief, BaseUserCreationForm):  # type: ignore[type-arg]  # generic only in the stubs
    team_name = forms.CharField(
        label="Team", max_length=150, help_text="Your firm or chambers. Its members share one library."
    )
    field_order = ("username", "team_name")

    class Meta:
        model = User
        fields = ("username",)
        help_texts = {"username": ""}  # noqa: RUF012


def _offer_to_revoke(form: forms.BaseForm, user: User, is_ticked: bool) -> None:
    if count := services.tokens_of(user).count():
        form.fields["revoke_tokens"] = forms.BooleanField(
            label=f"Revoke my {count} API token{pluralize(count)}",
            help_text="Do so if someone else may have had your password. Your programs will need new tokens.",
            initial=is_ticked,
            required=False,
        )


def _code_field(help_text: str, **attributes: Any) -> forms.CharField:
    attributes |= {"autocomplete": "one-time-code", "autocapitalize": "none", "spellcheck": "false"}
    return forms.CharField(
        label="Code", max_length=40, help_text=help_text, widget=forms.TextInput(attributes)
    )


class AppCodeForm(forms.Form):
    code = _code_field("The six digits that the app now shows.", inputmode="numeric")


class SecondStepForm(forms.Form):
    code = _code_field(_EITHER_CODE, autofocus=True)


class NewPasswordForm(_Brief, SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(user, *args)
        if two_step.is_on(user):
            self.fields["code"] = _code_field(_EITHER_CODE)
        _offer_to_revoke(self, user, is_ticked=True)


class UsernameForm(forms.Form):
    username = UsernameField(
        max_length=150, help_text="Your colleagues see it beside your work. Letters, digits and @ . + - _"
    )


class JoinForm(UsernameForm, _Brief, SetPasswordForm):  # type: ignore[type-arg]
    field_order = ("username",)

    def __init__(self, *args: Any) -> None:
        super().__init__(User(), *args)
        self.fields["new_password1"].label = "Password"
        self.fields["new_password2"].label = "Password confirmation"


class ChangePasswordForm(_Brief, PasswordChangeForm):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(member(request), request.POST or None)
        self.request = request
        self.fields["old_password"].label = "Current password"
        _offer_to_revoke(self, member(request), is_ticked=False)

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        if not guesses.is_own_password(self.request, password):
            raise forms.ValidationError("That is not your current password.")
        return password


class LinkForm(forms.Form):
    purpose = forms.TypedChoiceField(choices=Link.Purpose.choices, coerce=Link.Purpose)
    username = forms.CharField(required=False)
    note = forms.CharField(required=False, max_length=80)
    is_read_only = forms.BooleanField(required=False)


class TokenForm(forms.Form):
    name = forms.CharField(max_length=80)
    read_only = forms.BooleanField(required=False)
    expires_in_days = forms.IntegerField(required=False, min_value=1, max_value=Token.MOST_DAYS)

    def clean_expires_in_days(self) -> int:
        return self.cleaned_data["expires_in_days"] or Token.USUAL_DAYS
