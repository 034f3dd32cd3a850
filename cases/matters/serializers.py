from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cases.citator.serializers import LinkedCaseSerializer, WarningSerializer
from cases.conflicts.serializers import ConflictReportSerializer
from cases.exports.api import PassageSerializer
from cases.matters.passages import CitedPassage
from cases.models import Case, Matter, SavedCase, SavedCheck
from cases.services.matters import LONGEST_NAME, LONGEST_NOTE, MOST_CASES
from legalsite.api.base import StrictSerializer


class NoteSerializer(StrictSerializer):
    note = serializers.CharField(max_length=LONGEST_NOTE, allow_blank=True, required=False)


class NewMatterSerializer(NoteSerializer):
    name = serializers.CharField(max_length=LONGEST_NAME, help_text="No two of a team's matters share one.")


class MatterChangeSerializer(NoteSerializer):
    name = serializers.CharField(max_length=LONGEST_NAME, required=False)


class NewCasesSerializer(NoteSerializer):
    cases = serializers.ListField(child=serializers.UUIDField(), max_length=MOST_CASES, required=False)
    filters = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="Those of `GET /cases/`, each as a string."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("cases" in attrs) == ("filters" in attrs):
            raise serializers.ValidationError("Give either `cases` or `filters`.")
        return attrs


class NewPassageSerializer(NoteSerializer, PassageSerializer):
    case = serializers.UUIDField()
    paragraph = serializers.IntegerField(min_value=0, help_text="An index into the case's `paragraphs`.")


class PassageChangeSerializer(NoteSerializer):
    before = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="Move it in front of that passage or, with null, to the end.",
    )


class MatterSerializer(serializers.ModelSerializer[Matter]):
    url = serializers.HyperlinkedIdentityField("matter", lookup_url_kwarg="matter_id")
    case_count = serializers.IntegerField(help_text="With those in the trash.")
    passage_count = serializers.IntegerField()
    conflict_check_count = serializers.IntegerField()

    class Meta:
        model = Matter
        fields = read_only_fields = (
            *("id", "url", "name", "note", "case_count", "passage_count", "conflict_check_count"),
            *("created_by", "created_at", "updated_at"),
        )


class CaseInMatterSerializer(LinkedCaseSerializer):
    in_trash = serializers.SerializerMethodField()

    class Meta(LinkedCaseSerializer.Meta):
        fields = read_only_fields = (*LinkedCaseSerializer.Meta.fields, "in_trash")  # type: ignore[assignment]

    def get_in_trash(self, case: Case) -> bool:
        return case.deleted_at is not None


class SavedCaseSerializer(serializers.ModelSerializer[SavedCase]):
    case = CaseInMatterSerializer()
    passage_count = serializers.IntegerField()
    warning = serializers.SerializerMethodField(help_text="The gravest that the team's own cases give.")

    class Meta:
        model = SavedCase
        fields = read_only_fields = ("case", "note", "passage_count", "warning", "saved_by", "saved_at")

    @extend_schema_field(WarningSerializer(allow_null=True))
    def get_warning(self, saved: SavedCase) -> dict[str, Any] | None:
        warning = self.context["warnings"].get(saved.case_id)
        return WarningSerializer(warning, context=self.context).data if warning else None


class AddedCasesSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    already_there = serializers.IntegerField()


class PlaceSerializer(serializers.Serializer[Any]):
    paragraph = serializers.IntegerField(source="start.paragraph")
    start = serializers.IntegerField(source="start.offset")
    end_paragraph = serializers.IntegerField(source="end.paragraph")
    end = serializers.IntegerField(source="end.offset")


class SavedPassageSerializer(serializers.Serializer[CitedPassage]):
    id = serializers.UUIDField(source="saved.pk")
    matter = serializers.UUIDField(source="saved.matter_id")
    case = CaseInMatterSerializer(source="saved.case")
    quotation = serializers.CharField(source="parts.quotation")
    citation = serializers.CharField(source="parts.citation")
    pin = serializers.CharField(source="parts.pin", allow_null=True)
    caution = serializers.CharField(source="parts.caution", allow_null=True, help_text="What to check.")
    warning = WarningSerializer(allow_null=True, help_text="The gravest that the team's own cases give.")
    place = PlaceSerializer(allow_null=True, help_text="Where it now is. Null if its words are not found.")
    note = serializers.CharField(source="saved.note")
    saved_by = serializers.CharField(source="saved.saved_by")
    saved_at = serializers.DateTimeField(source="saved.saved_at")


class CheckSummarySerializer(serializers.ModelSerializer[SavedCheck]):
    names = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = SavedCheck
        fields = read_only_fields = ("id", "checked_at", "checked_by", "names")


class SavedCheckSerializer(ConflictReportSerializer):
    id = serializers.UUIDField()
    deleted_hits = serializers.IntegerField(help_text="Counted, but in cases since deleted for good.")
