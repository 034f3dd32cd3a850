from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import member
from cases.index import person_lookup
from cases.parties.api import numbered_page, party_or_404
from cases.people import serializers as shapes
from cases.people.circle import circle
from cases.people.overview import overview
from cases.people.with_party import with_party
from legalsite.api.base import StrictAPIView
from legalsite.api.schema import errors


class PeopleView(StrictAPIView):
    parameters = ("name", "kind", "case", "page")

    @extend_schema(
        operation_id="people_list",
        parameters=[shapes.PeopleQuerySerializer],
        responses={200: shapes.PersonPageSerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        """The judges, lawyers and firms that bear the name, or all of them. Most cases come first."""
        team, given = member(request).team, self.given(shapes.PeopleQuerySerializer)
        name, kind = given["name"], given.get("kind", "")
        page = numbered_page(
            request, person_lookup.directory(team, name, kind, given.get("case")), given["page"]
        )
        return self.answer(
            shapes.PersonPageSerializer, {**page, "near": person_lookup.near(team, name, kind)}
        )


class PersonView(StrictAPIView):
    parameters = ("party_id",)

    @extend_schema(
        parameters=[shapes.PersonQuerySerializer],
        responses={200: shapes.PersonDetailSerializer, **errors(400, 404)},
    )
    def get(self, request: Request, person_id: UUID) -> Response:
        """What the cases of a judge, a lawyer or a firm add up to. Each number of cases has a `query`, and
        `/cases/?` with that lists them. An earlier id still gives the person, with the present one."""
        party_id = self.given(shapes.PersonQuerySerializer).get("party_id")
        if not (person := person_lookup.person(member(request).team, person_id)):
            raise NotFound("There is no such judge, lawyer or firm.")
        summed = overview(person)
        vars(person).update(
            with_party=with_party(person, party_or_404(request, party_id)) if party_id else None,
            overview=summed,
            circle=circle(person, summed),
            lookalikes=person_lookup.lookalikes(person),
        )
        return self.answer(shapes.PersonDetailSerializer, person)
