"""Whom a judge, a lawyer or a firm meets most often, and what their cases cite most."""

from dataclasses import dataclass, field
from datetime import date

from django.db.models import QuerySet

from cases.figures import company
from cases.figures.company import Companion
from cases.index import person_lookup, standings
from cases.index.standings import CounselFor
from cases.models import Appearance, Party, Person
from cases.models.people import PersonKind
from cases.people.authorities import CitedAuthority, authorities
from cases.people.overview import PersonOverview, latest_first
from nlp.people.line_up import Stance

MOST_CASES = 2000  # so that the page is as quick for a hundred thousand


@dataclass(frozen=True, slots=True)
class Circle:
    """A list that is not for this kind of person is empty."""

    since: date | None  # where the cases are too many, the lists count only those from this day on
    authorities: list[CitedAuthority]
    judges: list[Companion]
    lawyers: list[Companion] = field(default_factory=list)
    firms: list[Companion] = field(default_factory=list)
    parties: list[Companion] = field(default_factory=list)
    clients: list[Companion] = field(default_factory=list)
    opponents: list[Companion] = field(default_factory=list)


def circle(person: Person, overview: PersonOverview) -> Circle:
    team, own = person.team_id, person_lookup.appearances(person)
    filters: dict[str, object] = {"person_id": person.identity}
    if since := _since(person, overview):
        own, filters = own.filter(date__gte=since), {**filters, "date_from": since}
    cases = own.values("case")
    others = Appearance.objects.filter(case__in=cases).exclude(sighting__in=person.sightings)
    parties = Party.objects.filter(case__in=cases)

    met = company.sightings_by_kind(others if person.is_judge else others.filter(kind=PersonKind.JUDGE))

    def listed(kind: PersonKind) -> list[Companion]:
        """A judge has many sightings, so only counsel's can be cut short before they are added up."""
        sightings = met[kind] if kind is PersonKind.JUDGE else company.leading(met[kind])
        return company.people(team, sightings, filters, "with_person_id")

    if person.is_judge:
        before = company.parties(team, company.identities(parties), filters, "party_id")
        written = own.filter(stance=Stance.COURT, wrote=True)
        cited = authorities(written, {**filters, "stance": Stance.COURT, "wrote": "true"})
        return Circle(
            since, cited, listed(PersonKind.JUDGE), listed(PersonKind.LAWYER), listed(PersonKind.FIRM), before
        )

    def related(relation: CounselFor) -> list[Companion]:
        rows = standings.of_each_party(parties).filter(standings.with_person(own, relation))
        return company.parties(
            team, company.identities(rows), {**filters, "counsel_for": relation}, "party_id"
        )

    lawyers, firms = _colleagues(person, own, others, filters)
    clients, opponents = related(CounselFor.OWN), related(CounselFor.OPPOSING)
    cited = authorities(own, filters)
    return Circle(
        since, cited, listed(PersonKind.JUDGE), lawyers, firms, clients=clients, opponents=opponents
    )


def _colleagues(
    person: Person, own: QuerySet[Appearance], others: QuerySet[Appearance], filters: dict[str, object]
) -> tuple[list[Companion], list[Companion]]:
    """A firm's lawyers, and a lawyer's firms."""
    if person.kind == PersonKind.LAWYER:
        firms = company.sightings(own.exclude(firm=None), "firm")
        return [], company.people(person.team_id, firms, filters, "firm_id")
    lawyers = company.sightings(others.filter(firm=person.identity))
    return company.people(person.team_id, lawyers, {**filters, "firm_id": person.identity}, "person_id"), []


def _since(person: Person, overview: PersonOverview) -> date | None:
    last = latest_first(person, overview)[MOST_CASES - 1 : MOST_CASES] if person.cases > MOST_CASES else []
    return last[0].date if last else None
