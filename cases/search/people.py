"""The filters on judges by name, and on one judge, lawyer or firm by id."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Q

from accounts.models import Team
from cases.index import labels, person_lookup, standings
from cases.models import Appearance, Person
from cases.models.people import GROUPS
from cases.search.filters import Filters

_IDS = ("person_id", "firm_id", "with_person_id")


@dataclass(frozen=True, slots=True)
class FoundPeople:
    named: dict[str, Person | None]  # by the filter that has the id
    of_cases: Q
    of_parties: Q  # for rows with `case_side`


def find_people(team: Team, filters: Filters) -> FoundPeople:
    """Stance, result and the rest must hold for one and the same person."""
    named = {name: person_lookup.person(team, id) for name in _IDS if (id := getattr(filters, name))}
    firm = named.get("firm_id")
    conditions = {
        "stance__in": filters.stance and GROUPS.get(filters.stance, [filters.stance]),
        "wrote": filters.wrote,
        "result__in": filters.person_result and GROUPS.get(filters.person_result, [filters.person_result]),
        "name": filters.printed_as,
        "firm__in": filters.firm_id and (firm.sightings if firm else []),
    }
    given = {lookup: value for lookup, value in conditions.items() if value not in (None, "")}
    rows = (
        person_lookup.appearances(named["person_id"])
        if filters.person_id
        else Appearance.objects.filter(team=team)
    )
    rows = rows.filter(**given)
    of_cases = _judged_by(filters.judge, int) & _judged_by(filters.author, labels.as_author)
    if filters.person_id or given:
        of_cases &= Q(pk__in=rows.values("case"))
    if filters.with_person_id:
        of_cases &= Q(pk__in=person_lookup.appearances(named["with_person_id"]).values("case"))
    is_related = filters.person_id and filters.counsel_for
    return FoundPeople(
        named, of_cases, standings.with_person(rows, filters.counsel_for) if is_related else Q()
    )


def _judged_by(typed: str, marked: Callable[[int], int]) -> Q:
    if not typed:
        return Q()
    by_words = Q(labels__contains=list(map(marked, labels.query_terms("judge", typed))))
    shorter = [marked(labels.judge_term(name)) for name in sorted(labels.shorter_names(typed))]
    return by_words | Q(labels__overlap=shorter) if shorter else by_words
