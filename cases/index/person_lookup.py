"""Finds a team's judges, lawyers and firms by a typed name or by id, and the rows of their cases."""

from datetime import date
from uuid import UUID

from django.db.models import F, Prefetch, Q, QuerySet

from accounts.models import Team
from cases.index import labels, suggestions
from cases.index.conditions import fits_pattern
from cases.index.party_lookup import LARGE_CASE_FIELDS
from cases.models import Appearance, Case, Person
from cases.models.people import PersonKind
from cases.names import nearness, term_kinds, terms
from nlp.people.judge_names import judge_name

_NEAR_WEIGHED, _NEAR_OFFERED = 30, 8


def people(team: Team) -> QuerySet[Person]:
    """The order is written so that no index has it, or Postgres might walk that in search of a few."""
    return Person.objects.filter(team=team).defer("terms").order_by(-F("cases"), "name", "identity")


def person(team: Team, identity: UUID) -> Person | None:
    """The one that has this id, or had it before an earlier case or a fuller name arrived."""
    return next(iter(people(team).filter(sightings__contains=[identity]).order_by()), None)


def directory(team: Team, typed: str = "", kind: str = "", case: UUID | None = None) -> QuerySet[Person]:
    found = people(team).filter(_named(typed) if typed else Q(), Q(kind=kind) if kind else Q())
    if case:
        rows = Appearance.objects.filter(team=team, case=case)
        found = found.filter(sightings__overlap=list(rows.values_list("sighting", flat=True)))
    return found if typed or case else found.order_by("-cases", "name", "identity")


def near(team: Team, typed: str, kind: str = "") -> list[Person]:
    """Near spellings, and names that start this way. `directory` finds none of them."""
    if not typed:
        return []
    pattern = (*nearness.near(typed), *terms.completing(typed))
    found = directory(team, kind=kind).filter(fits_pattern(pattern, by_index=True)).exclude(_named(typed))
    return sorted(found[:_NEAR_WEIGHED], key=lambda one: -nearness.likeness(typed, one.spellings))[
        :_NEAR_OFFERED
    ]


def lookalikes(one: Person) -> list[Person]:
    """Others who may be this one. For a judge, those of the same court come first."""
    others = people(one.team).filter(kind=one.kind).exclude(pk=one.pk)
    found = list(
        others.filter(_named(one.name) | fits_pattern(nearness.near(one.name), by_index=True))[:_NEAR_WEIGHED]
    )
    namesakes = others.filter(family=one.family) if one.is_judge else []
    same_surname = [
        other
        for other in found
        if one.is_judge and judge_name(other.name).surname == judge_name(one.name).surname
    ]
    return list(dict.fromkeys([*namesakes, *same_surname, *suggestions.most_alike(one, found)]))[
        :_NEAR_OFFERED
    ]


def appearances(one: Person | None) -> QuerySet[Appearance]:
    if one is None:
        return Appearance.objects.none()
    return Appearance.objects.filter(team=one.team_id, sighting__in=one.sightings)


def between(one: Person, first: date, last: date) -> QuerySet[Appearance]:
    """The latest first. The cases are fetched apart, so that the rows are sorted from their index alone."""
    within = Q(date__range=(first, last)) | (Q(date=None) if first == date.min else Q())
    rows = appearances(one).filter(within).only("case", "stance", "wrote", "result", "date")
    cases = Prefetch("case", Case.objects.defer(*LARGE_CASE_FIELDS))
    return rows.prefetch_related(cases).order_by(F("date").desc(nulls_last=True), "case_id")


def _named(typed: str) -> Q:
    """A judge's full name also finds the surname alone."""
    surname = terms.way(term_kinds.whole_name(judge_name(typed).surname))
    by_surname = Q(kind=PersonKind.JUDGE) & fits_pattern((surname,), by_index=True)
    return fits_pattern(terms.matching(labels.without_titles(typed)), by_index=True) | by_surname
