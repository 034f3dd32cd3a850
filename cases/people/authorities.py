"""The cases that a judge cites most, or that the court cites most in counsel's cases."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from cases.figures.tables import query
from cases.index.citations import ranks
from cases.index.citations.lookup import lead_links_from
from cases.models import Appearance
from cases.names import identifiers

_LISTED = 15


@dataclass(frozen=True, slots=True)
class CitedAuthority:
    title: str | None
    citation: str
    year: int | None
    case_id: UUID | None  # the library's, if it has the case
    cases: int
    query: str


def authorities(rows: QuerySet[Appearance], filters: Mapping[str, object]) -> list[CitedAuthority]:
    """In the lead opinions of these cases. Each is counted anew by the rule of the library's filter."""
    links = lead_links_from(rows.values("case"))
    # A citation without a page, as "576 U.S. ___" is, does not say which case it means.
    leading = {
        one.citation: one
        for one in ranks.most_cited(links, _LISTED)
        if identifiers.citation_key(one.citation)
    }
    counts = {
        f"n{at}": Count("case", distinct=True, filter=Q(form__citations__contains=[citation]))
        for at, citation in enumerate(leading)
    }
    counted = links.filter(form__citations__overlap=list(leading)).aggregate(**counts) if leading else {}
    found = [
        CitedAuthority(
            one.title,
            citation,
            one.year,
            one.case.pk if one.case else None,
            counted[f"n{at}"],
            query(filters, authority=citation),
        )
        for at, (citation, one) in enumerate(leading.items())
    ]
    return sorted(found, key=lambda one: (-one.cases, one.title or "", one.citation))
