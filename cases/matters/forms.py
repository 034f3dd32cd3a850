from typing import Any

from django import forms

from accounts.models import User
from cases.matters.lookup import matters_by_name
from cases.models import Matter
from cases.services import matters


class NoteField(forms.CharField):
    widget = forms.Textarea({"rows": 4, "dir": "auto"})

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=matters.LONGEST_NOTE, **options)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")


def _name(**options: Any) -> forms.CharField:
    widget = forms.TextInput({"dir": "auto", "autocomplete": "off"})
    return forms.CharField(max_length=matters.LONGEST_NAME, widget=widget, **options)


class NoteForm(forms.Form):
    """It is refused once if a colleague changed the note meanwhile, so that neither's words are lost."""

    note = NoteField()
    was = NoteField(widget=forms.HiddenInput)

    def __init__(self, data: Any, note: str = "", **initial: str) -> None:
        super().__init__(
            None if data is None else data.copy(), initial={"note": note, "was": note, **initial}
        )

    def clean(self) -> None:
        now = self.initial["note"]
        if self.cleaned_data.get("was", "") != NoteField().to_python(now):
            self.data["was"] = now  # type: ignore[index]
            raise forms.ValidationError(
                f"A colleague has just changed this note to “{now}”. Save again to put yours in its place."
            )


class MatterForm(NoteForm):
    field_order = ("name", "note")
    name = _name(help_text="Such as a client and a file number.")


class ChoiceForm(forms.Form):
    """One of the team's matters, or the name of a new one."""

    matter = forms.ModelChoiceField(Matter.objects.none(), required=False, empty_label="A new matter…")
    name = _name(required=False, label="Name of the new matter")

    def __init__(self, data: Any, user: User, **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.user = user
        self.fields["matter"].queryset = matters_by_name(user.team)  # type: ignore[attr-defined]

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["matter"] or self.cleaned_data["name"]):
            self.add_error("name", "Give the new matter a name, or choose one that exists.")

    def chosen(self) -> Matter:
        """A new one is made now."""
        return self.cleaned_data["matter"] or matters.create(self.user, self.cleaned_data["name"])


class NotedChoiceForm(ChoiceForm):
    note = NoteField(help_text="Your team will see it.")
