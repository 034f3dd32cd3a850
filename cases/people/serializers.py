from typing import Any

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from cases.models import Person
from cases.models.people import PersonKind
from cases.parties.serializers import PartyPageQuerySerializer
from cases.people.circle import Circle
from cases.people.overview import PersonOverview
from cases.people.with_party import WithParty


class PeopleQuerySerializer(PartyPageQuerySerializer):
    kind = serializers.ChoiceField(PersonKind.choices, required=False)
    case = serializers.UUIDField(required=False, help_text="Only those who sat or acted in this case.")


class PersonQuerySerializer(serializers.Serializer[None]):
    party_id = serializers.UUIDField(required=False, help_text="Adds that party's results as `with_party`.")


class PersonSerializer(serializers.ModelSerializer[Person]):
    id = serializers.UUIDField(source="identity")
    url = serializers.HyperlinkedIdentityField(
        "person-page", lookup_field="identity", lookup_url_kwarg="person_id", help_text="Its page."
    )

    class Meta:
        model = Person
        fields: tuple[str, ...] = ("id", "url", "kind", "name", "note", "cases", "is_ambiguous")


class PersonPageSerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    results = PersonSerializer(many=True)
    near = PersonSerializer(many=True, help_text="Near spellings and longer names, which it does not find.")


class PersonDetailSerializer(PersonSerializer):
    overview = DataclassSerializer[PersonOverview](dataclass=PersonOverview)
    circle = DataclassSerializer[Circle](dataclass=Circle)
    with_party = DataclassSerializer[WithParty](dataclass=WithParty, allow_null=True)
    lookalikes = PersonSerializer(many=True, help_text="Others who may be this one.")

    class Meta(PersonSerializer.Meta):
        fields = (*PersonSerializer.Meta.fields, "overview", "circle", "with_party", "lookalikes")
