"""What an upload may carry: its opinions, and for each its external ids and facts of its record."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from drf_spectacular.utils import OpenApiRequest, extend_schema_field
from rest_framework import serializers

from accounts.models import User
from cases import bundles
from cases.models import Case, Job, Upload
from cases.overlay import actions
from cases.overlay.changes import Facts
from cases.serializers import MOST_EXTERNAL_IDS, SIDES, ExternalIdField
from cases.services import corrections, external_ids, intake
from legalsite.api.base import StrictSerializer

_LISTS = ("judges", "counsel")
_SINGLE_FACTS = [fact for fact in Facts.__annotations__ if fact not in _LISTS]
_HELP = {
    "date": "Of the decision, as YYYY-MM-DD.",
    "outcome": "As in a case, such as `affirmed`.",
    "winner": "`petitioner` or `defendant`.",
}


@dataclass(frozen=True, slots=True)
class Particulars:
    """What the sender says of one opinion."""

    external_ids: list[str]
    record: actions.SetRecord | None

    @classmethod
    def of(cls, fields: dict[str, Any]) -> "Particulars":
        """A blank is nothing said, since a form sends one for each field that was left alone."""
        ids = [*filter(None, (fields.get("external_id"), *fields.get("external_ids", ())))]
        facts = {fact: fields.get(fact) for fact in _SINGLE_FACTS}
        facts |= {fact: [*filter(None, fields.get(fact, ()))] for fact in _LISTS}
        if not (facts := {fact: value for fact, value in facts.items() if value}):
            return cls(ids, None)
        record = actions.parse({"action": "set_record", **facts})
        assert isinstance(record, actions.SetRecord)
        return cls(ids, record)

    def attach_to(self, case: Case, user: User) -> None:
        external_ids.add(case, self.external_ids, user)
        if self.record:
            corrections.take_from_upload(case, user, self.record)


# Each optional field has a blank default, or the docs page would fill it with the word "string".
def _words(help_text: str | None = None, **options: Any) -> serializers.CharField:
    return serializers.CharField(
        default="", allow_blank=True, allow_null=True, help_text=help_text, **options
    )


def _list(child: serializers.Field[Any, Any, Any, Any], **options: Any) -> serializers.ListField:
    return serializers.ListField(child=child, default=[], **options)


@extend_schema_field(
    {
        "type": ["string", "object"],
        "properties": {"name": {"type": "string"}, "side": {"enum": [*SIDES, None]}},
    }
)
class _LawyerField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        if data and isinstance(data, str):
            return {"name": data, "side": None}
        return {"side": None, **data} if isinstance(data, dict) else data


class NewCaseSerializer(StrictSerializer):
    file = serializers.FileField(required=False, allow_empty_file=True)
    text = _words("In place of a file.", trim_whitespace=False)
    external_id = ExternalIdField(default="", allow_null=True)
    external_ids = _list(ExternalIdField(), max_length=MOST_EXTERNAL_IDS, help_text="If it has several.")

    def get_fields(self) -> dict[str, Any]:
        return {
            **super().get_fields(),
            **{fact: _words(_HELP.get(fact)) for fact in _SINGLE_FACTS},
            "judges": _list(serializers.CharField(allow_blank=True)),
            "counsel": _list(_LawyerField(), help_text="Each is a name or, in JSON, a `name` and a `side`."),
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["text"] if "file" in attrs else "text" not in self.initial_data:
            raise serializers.ValidationError("Send either a file or text.")
        return attrs


class NewUploadSerializer(StrictSerializer):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)
    external_id = _list(ExternalIdField(), help_text="One for each file.")

    def get_fields(self) -> dict[str, Any]:
        facts = {fact: _list(_words(), help_text="One for each file.") for fact in _SINGLE_FACTS}
        return super().get_fields() | facts

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given = {field: values for field, values in attrs.items() if any(values)}
        for field, values in given.items():
            if len(values) != len(attrs["file"]):
                raise serializers.ValidationError(f"Send one {field} for each file, or none at all.")
        return given


def described(shape: type[StrictSerializer]) -> OpenApiRequest:
    """For the schema. Unless it is told to repeat a field, the docs page joins a list with commas."""
    lists = [name for name, field in shape().fields.items() if isinstance(field, serializers.ListField)]
    return OpenApiRequest(
        shape, encoding={name: {"style": "form", "explode": True} for name in lists if name != "file"}
    )


def add_case(user: User, fields: dict[str, Any]) -> tuple[Case, bool]:
    sender, particulars = intake.Sender(user.team, user), Particulars.of(fields)
    with transaction.atomic():
        if (file := fields.get("file")) is not None:
            case, is_new = intake.add_case(sender, file, file.name)
        else:
            case, is_new = intake.add_text(sender, fields["text"] or "")
        particulars.attach_to(case, user)
    return case, is_new


def add_upload(user: User, fields: dict[str, list[Any]]) -> Upload:
    files = list(_each_file(fields))  # so that a wrong fact is refused before anything is stored
    upload = intake.start_upload(user)
    for file, particulars in files:
        if (particulars.external_ids or particulars.record) and bundles.is_bundle(file):
            reason = "This file holds many opinions, so it cannot take one external id or one record."
            intake.list_refusal(upload, file.name or "", reason)
            continue
        with transaction.atomic():
            if case := intake.add_to_upload(upload, file, file.name or "", Job.Priority.BULK).case:
                particulars.attach_to(case, user)
    return upload


def _each_file(fields: dict[str, list[Any]]) -> Iterator[tuple["UploadedFile[bytes]", Particulars]]:
    for index, file in enumerate(fields["file"]):
        yield file, Particulars.of({field: values[index] for field, values in fields.items()})
