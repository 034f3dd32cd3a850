from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.models import Case, PartyDecision, Profile
from cases.models.parties import Capacity
from cases.parties import decisions, identities, pasted
from cases.parties.coverage import Coverage
from cases.parties.excerpts import Excerpt
from cases.parties.findings import AS_PARTY, IN_TEXT
from cases.parties.overview import Overview
from nlp.analysis import Side


class PartyQuerySerializer(serializers.Serializer[None]):
    name = serializers.CharField(default="", allow_blank=True, max_length=pasted.LONGEST_NAME)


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
        return identities.source(decision)

    def get_target_id(self, decision: PartyDecision) -> UUID | None:
        return identities.target(decision)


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


class ConflictCheckSerializer(serializers.Serializer[None]):
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text=f"Each is read as a line of a pasted list, or as many. At most {pasted.MOST_NAMES} names.",
    )


class ConflictCaseSerializer(serializers.ModelSerializer[Case]):
    url = serializers.HyperlinkedIdentityField("case")

    class Meta:
        model = Case
        fields = read_only_fields = ("id", "url", "title", "court", "date", "docket", "citation")


class ConflictHitSerializer(serializers.Serializer[Any]):
    case = ConflictCaseSerializer()
    name = serializers.CharField(help_text="As the opinion gives it.")
    capacity = serializers.ChoiceField([AS_PARTY, *Capacity.values, IN_TEXT])
    side = serializers.ChoiceField([side.value for side in Side], allow_null=True)
    role = serializers.CharField(allow_null=True)
    party_id = serializers.UUIDField(allow_null=True)
    uncertain = serializers.BooleanField()
    evidence = serializers.CharField(allow_null=True, help_text="For a party, why it is taken for one.")
    excerpt = DataclassSerializer[Excerpt](dataclass=Excerpt, allow_null=True, help_text="For anyone else.")


class ConflictHitsSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(help_text="It may be more than are listed.")
    listed = ConflictHitSerializer(many=True)


class FindingSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    matches = ConflictHitsSerializer()
    near = ConflictHitsSerializer()
    mentions = ConflictHitsSerializer()
    in_text = ConflictHitsSerializer()


class ConflictReportSerializer(serializers.Serializer[Any]):
    checked_at = serializers.DateTimeField()
    checked_by = serializers.CharField()
    coverage = DataclassSerializer[Coverage](dataclass=Coverage)
    findings = FindingSerializer(many=True)
