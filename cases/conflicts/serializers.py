from typing import Any

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.conflicts import pasted
from cases.conflicts.coverage import Coverage
from cases.conflicts.excerpts import Excerpt
from cases.conflicts.findings import AS_PARTY, IN_TEXT
from cases.models import Case
from cases.models.parties import Capacity
from legalsite.api.listed import Listed, PageField
from nlp.analysis import Side


class ConflictCheckSerializer(serializers.Serializer[None]):
    names = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text=f"Each is a line of a pasted list, or many. At most {pasted.MOST_NAMES:,} names.",
    )


class ConflictCaseSerializer(Listed, serializers.ModelSerializer[Case]):
    url = PageField("case")
    date = serializers.CharField(source="iso_date", allow_null=True)

    class Meta:
        model = Case
        fields = read_only_fields = ("id", "url", "title", "court", "date", "docket", "citation")


class ConflictHitSerializer(Listed):
    case = ConflictCaseSerializer()
    matched = serializers.CharField(help_text="The words of the entry that found it.")
    name = serializers.CharField(help_text="As the opinion gives it.")
    capacity = serializers.ChoiceField([AS_PARTY, *Capacity.values, IN_TEXT])
    side = serializers.ChoiceField([side.value for side in Side], allow_null=True)
    role = serializers.CharField(allow_null=True)
    party_id = serializers.UUIDField(allow_null=True)
    note = serializers.CharField(allow_null=True, help_text="What tells the party from a namesake.")
    uncertain = serializers.BooleanField()
    evidence = serializers.CharField(allow_null=True, help_text="For a party, why it is taken for one.")
    excerpt = DataclassSerializer[Excerpt](dataclass=Excerpt, allow_null=True, help_text="For anyone else.")


class ConflictHitsSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(help_text="It may be more than are listed.")
    listed = ConflictHitSerializer(many=True)


class FindingSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="The entry, as it was pasted.")
    matched = serializers.ListField(child=serializers.CharField(), help_text="Its words that found anything.")
    matches = ConflictHitsSerializer()
    near = ConflictHitsSerializer()
    mentions = ConflictHitsSerializer()
    in_text = ConflictHitsSerializer()


class ConflictReportSerializer(serializers.Serializer[Any]):
    checked_at = serializers.DateTimeField()
    checked_by = serializers.CharField()
    coverage = DataclassSerializer[Coverage](dataclass=Coverage)
    findings = FindingSerializer(many=True)
