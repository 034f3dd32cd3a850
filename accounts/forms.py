from django import forms
from django.contrib.auth.forms import BaseUserCreationForm

from accounts.models import User


class FirstAccountForm(BaseUserCreationForm):  # type: ignore[type-arg]  # generic only in the stubs
    team_name = forms.CharField(
        label="Team", max_length=150, help_text="Your firm or chambers. Its members share one library."
    )
    field_order = ("username", "team_name")

    class Meta:
        model = User
        fields = ("username",)
        help_texts = {"username": ""}  # noqa: RUF012
