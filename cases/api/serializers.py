from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cases import publishing
from cases.models import Case, Comparison, Party, Status, Upload, UploadItem
from nlp.analysis import Analysis, Outcome, Side

_NOT_YET_ANALYSED = Analysis(language="", model_version="")
SIDES = [side.value for side in Side]


class ErrorSerializer(serializers.Serializer[None]):
    detail = serializers.CharField()


class NewCaseSerializer(serializers.Serializer[None]):
    file = serializers.FileField(required=False, allow_empty_file=True)
    text = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError("Send either a file or text.")
        return attrs


class NewUploadSerializer(serializers.Serializer[None]):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), allow_empty=False)


class PartySerializer(serializers.ModelSerializer[Party]):
    side = serializers.ChoiceField(SIDES)

    class Meta:
        model = Party
        fields = ("name", "side", "role", "uncertain")


class CaseSummarySerializer(serializers.ModelSerializer[Case]):
    url = serializers.HyperlinkedIdentityField("case", help_text="The case's page on the site.")
    file = serializers.CharField(source="filename")
    outcome = serializers.ChoiceField([outcome.value for outcome in Outcome], allow_null=True)
    winner = serializers.ChoiceField(SIDES, allow_null=True)
    parties = PartySerializer(many=True)

    class Meta:
        model = Case
        fields = read_only_fields = (
            *(
                "id",
                "url",
                "status",
                "error",
                "critical_status",
                "critical_error",
                "file",
                "external_id",
                "created_at",
                "updated_at",
                "language",
                "model_version",
            ),
            *("title", "court", "date", "docket", "citation", "outcome", "winner", "needs_review", "parties"),
        )


class CaseSerializer(CaseSummarySerializer):
    """The summary and the whole analysis, whose fields are null or empty until the status is `done`."""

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
