"""Finds the cases that meet a search's filters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from accounts.models import Team
from cases.index import labels, party_lookup
from cases.index.citations.lookup import lead_links_from, links_to
from cases.models import PENDING, Case, Matter, Party, Person
from cases.models.cases import DATE_OR_EARLIEST, DATE_OR_LATEST
from cases.publishing import INDEX_VERSION
from cases.scope import cases_answering_to, team_cases, team_matters
from cases.search.filters import UNSEARCHED, Filters, Sort
from cases.search.matching import matching
from cases.search.parties import FoundParties, find_parties
from cases.search.people import find_people
from cases.search.search import Search

LISTED_PARTIES = party_lookup.with_notes(Party.objects.defer("terms", "aliases", "roles", "reason"))
ORDERINGS = {
    Sort.RELEVANCE: ("-created_at", "id"),  # of those that ranking cannot tell apart
    Sort.ADDED: ("-created_at", "id"),
    Sort.NEWEST: ("-decided", "id"),
    Sort.OLDEST: ("decided", "id"),
}

MOST_READ = 250  # cases that are counted, where the text of each must be read
_FETCHED_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Found:
    cases: QuerySet[Case]  # in order, unless that is by relevance
    before_party_filters: QuerySet[Case]  # those that meet the other filters
    parties: FoundParties
    cited: Case | None  # the case that `cites` names
    matter: Matter | None
    people: dict[str, Person | None]  # those whom `person_id` and the like name
    search: Search
    to_rank: QuerySet[Case] | None  # by relevance: those that meet every filter but the question

    @property
    def named(self) -> dict[str, object]:
        """By the filter that has its id."""
        parties = {"party_id": self.parties.profile, "opponent_id": self.parties.opponent}
        return {**parties, "cites": self.cited, "matter": self.matter, **self.people}

    def between(self, start: int, stop: int) -> list[Case]:
        if self.to_rank is None:
            return list(self.cases[start:stop])
        return self._fetched(islice(self.search.ranking.in_order(self.to_rank), start, stop))

    def __iter__(self) -> Iterator[Case]:
        if self.to_rank is None:
            yield from self.cases.iterator(chunk_size=_FETCHED_AT_ONCE)
            return
        ids = self.search.ranking.in_order(self.to_rank)
        while batch := list(islice(ids, _FETCHED_AT_ONCE)):
            yield from self._fetched(batch)

    def _fetched(self, ids: Iterable[UUID]) -> list[Case]:
        wanted = list(ids)
        found = _listed(team_cases(self.search.team)).in_bulk(wanted)
        return [found[pk] for pk in wanted if pk in found]


def find_cases(team: Team, filters: Filters) -> QuerySet[Case]:
    return find(team, filters).cases


def find(team: Team, filters: Filters, *within: Q, listed: int | None = None) -> Found:
    """A caller that lists only the first few says how many. Those, and enough to count, are then found."""
    people = find_people(team, filters)
    parties = find_parties(team, filters, people.of_parties)
    cases = team_cases(team).filter(*within, people.of_cases, **_conditions(filters))
    cited = (
        cases_answering_to(team, filters.cites).only("title", "filename").first() if filters.cites else None
    )
    if filters.cites:
        cases = cases.filter(pk__in=links_to([cited.pk] if cited else []).values("case"))
    matter = team_matters(team).filter(pk=filters.matter).first() if filters.matter else None
    if filters.authority:
        links = lead_links_from(team_cases(team)).filter(form__citations__contains=[filters.authority])
        cases = cases.filter(pk__in=links.values("case"))
    if filters.sort in (Sort.NEWEST, Sort.OLDEST):
        cases = cases.annotate(decided=DATE_OR_EARLIEST if filters.sort == Sort.NEWEST else DATE_OR_LATEST)
    cases = cases.order_by(*ORDERINGS[filters.sort])
    search = Search(team, filters)
    answering = search.ranking.answering() if search.asked.question else Q()
    if search.asked.query:
        # The filters on a party come later, and might leave none of the first few.
        first = None if listed is None or filters.concerns_a_party else listed + MOST_READ + 1
        order = search.ranking.by_first_pass if first and filters.sort == Sort.RELEVANCE else list
        cases = cases.filter(matching(search.asked.query, cases.filter(answering), first, order))
    before_party_filters = cases.filter(answering)
    cases = cases.filter(parties.of_cases)
    to_rank = cases if filters.sort == Sort.RELEVANCE else None
    return Found(
        cases=_listed(cases.filter(answering)),
        before_party_filters=before_party_filters,
        parties=parties,
        cited=cited,
        matter=matter,
        people=people.named,
        search=search,
        to_rank=to_rank,
    )


def _listed(cases: QuerySet[Case]) -> QuerySet[Case]:
    return cases.defer("analysis", "labels").prefetch_related(Prefetch("parties", LISTED_PARTIES))


def _conditions(filters: Filters) -> dict[str, object]:
    typed = {kind: getattr(filters, kind) for kind in labels.KINDS if kind != "judge"}
    conditions = {
        "labels__contains": [
            term for kind, name in typed.items() if name for term in labels.query_terms(kind, name)
        ],
        "outcome": filters.outcome,
        "saved_in__matter": filters.matter,
        "date__gte": filters.date_from,
        "date__lte": filters.date_to,
        "status__in": PENDING if filters.status == "pending" else filters.status.split(),
        "date__isnull": None if filters.dated is None else not filters.dated,
        "gaps__kind": None if filters.gap == UNSEARCHED else filters.gap,
        "index_version__lt": INDEX_VERSION if filters.gap == UNSEARCHED else None,
        "needs_review": filters.needs_review,
        "external_ids__contains": [filters.external_id] if filters.external_id else None,
    }
    return {lookup: value for lookup, value in conditions.items() if value or value is False}
