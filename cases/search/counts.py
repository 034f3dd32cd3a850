"""How many cases a search finds, and how many it would find with each further choice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, TextField, Value
from django.db.models.functions import Concat

from cases.models.parties import Result
from cases.parties.roles import role_words
from cases.search import labels
from cases.search.filters import OUTCOMES, SIDES, Filters, Found
from nlp.analysis import Side
from nlp.annotation.roles import role_of

MOST_COUNTED = 1000  # so that a page is as quick in a large library as in a small one
_MOST_NAMES = 8

Bearers = Mapping[str, list[int]]  # for each name, the numbers of the cases that bear it


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    count: int


@dataclass(frozen=True, slots=True)
class Counts:
    """Unless `is_complete`, more cases match than were counted, and each figure means "at least"."""

    total: int
    is_complete: bool
    side: list[Choice]
    role: list[Choice]
    result: list[Choice]
    court: list[Choice]
    judge: list[Choice]
    counsel: list[Choice]
    outcome: list[Choice]
    year: list[Choice]


def count(found: Found, filters: Filters, *, everything: bool = False) -> Counts:
    """One query. Reading the cases and counting here is quicker than seven groupings in Postgres."""
    standing = Concat("side", Value(" "), "result", Value(" "), "role", output_field=TextField())
    standings = ArraySubquery(found.parties.filter(case=OuterRef("pk")).order_by().values_list(standing))
    cases = found.cases.prefetch_related(None)
    columns = cases.values_list("court", "judges", "counsel", "outcome", "date", standings)
    rows = list(columns.order_by() if everything else columns[: MOST_COUNTED + 1])
    is_complete = everything or len(rows) <= MOST_COUNTED
    if not is_complete:
        rows.pop()
    courts, judges, counsel, outcomes, dates, parties = zip(*rows, strict=True) if rows else [()] * 6
    sides, results, roles = _of_parties(_bearers(parties))
    years = Counter(f"{day.year:04}" for day in dates if day)
    return Counts(
        total=len(rows),
        is_complete=is_complete,
        side=_among(SIDES, {side: len(set(numbers)) for side, numbers in sides.items()}, filters.side),
        role=_commonest(roles, role_keywords, _MOST_NAMES, filters.role),
        result=_among(Result.values, {name: len(set(numbers)) for name, numbers in results.items()}),
        court=commonest("court", ([court] if court else [] for court in courts), chosen=filters.court),
        judge=commonest("judge", judges, chosen=filters.judge),
        counsel=commonest("counsel", counsel, chosen=filters.counsel),
        outcome=_among(OUTCOMES, Counter(outcomes)),
        year=_among(sorted(years, reverse=True), years),
    )


def commonest(
    kind: labels.Kind, names_by_case: Iterable[Iterable[str]], limit: int = _MOST_NAMES, chosen: str = ""
) -> list[Choice]:
    return _commonest(_bearers(names_by_case), partial(labels.keywords, kind), limit, chosen)


def _bearers(names_by_case: Iterable[Iterable[str]]) -> Bearers:
    bearers = defaultdict(list)
    for number, names in enumerate(names_by_case):
        for name in names:
            bearers[name].append(number)
    return bearers


def _of_parties(standings: Bearers) -> tuple[Bearers, Bearers, Bearers]:
    sides, results, roles = (defaultdict[str, list[int]](list) for _ in range(3))
    for standing, numbers in standings.items():
        side, result, role = standing.split(" ", 2)
        for matched in SIDES if side == Side.BOTH else [side]:
            sides[matched] += numbers
        results[result] += numbers
        for name in _role_names(role):
            roles[name] += numbers
    return sides, results, roles


def _role_names(printed: str) -> set[str]:
    """A printed "DEFENDANTS, APPELLANTS" is offered as Defendant, as Appellant and as Defendant-Appellant."""
    words = role_words(printed)
    known = [word.capitalize() for word in words if role_of(word)]
    return {*known, "-".join(known) if len(known) == len(words) else printed} - {""}


@lru_cache(maxsize=1000)
def role_keywords(role: str) -> frozenset[str]:
    return frozenset(role_words(role))


def _among(values: Iterable[str], counts: Mapping[str, int], chosen: str = "") -> list[Choice]:
    """Once a side is chosen, the other's cases are no longer there to be counted."""
    offered = [chosen, Side.BOTH.value] if chosen else values
    return [Choice(value, counts[value]) for value in dict.fromkeys(offered) if counts.get(value)]


def _commonest(
    bearers: Bearers, keywords: Callable[[str], frozenset[str]], limit: int, chosen: str
) -> list[Choice]:
    """Each count is of what the name finds as a filter, so that of Orwin takes in Jane Orwin.

    A choice replaces the one before, so only names that narrow that one can be counted.
    """
    spellings = defaultdict(list)
    narrowed = keywords(chosen)
    for name in bearers:
        if (key := keywords(name)) and narrowed <= key:
            spellings[key].append(name)
    sizes = {key: sum(len(bearers[name]) for name in names) for key, names in spellings.items()}
    choices = []
    for key in sorted(sizes, key=sizes.__getitem__, reverse=True)[:limit]:
        fuller = (name for other, names in spellings.items() if key <= other for name in names)
        shown = min(spellings[key], key=lambda name: (name.isupper(), -len(bearers[name]), name))
        choices.append(Choice(shown, len({number for name in fuller for number in bearers[name]})))
    return sorted(choices, key=lambda choice: (-choice.count, choice.value))
