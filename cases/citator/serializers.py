from dataclasses import asdict
from typing import Any

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.citator.authorities import ListedAuthority
from cases.citator.cited_by import CitingCase
from cases.citator.pins import PinnedPlace
from cases.index.citations.warnings import CaseWarning
from cases.index.disputes.grounds import Ground
from cases.models import Case
from legalsite.api.base import StrictSerializer
from nlp.analysis import OpinionKind, ReferenceKind, Treatment

_TREATMENTS = [treatment.value for treatment in Treatment]


class LinkedCaseSerializer(serializers.ModelSerializer[Case]):
    url = serializers.HyperlinkedIdentityField("case", help_text="The case's page on the site.")
    date = serializers.CharField(source="iso_date", allow_null=True)

    class Meta:
        model = Case
        fields = read_only_fields = ("id", "url", "title", "court", "date", "docket", "citation")


class WarningSerializer(serializers.Serializer[CaseWarning]):
    treatment = serializers.ChoiceField(_TREATMENTS)
    in_part = serializers.BooleanField(help_text="Or, if it is reported, on other grounds.")
    is_reported = serializers.BooleanField(help_text="`case` only tells of what another decision did.")
    by = serializers.CharField(allow_null=True, help_text="That other decision's citation.")
    is_corrected = serializers.BooleanField(help_text="A lawyer set it.")
    case = LinkedCaseSerializer(help_text="The opinion that says so.")
    sentence = serializers.CharField()
    paragraph = serializers.IntegerField(help_text="The sentence's, in `case`.")
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    text = serializers.CharField(source="in_words", help_text="The whole warning, for a reader.")


class WarningListSerializer(serializers.Serializer[Any]):
    results = WarningSerializer(many=True, help_text="The gravest first. None does not prove it good law.")


class LinkedReferenceSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([kind.value for kind in ReferenceKind])
    paragraph = serializers.IntegerField()
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    pin = serializers.CharField(allow_null=True)
    pin_in = serializers.CharField(allow_null=True, help_text="The report whose pages the pin counts.")
    url = serializers.URLField(allow_null=True, help_text="It opens the library's case, at the pin.")


class LinkedAuthoritySerializer(serializers.Serializer[ListedAuthority]):
    position = serializers.IntegerField(help_text="In the case's `authorities`.")
    citation = serializers.CharField()
    parallel = serializers.ListField(child=serializers.CharField())
    title = serializers.CharField(allow_null=True)
    court = serializers.CharField(allow_null=True)
    year = serializers.IntegerField(allow_null=True)
    count = serializers.IntegerField()
    is_case = serializers.BooleanField()
    treatment = serializers.ChoiceField(_TREATMENTS, allow_null=True)
    case = LinkedCaseSerializer(allow_null=True, help_text="Null unless the library surely has it.")
    is_by_name = serializers.BooleanField(help_text="That case does not itself print the citation.")
    warning = WarningSerializer(allow_null=True, help_text="The gravest against that case.")
    references = LinkedReferenceSerializer(many=True)

    def to_representation(self, instance: ListedAuthority) -> dict[str, Any]:
        absolute = self.context["request"].build_absolute_uri
        references = [
            {**asdict(reference), "url": (url := instance.url_of(reference)) and absolute(url)}
            for reference in instance.authority.references
        ]
        own = {name: getattr(instance, name) for name in ("position", "case", "is_by_name", "warning")}
        return super().to_representation({**asdict(instance.authority), **own, "references": references})  # type: ignore[arg-type]


class AuthorityTableSerializer(serializers.Serializer[Any]):
    results = LinkedAuthoritySerializer(many=True)


class CitingPassageSerializer(serializers.Serializer[Any]):
    paragraph = serializers.IntegerField()
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    text = serializers.CharField()
    cited_start = serializers.IntegerField(help_text="Of the citation, or of the sentence of the treatment.")
    cited_end = serializers.IntegerField()
    opinion = serializers.ChoiceField([kind.value for kind in OpinionKind], allow_null=True)
    is_footnote = serializers.BooleanField()


class CitingCaseSerializer(serializers.Serializer[CitingCase]):
    case = LinkedCaseSerializer()
    treatment = serializers.ChoiceField(_TREATMENTS, allow_null=True)
    in_part = serializers.BooleanField()
    count = serializers.IntegerField(help_text="How often it refers to the case.")
    is_only_in_separate_opinion = serializers.BooleanField(help_text="In a dissent or a concurrence.")
    passages = CitingPassageSerializer(many=True, help_text="The first three, with any treatment's first.")
    warning = WarningSerializer(allow_null=True, help_text="The gravest against the citing case itself.")


class CitedBySerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    learned_citations = serializers.ListField(
        child=serializers.CharField(),
        help_text="Those that citing opinions give, and the case does not print.",
    )
    next = serializers.URLField(allow_null=True)
    results = CitingCaseSerializer(many=True)


class PageNumberSerializer(serializers.Serializer[None]):
    page = serializers.IntegerField(default=1, min_value=1, max_value=1_000_000)


class PinQuerySerializer(serializers.Serializer[None]):
    pin = serializers.CharField(max_length=20, help_text="Such as `351`, `¶ 12` or `*4`.")
    citation = serializers.CharField(max_length=100, help_text="The report whose pages it counts.")


class PinSerializer(serializers.Serializer[Any]):
    place = DataclassSerializer[PinnedPlace](
        dataclass=PinnedPlace, allow_null=True, help_text="Null where the file does not show that number."
    )


class LackingCaseSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(allow_null=True)
    citation = serializers.CharField()
    court = serializers.CharField(allow_null=True)
    year = serializers.IntegerField(allow_null=True)
    cited_by = serializers.IntegerField(help_text="How many of the team's opinions cite it.")


class LackingQuerySerializer(serializers.Serializer[None]):
    limit = serializers.IntegerField(default=100, min_value=1, max_value=500)


class LackingListSerializer(serializers.Serializer[Any]):
    results = LackingCaseSerializer(many=True)


class DisputeStepSerializer(serializers.Serializer[Any]):
    case = LinkedCaseSerializer()
    ground = serializers.ChoiceField(
        [ground.value for ground in Ground], allow_null=True, help_text="What joins it."
    )
    reviewed_by = serializers.UUIDField(
        source="reviewed_by.pk", allow_null=True, help_text="The appeal from it."
    )
    history = serializers.CharField(allow_null=True, help_text="What that appeal did, as in `aff'd`.")


class DisputeSerializer(serializers.Serializer[Any]):
    decisions = DisputeStepSerializer(many=True, help_text="The earliest first, with the case itself.")
    possible = LinkedCaseSerializer(many=True, help_text="They may have its parties, or were parted from it.")


class JoinSerializer(StrictSerializer):
    other = serializers.UUIDField(help_text="Another decision in the dispute.")
