"""How many cases a search finds, and how many it would find with each further choice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from heapq import nlargest
from itertools import chain
from typing import Any, NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, TextField, Value
from django.db.models.functions import Cast, Concat

from cases.index import court_labels, labels
from cases.index.standings import counsel_for
from cases.models import NonParty
from cases.models.parties import Capacity, PartyResult
from cases.names.roles import role_words
from cases.search.filters import Filters
from cases.search.finding import MOST_READ, Found
from cases.search.form import OUTCOMES, SIDES
from cases.search.matching import needs_reading
from nlp.analysis import Side
from nlp.lexicon.roles import role_of

_MOST_COUNTED = 1000  # so that a page is as quick in a large library as in a small one
_MOST_NAMES = 8
_COLUMNS = ("court", "court_id", "court_state", "judges", "counsel", "outcome", "date")
_STANDING = Concat(
    *("case_side", Value(" "), "case_result", Value(" "), Cast("uncertain", TextField()), Value(" "), "role"),
    output_field=TextField(),
)
_IDS = (Cast("case", TextField()), Cast("identity", TextField()))  # text is quicker to load than a UUID
_LAWYER = Concat("side", Value(" "), "name", output_field=TextField())

_Row = tuple[Any, ...]  # a case's columns, then the standings of its parties that meet the filters


class _Sample(NamedTuple):
    rows: list[_Row]
    is_complete: bool
    parties: dict[str, int]


class _PartyChoices(NamedTuple):
    """Those that would find one case."""

    sides: set[str]
    results: set[str]
    roles: set[str]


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
    parties: dict[str, int]  # by id, the cases counted for each party that a typed name covers


def count(found: Found, filters: Filters, *, everything: bool = False) -> Counts:
    """One query. Reading the cases and counting here is quicker than eight groupings in Postgres."""
    # Choosing a lawyer may ask that they act for the party, and then only such lawyers are counted.
    relation = filters.counsel_relation if filters.concerns_a_party or filters.counsel_for else ""
    read = _by_party if filters.party or filters.party_id else _by_case
    rows, is_complete, covered = read(found, None if everything else most_counted(found), bool(relation))
    *courts, judges, counsel, outcomes, dates, parties = zip(*rows, strict=True) if rows else [()] * 8
    choices = [_party_choices(*standings) for standings in parties]
    if relation:
        counsel = tuple(_lawyers(*case, relation) for case in zip(counsel, parties, strict=True))
    years = Counter(f"{day.year:04}" for day in dates if day)
    # Once a side is chosen, the other's cases are no longer there to be counted.
    sides = [side for side in SIDES if filters.side in ("", side) or side == Side.BOTH]
    return Counts(
        total=len(rows),
        is_complete=is_complete,
        side=_among(sides, Counter(side for case in choices for side in case.sides)),
        role=_commonest([case.roles for case in choices], role_keywords, _MOST_NAMES, filters.role),
        result=_among(PartyResult.values, Counter(result for case in choices for result in case.results)),
        court=_courts(Counter(map(court_labels.CaseCourt, *courts)), filters.court),
        judge=commonest("judge", judges, chosen=filters.judge),
        counsel=commonest("counsel", counsel, chosen=filters.counsel),
        outcome=_among(OUTCOMES, Counter(outcomes)),
        year=_among(sorted(years, reverse=True), years),
        parties=covered,
    )


def most_counted(found: Found) -> int:
    queries = filter(None, (found.search.sought, found.search.asked.query))
    return MOST_READ if any(map(needs_reading, queries)) else _MOST_COUNTED


def commonest(
    kind: labels.Kind, names_by_case: Iterable[Iterable[str]], limit: int = _MOST_NAMES, chosen: str = ""
) -> list[Choice]:
    if kind != "judge":
        return _commonest(list(names_by_case), partial(labels.keywords, kind), limit, chosen)
    # A judge's full name also finds the surname alone, in cases that the chosen name may have left out.
    benches = [set(bench) for bench in names_by_case]
    found_by = labels.judge_finder(set[str]().union(*benches))
    choices = []
    for choice in _commonest(benches, partial(labels.keywords, kind), limit, chosen):
        shorter = labels.shorter_names(choice.value)
        if labels.judge_finder(shorter)(chosen) == shorter:
            matched = found_by(choice.value)
            choices.append(Choice(choice.value, len(benches) - sum(map(matched.isdisjoint, benches))))
    return sorted(choices, key=lambda choice: (-choice.count, choice.value))


@lru_cache(maxsize=1000)
def role_keywords(role: str) -> frozenset[str]:
    return frozenset(role_words(role))


def _by_case(found: Found, most: int | None, with_sides: bool) -> _Sample:
    """Up to `most` cases, and whether those are all."""
    own = found.parties.rows.filter(case=OuterRef("pk")).order_by()
    standings = ArraySubquery(own.values_list(_STANDING))
    cases = found.cases.prefetch_related(None).order_by().values_list(*_columns("", with_sides), standings)
    rows = list(cases[: most and most + 1])
    return _Sample(rows[:most], most is None or len(rows) <= most, {})


def _by_party(found: Found, most: int | None, with_sides: bool) -> _Sample:
    """The same, starting from a name's own rows, which costs no more in a large library than in a small."""
    limit = most and most + most // 10 + 1  # a few cases have two parties of the name
    parties = found.parties.rows.filter(case__in=found.before_party_filters).order_by()
    rows = list(parties.values_list(*_IDS, _STANDING, *_columns("case__", with_sides))[:limit])
    cases: dict[str, _Row] = {}
    for case_id, _, standing, *record in rows:
        cases.setdefault(case_id, (*record, []))[-1].append(standing)
    covered = Counter(party_id for _, party_id in dict.fromkeys(row[:2] for row in rows) if party_id)
    is_complete = most is None or (len(rows) != limit and len(cases) <= most)
    return _Sample(list(cases.values())[:most], is_complete, dict(covered.most_common()))


