"""Reads the links. Each function takes cases that its caller has found through `cases.scope`."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from cases.index.citations import terms
from cases.models import Case, Citable, CitationLink
from cases.names import identifiers

# An opinion may print its own citation, as in a running head.
_IS_OWN = Exists(Citable.objects.filter(case=OuterRef("case"), first_copy=OuterRef("form__cited")))


def links_to(cases: Collection[UUID] | QuerySet[Case]) -> QuerySet[CitationLink]:
    """Each has the id of the case that it cites as `target`. Every copy of a decision has the same links."""
    links = CitationLink.objects.annotate(target=F("form__cited__copies__case")).filter(target__in=cases)
    # Those few are quickly told, which spares a look-up for each of thousands of other citing cases.
    copies = Citable.objects.filter(first_copy__copies__case__in=cases).values("case")
    return links.filter(~Q(case__in=copies) | ~_IS_OWN)


def links_from(cases: Collection[UUID] | QuerySet[Case]) -> QuerySet[CitationLink]:
    """`form.cited` is the library's case, or None where it has none."""
    return CitationLink.objects.filter(~_IS_OWN, case__in=cases)


def lead_links_from(cases: QuerySet[Any]) -> QuerySet[CitationLink]:
    """Without what only a dissent or a concurrence cites."""
    return links_from(cases).filter(lead_count__gt=0)


def cited_by_counts(cases: Collection[UUID] | QuerySet[Case]) -> dict[UUID, int]:
    """A case that nothing cites is left out."""
    by_target = links_to(cases).values_list("target")  # type: ignore[misc]
    return dict(by_target.annotate(Count("case", distinct=True)))


def learned_citations(case: Case) -> list[str]:
    """The official report first."""
    first_copy = Citable.objects.filter(case__copies__case=case).first()
    own = Citable.objects.filter(case=case).values_list("printed", flat=True).first() or []
    return [one for one in first_copy.citations if one not in own] if first_copy else []


def cited_as(team_id: int, citation: str) -> list[UUID]:
    """The cases that print this citation as their own, or have learned it."""
    key = identifiers.citation_key(citation)
    near = Citable.objects.filter(team=team_id, watched__overlap=[*terms.of_citations(team_id, [citation])])
    return [one.pk for one in near if key in identifiers.citation_keys(one.citations)]
