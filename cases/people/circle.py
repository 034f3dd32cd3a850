"""Whom a judge, a lawyer or a firm meets most often, and what their cases cite most."""

from dataclasses import dataclass, field
from datetime import date

from django.db.models import QuerySet

from cases.figures import company
from cases.figures.company import LISTED, Companion
from cases.index import person_lookup, standings
from cases.index.standings import CounselFor
from cases.models import Appearance, Party, Person
from cases.models.people import PersonKind
from cases.people.authorities import CitedAuthority, authorities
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


def circle(person: Person) -> Circle:
    team, own = person.team, person_lookup.appearances(person)
    filters: dict[str, object] = {"person_id": person.identity}
    if since := _since(person):
        own, filters = own.filter(date__gte=since), {**filters, "date_from": since}
    cases = own.values("case")
    others = Appearance.objects.filter(case__in=cases).exclude(sighting__in=person.sightings)
    parties = Party.objects.filter(case__in=cases)

    def met(kind: PersonKind) -> list[Companion]:
        sightings = company.sightings(
            others.filter(kind=kind), limit=None if kind is PersonKind.JUDGE else LISTED
        )
        return company.people(team, sightings, filters, "with_person_id")

    if person.is_judge:
        before = company.parties(team, parties, filters, "party_id")
        written = own.filter(stance=Stance.COURT, wrote=True)
        cited = authorities(written, {**filters, "stance": Stance.COURT, "wrote": "true"})
        return Circle(
            since, cited, met(PersonKind.JUDGE), met(PersonKind.LAWYER), met(PersonKind.FIRM), before
        )

    def related(relation: CounselFor) -> list[Companion]:
        rows = standings.of_each_party(parties).filter(standings.with_person(own, relation))
        return company.parties(team, rows, {**filters, "counsel_for": relation}, "party_id")

    lawyers, firms = _colleagues(person, own, others, filters)
    clients, opponents = related(CounselFor.OWN), related(CounselFor.OPPOSING)
    cited = authorities(own, filters)
    return Circle(since, cited, met(PersonKind.JUDGE), lawyers, firms, clients=clients, opponents=opponents)


def _colleagues(
    person: Person, own: QuerySet[Appearance], others: QuerySet[Appearance], filters: dict[str, object]
) -> tuple[list[Companion], list[Companion]]:
    """A firm's lawyers, and a lawyer's firms."""
    if person.kind == PersonKind.LAWYER:
        firms = company.sightings(own.exclude(firm=None), "firm", LISTED)
        return [], company.people(person.team, firms, filters, "firm_id")
    lawyers = company.sightings(others.filter(firm=person.identity), limit=LISTED)
    return company.people(person.team, lawyers, {**filters, "firm_id": person.identity}, "person_id"), []


def _since(person: Person) -> date | None:
    if person.cases <= MOST_CASES:
        return None
    days = (
        person_lookup.appearances(person).exclude(date=None).order_by("-date").values_list("date", flat=True)
    )
    return next(iter(days[MOST_CASES - 1 : MOST_CASES]), None)