def _columns(path: str, with_sides: bool) -> list[Any]:
    """`with_sides` puts each lawyer's side before the name."""
    lawyers = NonParty.objects.filter(case=OuterRef(f"{path}pk"), capacity=Capacity.COUNSEL)
    counsel = ArraySubquery(lawyers.values_list(_LAWYER)) if with_sides else f"{path}counsel"
    return [counsel if name == "counsel" else path + name for name in _COLUMNS]


def _lawyers(with_sides: list[str], standings: list[str], relation: str) -> list[str]:
    """Those who are what `relation` says to one of the parties."""
    parties = [(side, uncertain == "true") for side, _, uncertain, *_ in map(str.split, standings)]
    lawyers = (lawyer.split(" ", 1) for lawyer in with_sides)
    return [name for side, name in lawyers if any(counsel_for(side, *one) == relation for one in parties)]


@lru_cache(maxsize=2000)
def _party_choices(*standings: str) -> _PartyChoices:
    found = _PartyChoices(set(), set(), set())
    for standing in standings:
        side, result, _, role = standing.split(" ", 3)
        found.sides.update(SIDES if side == Side.BOTH else [side])
        found.results.add(result)
        found.roles.update(_role_names(role))
    return found


@lru_cache(maxsize=1000)
def _role_names(printed: str) -> set[str]:
    """A printed "DEFENDANTS, APPELLANTS" is offered as Defendant, as Appellant and as Defendant-Appellant."""
    words = role_words(printed)
    known = [word.capitalize() for word in words if role_of(word)]
    return {*known, "-".join(known) if len(known) == len(words) else printed} - {""}


def _courts(cases: Counter[court_labels.CaseCourt], chosen: str) -> list[Choice]:
    """One choice for each court, however its cases spell it. As with names, each must narrow the last."""
    spellings: defaultdict[object, Counter[court_labels.CaseCourt]] = defaultdict(Counter)
    narrowed = labels.keywords("court", chosen)
    for court, number in cases.items():
        name = court_labels.offered_name(court)
        if (wanted := labels.keywords("court", name)) and narrowed <= court_labels.implied_by(name):
            spellings[court.id or wanted][court] = number
    choices = set()
    for group in nlargest(_MOST_NAMES, spellings.values(), key=Counter.total):
        offered = map(court_labels.offered_name, group)
        name = min(offered, key=lambda name: (name.isupper(), -len(name), name))
        wanted = labels.keywords("court", name)
        choices.add(Choice(name, sum(n for court, n in cases.items() if wanted <= court_labels.held(court))))
    return sorted((one for one in choices if one.count), key=lambda one: (-one.count, one.value))


def _among(values: Iterable[str], counts: Counter[str]) -> list[Choice]:
    return [Choice(value, counts[value]) for value in values if counts[value]]


def _commonest(
    names_by_case: Sequence[Iterable[str]], keywords: Callable[[str], frozenset[str]], limit: int, chosen: str
) -> list[Choice]:
    """Each count is of what the name finds as a filter, so that of Orwin takes in Jane Orwin.

    A choice replaces the one before, so only names that narrow that one can be counted.
    """
    printed, narrowed = Counter(chain.from_iterable(names_by_case)), keywords(chosen)
    keys = {name: key for name in printed if (key := keywords(name)) and narrowed <= key}
    sizes: dict[frozenset[str], int] = {}
    for name, key in keys.items():
        sizes[key] = sizes.get(key, 0) + printed[name]
    choices = []
    for key in nlargest(limit, sizes, key=sizes.__getitem__):
        matched = {name for name, fuller in keys.items() if key <= fuller}
        shown = min(matched, key=lambda name: (len(keys[name]), name.isupper(), -printed[name], name))
        choices.append(Choice(shown, len(names_by_case) - sum(map(matched.isdisjoint, names_by_case))))
    return sorted(choices, key=lambda choice: (-choice.count, choice.value))
