from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.alerts import digest, following
from cases.alerts.matches import Match
from cases.conflicts import pasted
from cases.conflicts.serializers import ConflictCaseSerializer
from cases.models import Alert, Inbox, Watch
from cases.models.parties import PartyResult
from legalsite.api.base import StrictSerializer
from nlp.analysis import Side


@extend_schema_field({"type": ["string", "boolean", "integer"]})
class FilterValue(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(str(data).lower() if isinstance(data, bool) else data)


class WatchChangeSerializer(StrictSerializer):
    title = serializers.CharField(required=False, allow_blank=True, max_length=following.LONGEST_TITLE)
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        required=False,
        help_text=f"As for a conflict check. At most {pasted.MOST_NAMES:,}.",
    )
    parties_only = serializers.BooleanField(
        required=False, help_text="Whether a name counts only when a party bears it."
    )

    def validate_names(self, lines: list[str]) -> list[str]:
        return pasted.read_names("\n".join(lines))


class NewWatchSerializer(WatchChangeSerializer):
    filters = serializers.DictField(
        child=FilterValue(allow_blank=True),
        required=False,
        help_text="Those of `GET /cases/`, such as `party_id`, `person_id`, `q` or `cites`.",
    )

    def validate_filters(self, filters: dict[str, str]) -> dict[str, str]:
        return following.read_filters(filters)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("names" in attrs) == ("filters" in attrs):
            raise serializers.ValidationError("Give either `names` or `filters`.")
        if "filters" in attrs and attrs.get("parties_only"):
            raise serializers.ValidationError("`parties_only` goes with `names`.")
        return attrs


class WatchReferenceSerializer(serializers.ModelSerializer[Watch]):
    title = serializers.SerializerMethodField(help_text="The one that was given, or else what it follows.")

    class Meta:
        model = Watch
        fields: tuple[str, ...] = ("id", "title")

    def get_title(self, watch: Watch) -> str:
        return following.title(watch)


class WatchSerializer(WatchReferenceSerializer):
    url = serializers.HyperlinkedIdentityField("watch", lookup_url_kwarg="watch_id")
    filters = serializers.DictField(child=serializers.CharField())
    created_by = serializers.CharField(allow_null=True)

    class Meta:
        model = Watch
        fields = read_only_fields = (
            *("id", "url", "title", "names", "parties_only", "filters", "created_by", "created_at"),
        )


class AlertCaseSerializer(ConflictCaseSerializer):
    class Meta(ConflictCaseSerializer.Meta):
        fields = read_only_fields = (*ConflictCaseSerializer.Meta.fields, "external_ids", "outcome", "winner")  # type: ignore[assignment]


class MatchSerializer(DataclassSerializer[Match]):
    class Meta:
        dataclass = Match


class AlertSerializer(serializers.ModelSerializer[Alert]):
    case = AlertCaseSerializer()
    watch = WatchReferenceSerializer()
    side = serializers.ChoiceField([side.value for side in Side], allow_null=True, source="best.side")
    result = serializers.ChoiceField(PartyResult.values, allow_null=True, source="best.result")
    words = serializers.CharField(allow_null=True, source="best.words", help_text="As the opinion has them.")
    matches = serializers.SerializerMethodField(help_text="The best first. Empty if it no longer matches.")
    unread = serializers.BooleanField(source="is_unread", help_text="By the caller.")

    class Meta:
        model = Alert
        fields = read_only_fields = (
            *("id", "raised_at", "cause", "import_id", "unread", "watch", "case"),
            *("name", "side", "result", "words", "matches"),
        )

    @extend_schema_field(MatchSerializer(many=True))
    def get_matches(self, alert: Alert) -> Any:
        return alert.matches


class AlertQuerySerializer(serializers.Serializer[None]):
    watch = serializers.UUIDField(required=False)
    import_id = serializers.UUIDField(required=False)
    unread = serializers.BooleanField(required=False, allow_null=True, default=None)


class ReadingSerializer(StrictSerializer):
    """Give one of these."""

    ids = serializers.ListField(
        child=serializers.UUIDField(), required=False, max_length=1000, help_text="Of alerts, or of imports."
    )
    until = serializers.DateTimeField(required=False, help_text="Every alert that was raised by then.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError("Give either `ids` or `until`.")
        return attrs


class UnreadSerializer(serializers.Serializer[Any]):
    unread = serializers.IntegerField(help_text="The alerts of one import count as one.")


class DigestChoiceSerializer(StrictSerializer):
    frequency = serializers.ChoiceField(Inbox.Frequency.choices)
    email = serializers.EmailField(allow_blank=True, default="", max_length=254)


class DigestCodeSerializer(StrictSerializer):
    code = serializers.CharField(help_text="From the link that was mailed.")


class DigestSerializer(serializers.Serializer[Inbox]):
    available = serializers.SerializerMethodField(help_text="Whether the site has a mail server.")
    frequency = serializers.ChoiceField(Inbox.Frequency.choices)
    email = serializers.CharField(allow_blank=True)
    confirmed = serializers.BooleanField(source="is_confirmed")

    def get_available(self, own: Inbox) -> bool:
        return digest.is_offered()
