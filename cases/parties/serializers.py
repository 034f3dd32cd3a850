from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.index import party_ids
from cases.models import PartyDecision, Profile
from cases.parties.overview import Overview
from cases.services import decisions
from legalsite.limits import MAX_NAME_CHARACTERS


class PartyQuerySerializer(serializers.Serializer[None]):
    name = serializers.CharField(default="", allow_blank=True, max_length=MAX_NAME_CHARACTERS)


class PartyPageQuerySerializer(PartyQuerySerializer):
    page = serializers.IntegerField(default=1, min_value=1, max_value=1_000_000)


class ProfileSerializer(serializers.ModelSerializer[Profile]):
    id = serializers.UUIDField(source="identity")
    url = serializers.HyperlinkedIdentityField("party-page", lookup_field="identity", help_text="Its page.")

    class Meta:
        model = Profile
        fields: tuple[str, ...] = ("id", "url", "name", "note", "cases")


class ProfilePageSerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    results = ProfileSerializer(many=True)


class SuggestionsSerializer(serializers.Serializer[Any]):
    matches = ProfileSerializer(many=True, help_text="A search for the name finds these.")
    completions = ProfileSerializer(many=True, help_text="It would, with the last word finished.")
    near = ProfileSerializer(many=True, help_text="Near spellings, which it does not find.")


class PartyDecisionSerializer(serializers.ModelSerializer[PartyDecision]):
    source_id = serializers.SerializerMethodField()
    target_id = serializers.SerializerMethodField()
    cases = serializers.SlugRelatedField[Any]("case_id", many=True, read_only=True, help_text="Split off.")
    decided_by = serializers.CharField(allow_null=True)

    class Meta:
        model = PartyDecision
        fields = read_only_fields = (
            *("id", "kind", "source_id", "source_name", "target_id", "target_name"),
            *("spellings", "cases", "note", "decided_by", "decided_at"),
        )

    def get_source_id(self, decision: PartyDecision) -> UUID | None:
        return party_ids.source(decision)

    def get_target_id(self, decision: PartyDecision) -> UUID | None:
        return party_ids.target(decision)


class ProfileDetailSerializer(ProfileSerializer):
    overview = DataclassSerializer[Overview](dataclass=Overview)
    lookalikes = ProfileSerializer(many=True, help_text="Other parties that may be this one.")
    decisions = PartyDecisionSerializer(many=True)

    class Meta(ProfileSerializer.Meta):
        fields = (*ProfileSerializer.Meta.fields, "overview", "lookalikes", "decisions")


class MergeSerializer(serializers.Serializer[None]):
    party = serializers.UUIDField(help_text="The party whose cases come to this one.")


class SplitSerializer(serializers.Serializer[None]):
    spellings = serializers.ListField(child=serializers.CharField(trim_whitespace=False), default=list)
    cases = serializers.ListField(child=serializers.UUIDField(), default=list)
    note = serializers.CharField(default="", allow_blank=True, max_length=decisions.LONGEST_NOTE)
