from dataclasses import asdict
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import empty

from cases import publishing, scope
from cases.models import Case, Comparison, Party, Status, Upload, UploadItem
from legalsite.api.base import StrictSerializer
from legalsite.api.listed import Listed, PageField
from nlp.analysis import Analysis, Outcome, ReviewCode, Side

_NOT_YET_ANALYSED = Analysis(language="", model_version="")
SIDES = [side.value for side in Side]
MOST_EXTERNAL_IDS = 200  # in one request


class ExternalIdField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        about = "What your own system calls the case. The list can be filtered by it."
        super().__init__(max_length=255, allow_blank=True, help_text=about, **options)

    def run_validation(self, data: Any = empty) -> str | None:
        return super().run_validation(data) or None


class ExternalIdSerializer(StrictSerializer):
    external_id = ExternalIdField(required=False, allow_null=True)
    external_ids = serializers.ListField(
        child=ExternalIdField(), required=False, max_length=MOST_EXTERNAL_IDS
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) > 1:
            raise serializers.ValidationError("Send external_id or external_ids, and not both.")
        return attrs


class PartySerializer(Listed, serializers.ModelSerializer[Party]):
    id = serializers.UUIDField(source="identity", allow_null=True, help_text="The same in all its cases.")
    note = serializers.CharField(allow_null=True, help_text="What tells it from a namesake.")
    side = serializers.ChoiceField(SIDES)

    class Meta:
        model = Party
        fields = ("id", "name", "note", "side", "role", "result", "uncertain")


class CaseSummarySerializer(Listed, serializers.ModelSerializer[Case]):
    url = PageField("case", help_text="The case's page on the site.")
    external_id = serializers.CharField(allow_null=True, help_text="The first of `external_ids`.")
    file = serializers.CharField(source="filename")
    date = serializers.CharField(
        source="iso_date", allow_null=True, help_text="ISO 8601. It lacks any day or month that is unknown."
    )
    outcome = serializers.ChoiceField([outcome.value for outcome in Outcome], allow_null=True)
    winner = serializers.ChoiceField(SIDES, allow_null=True)
    review_reasons = serializers.ListField(child=serializers.CharField())
    review_codes = serializers.ListField(child=serializers.ChoiceField([code.value for code in ReviewCode]))
    doubtful_fields = serializers.ListField(child=serializers.CharField())
    parties = PartySerializer(many=True)

    class Meta:
        model = Case
        fields = read_only_fields = (
            *("id", "url", "external_id", "external_ids", "file", "created_at", "updated_at", "revision"),
            *("status", "error", "critical_status", "critical_error", "language", "model_version"),
            *("title", "court", "date", "docket", "citation", "outcome", "winner"),
            *("court_id", "court_state", "unpublished", "doubtful_fields"),
            *("needs_review", "review_reasons", "review_codes", "parties"),
        )


class CaseSerializer(CaseSummarySerializer):
    """The summary and the whole analysis, whose fields are null or empty until the status is `done`."""

    duplicates = serializers.SerializerMethodField(help_text="The cases that seem to be the same decision.")

    class Meta(CaseSummarySerializer.Meta):
        fields = read_only_fields = (*CaseSummarySerializer.Meta.fields, "duplicates")  # type: ignore[assignment]

    def get_duplicates(self, case: Case) -> list[UUID]:
        pairs = scope.team_duplicates(case.team_id, case.pk).order_by("id").values_list("earlier", "later")
        return [pk for pair in pairs for pk in pair if pk != case.pk]

    def to_representation(self, instance: Case) -> dict[str, Any]:
        summary = super().to_representation(instance)
        return summary | asdict(publishing.current(instance) or _NOT_YET_ANALYSED) | summary


class ComparisonSerializer(serializers.ModelSerializer[Comparison]):
    class Meta:
        model = Comparison
        fields = read_only_fields = ("status", "error", "entities")


class UploadItemSerializer(serializers.ModelSerializer[UploadItem]):
    file = serializers.CharField(source="filename")
    status = serializers.ChoiceField(Status.choices, source="progress.status")
    error = serializers.CharField(source="progress.error", allow_null=True)

    class Meta:
        model = UploadItem
        fields = read_only_fields = ("file", "status", "error", "case", "is_duplicate")


class UploadSerializer(serializers.ModelSerializer[Upload]):
    items = serializers.SerializerMethodField()

    class Meta:
        model = Upload
        fields = read_only_fields = ("id", "created_at", "items")

    @extend_schema_field(UploadItemSerializer(many=True))
    def get_items(self, upload: Upload) -> Any:
        return UploadItemSerializer(upload.listed_items(), many=True).data
