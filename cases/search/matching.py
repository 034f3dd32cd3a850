"""Turns terms and connectors into a filter for cases."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import and_, or_
from uuid import UUID

from django.db.models import Case as Choice
from django.db.models import Q, QuerySet, When
from django.db.models.expressions import RawSQL

from cases.index import full_text
from cases.index.places import Places
from cases.models import Case
from cases.search import proximity
from cases.search.query import AllOf, AnyOf, Near, Query, Term, Without, parts

_Order = Callable[[Iterable[UUID]], list[UUID]]

_READ_AT_ONCE = 200  # cases
_FEW = 1500  # cases. Fetching so many is quicker than trying a library's in turn, as far as its last
_FEW_TO_READ = 200  # the same, where the text of each is read


def matching(query: Query, cases: QuerySet[Case], first: int | None = None, order: _Order = list) -> Q:
    """It is right for those cases. The fewer they are, the less is read to find words near each other.

    With `first`, it need pass only so many: the first that match, once `order` has rearranged the cases.
    """
    needed = _needed(query)
    is_rare = needed and full_text.count_holding(needed) <= (_FEW_TO_READ if _reads_text(query) else _FEW)
    narrowing = full_text.holding(needed) if is_rare else Q()
    cases = cases.filter(narrowing)
    if not (near := _read_last(query)):
        return narrowing & in_turn(_condition(query, cases))
    if others := tuple(part for part in _all_of(query) if part is not near):
        cases = cases.filter(in_turn(_condition(AllOf(others), cases.filter(in_turn(_possible(near))))))
    return among_in_turn(list(islice(_with_words_near(near, cases, order), first)))


def among(ids: Iterable[UUID | str]) -> Q:
    """As `pk__in`, which takes long to build for thousands of ids."""
    return Q(pk__in=RawSQL("SELECT unnest(%s::uuid[])", [f"{{{','.join(map(str, ids))}}}"]))


def among_in_turn(ids: Collection[UUID | str]) -> Q:
    return among(ids) if len(ids) <= _FEW else in_turn(among(ids))


def needs_reading(query: Query) -> bool:
    """Whether each further case that is found costs a reading."""
    return _reads_text(query) or _read_last(query) is not None


def in_turn(condition: Q) -> Q:
    """For a list in order. As a join it would fetch every case of a common word, to sort them."""
    return Q(Choice(When(condition, then=True), default=False))


def _reads_text(query: Query) -> bool:
    """Whether the filter reads the text of each case that it is asked about."""
    if isinstance(query, Term):
        return full_text.needs_reading(query.phrase)
    return not isinstance(query, Near) and any(map(_reads_text, parts(query)))


def _read_last(query: Query) -> Near | None:
    """Words that must be near each other, if the rest of the search is cheaper to try first."""
    nears = (part for part in _all_of(query) if isinstance(part, Near))
    return None if _reads_text(query) else next(nears, None)


def _all_of(query: Query) -> list[Query]:
    return [one for part in query.parts for one in _all_of(part)] if isinstance(query, AllOf) else [query]


def _condition(query: Query, cases: QuerySet[Case]) -> Q:
    match query:
        case Term(phrase):
            return full_text.containing([phrase])
        case Without(part):  # nobody knows yet what a case that is not analysed leaves out
            return Q(analysis__isnull=False) & ~_condition(part, cases)
        case Near():
            return among(_with_words_near(query, cases))
        case AnyOf():
            return reduce(or_, (_condition(part, cases) for part in query.parts), Q(pk__in=[]))
    phrases = [part.phrase for part in query.parts if isinstance(part, Term)]
    narrowed = cases.filter(in_turn(_possible(query)))
    others = (_condition(part, narrowed) for part in query.parts if not isinstance(part, Term))
    return reduce(and_, others, full_text.containing(phrases) if phrases else Q())


def _needed(query: Query) -> list[str]:
    """Choices of terms that every matching case meets."""
    if isinstance(query, Term):
        return full_text.choices(query.phrase)
    return [one for part in parts(query) for one in _needed(part)] if isinstance(query, AllOf | Near) else []


def _possible(query: Query) -> Q:
    """What the index alone can tell. It passes every case that matches, and some others."""
    match query:
        case Term(phrase):
            return full_text.holding(full_text.choices(phrase))
        case AllOf() | Near():
            return reduce(and_, map(_possible, parts(query)))
        case AnyOf():
            return reduce(or_, map(_possible, query.parts), Q(pk__in=[]))
    return Q(analysis__isnull=False)


def _with_words_near(near: Near, cases: QuerySet[Case], order: _Order = list) -> Iterator[UUID]:
    candidates = order(cases.filter(in_turn(_possible(near))).values_list("pk", flat=True))
    words = set(proximity.words_read([near]))
    for start in range(0, len(candidates), _READ_AT_ONCE):
        batch = candidates[start : start + _READ_AT_ONCE]
        yield from (batch[number] for number in proximity.cases_with(near, Places.read(batch, words)))
