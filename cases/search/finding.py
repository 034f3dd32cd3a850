"""Finds the cases that meet a search's filters."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, Exists, Func, OuterRef, Prefetch, Q, QuerySet, Subquery, Value
from django.db.models.expressions import BaseExpression

from accounts.models import Team
from cases.index import labels, party_lookup, standings
from cases.index.citations.lookup import lead_links_from, links_to
from cases.index.conditions import fits_pattern
from cases.models import PENDING, Case, Matter, Party, Person, Profile
from cases.models.cases import DATE_OR_EARLIEST, DATE_OR_LATEST
from cases.models.people import GROUPS
from cases.names import terms
from cases.names.roles import role_words
from cases.publishing import INDEX_VERSION
from cases.scope import cases_answering_to, team_cases, team_matters
from cases.search.filters import UNSEARCHED, Filters, Sort
from cases.search.matching import in_turn, matching
from cases.search.people import find_people
from cases.search.search import Search
from nlp.analysis import Side

LISTED_PARTIES = party_lookup.with_notes(Party.objects.defer("terms", "aliases", "roles", "reason"))
ORDERINGS = {
    Sort.RELEVANCE: ("-created_at", "id"),  # of those that ranking cannot tell apart
    Sort.ADDED: ("-created_at", "id"),
    Sort.NEWEST: ("-decided", "id"),
    Sort.OLDEST: ("decided", "id"),
}

_FEW_PARTIES = 3000  # up to here, fetching all their cases is the quicker way
EVERYWHERE = 8000  # cases of one party. From here, trying each case of the library soon fills a page
MOST_READ = 250  # cases that are counted, where the text of each must be read
_FETCHED_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Found:
    cases: QuerySet[Case]  # in order, unless that is by relevance
    before_party_filters: QuerySet[Case]  # those that meet the other filters
    parties: QuerySet[Party]  # those that meet the filters on a party, in any of the team's cases
    with_standing: Callable[[QuerySet[Party]], QuerySet[Party]]  # applies those filters, but for the name
    profile: Profile | None  # the party that `party_id` names
    opponent: Profile | None  # and `opponent_id`
    cited: Case | None  # the case that `cites` names
    matter: Matter | None
    people: dict[str, Person | None]  # those whom `person_id` and the like name
    search: Search
    to_rank: QuerySet[Case] | None  # by relevance: those that meet every filter but the question

    @property
    def named(self) -> dict[str, object]:
        """By the filter that has its id."""
        parties = {"party_id": self.profile, "opponent_id": self.opponent}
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
    profile = party_lookup.profile(team, filters.party_id) if filters.party_id else None
    opponent = party_lookup.profile(team, filters.opponent_id) if filters.opponent_id else None
    people = find_people(team, filters)
    with_standing = partial(_with_standing, filters, opponent, people.of_parties)
    parties = with_standing(_named(team, filters, profile))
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
    if filters.concerns_a_party:
        if _is_everywhere(team, filters, profile) and _are_many(parties):
            cases = cases.filter(_having_in_turn(parties))
        else:
            by_index = with_standing(_named(team, filters, profile, by_index=True))
            cases = cases.filter(_having(parties.order_by(), by_index))
    to_rank = cases if filters.sort == Sort.RELEVANCE else None
    return Found(
        cases=_listed(cases.filter(answering)),
        before_party_filters=before_party_filters,
        parties=parties,
        with_standing=with_standing,
        profile=profile,
        opponent=opponent,
        cited=cited,
        matter=matter,
        people=people.named,
        search=search,
        to_rank=to_rank,
    )


def _listed(cases: QuerySet[Case]) -> QuerySet[Case]:
    return cases.defer("analysis", "labels").prefetch_related(Prefetch("parties", LISTED_PARTIES))


def _having(parties: QuerySet[Party], by_index: QuerySet[Party]) -> BaseExpression:
    """Postgres cannot tell a rare name from a common one. Taking it for common, it would try every case.
    `by_index` is the same parties, asked for in the way that counts them quickest."""
    if _are_many(by_index):
        return Exists(parties.filter(case=OuterRef("pk")))
    theirs = ArraySubquery(by_index.order_by().values("case"))
    return Func("pk", theirs, template="%(expressions)s)", arg_joiner=" = ANY(", output_field=BooleanField())


def _having_in_turn(parties: QuerySet[Party]) -> BaseExpression:
    """Postgres expects few rows to pass a filter on the side, so given a join it would fetch them all."""
    return Subquery(parties.filter(case=OuterRef("pk")).order_by().values(has=Value(True))[:1])


def _are_many(parties: QuerySet[Party]) -> bool:
    return parties.order_by().values("pk")[_FEW_PARTIES:].exists()


def _is_everywhere(team: Team, filters: Filters, profile: Profile | None) -> bool:
    if filters.party_id or not filters.party:
        return profile is not None and profile.cases > EVERYWHERE
    return (
        party_lookup.profiles(team)
        .filter(fits_pattern(terms.matching(filters.party)), cases__gt=EVERYWHERE)
        .exists()
    )


def _named(
    team: Team, filters: Filters, profile: Profile | None, *, by_index: bool = False
) -> QuerySet[Party]:
    parties = Party.objects.filter(team=team)
    if filters.party:
        parties = party_lookup.named(team, filters.party, by_index=by_index)
    if not filters.party_id:
        return standings.of_each_name(parties)
    return standings.of_each_party(parties.filter(identity=profile.identity) if profile else parties.none())


def _with_standing(
    filters: Filters, opponent: Profile | None, by_counsel: Q, parties: QuerySet[Party]
) -> QuerySet[Party]:
    """Side, role, result and the rest must hold for one and the same party."""
    nobody, on_both = Q(pk__in=[]), Q(case_side=Side.BOTH.value)
    conditions = [by_counsel]
    if filters.side:
        conditions.append(Q(case_side__in=[filters.side, Side.BOTH.value]))
    if filters.role:
        words = role_words(filters.role)
        has_role = Q(roles__contains=words) if words else nobody
        # A role's index lists half the library, which takes longer to read than a name's own rows.
        conditions.append(in_turn(has_role) if words and (filters.party or filters.party_id) else has_role)
    if filters.result:
        conditions.append(Q(case_result__in=GROUPS.get(filters.result, [filters.result])))
    if filters.spelling:
        conditions.append(Q(name=filters.spelling))
    if filters.both_sides is not None:
        conditions.append(on_both if filters.both_sides else ~on_both)
    if filters.uncertain is not None:
        conditions.append(Q(uncertain=filters.uncertain))
    if filters.opponent_id:
        conditions.append(
            standings.facing(Party.objects.filter(identity=opponent.identity)) if opponent else nobody
        )
    if filters.counsel and filters.counsel_relation:
        conditions.append(standings.with_counsel(filters.counsel, filters.counsel_relation))
    return parties.filter(*conditions)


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
