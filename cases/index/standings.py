"""A party's part in one case. Its page counts by these rules, and the library filters by the same."""

from collections.abc import Callable

from django.db import models
from django.db.models import Case, Count, Exists, F, Max, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce

from cases.index import labels
from cases.models import Appearance, Party
from cases.models.parties import PartyResult
from cases.models.people import UNKNOWN
from nlp.analysis import Side

_SAME_PARTY = Party.objects.filter(case=OuterRef("case"), identity=OuterRef("identity")).order_by()


class CounselFor(models.TextChoices):
    OWN = "own", "On its side"
    OPPOSING = "opposing", "Opposing it"
    OTHER = "other", "On neither side, or unknown"


def of_each_name(rows: QuerySet[Party]) -> QuerySet[Party]:
    """Adds `case_side` and `case_result`, as the row has them."""
    return rows.annotate(case_side=F("side"), case_result=F("result"))


def of_each_party(rows: QuerySet[Party]) -> QuerySet[Party]:
    """The same, where a party that a case names twice has one side and one result in it."""
    on_both = Exists(_SAME_PARTY.exclude(side=OuterRef("side")))
    known = _SAME_PARTY.exclude(result=PartyResult.UNKNOWN).values("case")
    result = known.alias(results=Count("result", distinct=True)).annotate(
        one=Case(When(results=1, then=Max("result")), default=Value("mixed"), output_field=models.TextField())
    )
    return rows.annotate(
        case_side=Case(When(on_both, then=Value("both")), default="side", output_field=models.TextField()),
        case_result=Coalesce(Subquery(result.values("one")), "result"),
    )


def facing(others: QuerySet[Party]) -> Q:
    """For the rows that have one of the others as an opponent."""
    across = others.filter(case=OuterRef("case"), camp__isnull=False).exclude(camp=OuterRef("camp"))
    return Q(Exists(across), camp__isnull=False)


def counsel_for(lawyers_side: str | None, side: str, is_uncertain: bool) -> CounselFor:
    """What a lawyer is to a party on that side."""
    if is_uncertain or not lawyers_side or Side.BOTH in (lawyers_side, side):
        return CounselFor.OTHER
    return CounselFor.OWN if lawyers_side == side else CounselFor.OPPOSING


def with_counsel(typed: str, relation: str) -> Q:
    """For the rows to which a lawyer of that name is what `relation` says. They need `case_side`."""
    return _related(relation, lambda side: Q(case__labels__contains=labels.counsel_query_terms(typed, side)))


def with_person(rows: QuerySet[Appearance], relation: str) -> Q:
    """The same, for the lawyer or the firm whose rows these are."""
    return _related(
        relation, lambda side: Q(case__in=rows.filter(stance=str(side or UNKNOWN)).values("case"))
    )


def _related(relation: str, acts_for: Callable[[Side | None], Q]) -> Q:
    ways = [Q(pk__in=[])]
    for lawyers_side in (None, *Side):
        sides = [side.value for side in Side if counsel_for(lawyers_side, side, False) == relation]
        if_sure = Q(uncertain=False, case_side__in=sides)
        fits = if_sure | Q(uncertain=True) if relation == CounselFor.OTHER else if_sure
        ways.append(fits & acts_for(lawyers_side))
    return Q(*ways, _connector=Q.OR)
