"""Finds the case that a user wants to join to a dispute."""

import re
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import Team
from cases.index import party_lookup
from cases.index.citations import lookup
from cases.index.disputes import marks
from cases.models import Case, Citable
from cases.models.cases import DATE_OR_EARLIEST
from cases.names import titles
from cases.scope import team_cases

_ID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")


def cases_matching(team: Team, typed: str) -> QuerySet[Case]:
    """By its name, a party's name, its docket number, its citation or the address of its page."""
    by_parties = (Q(pk__in=party_lookup.named(team, name).values("case")) for name in titles.halves(typed))
    by_docket = Citable.objects.filter(dispute_terms__overlap=[*marks.docket_terms(team.pk, typed)])
    ids = [
        *map(UUID, _ID.findall(typed)),
        *lookup.cited_as(team.pk, typed),
        *by_docket.values_list("pk", flat=True),
    ]
    found = team_cases(team).filter(Q(*by_parties) | Q(pk__in=ids), citable__isnull=False)
    return found.defer("analysis", "labels").order_by(DATE_OR_EARLIEST.desc(), "id")
