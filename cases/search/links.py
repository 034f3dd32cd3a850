"""The links of the library page that change a search: each is the present query with one difference."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from django import forms

from cases.index import labels
from cases.search.counts import Counts, role_keywords
from cases.search.filters import Filters, Sort
from cases.search.form import OUTCOMES, SIDES, SORTS, FilterForm
from cases.search.offers import Offer

_MOST_YEARS = 10  # more are shown as decades


@dataclass(frozen=True, slots=True)
class FilterLink:
    text: str
    query: str
    is_chosen: bool = False
    count: str = ""


@dataclass(frozen=True, slots=True)
class Chip:
    """A filter in force. Its query leaves it out."""

    name: str
    label: str
    text: str
    query: str


def query(form: FilterForm, **changes: str) -> str:
    return urlencode({name: value for name, value in (form.typed | changes).items() if value})


def marking(filters: Filters) -> str:
    """What a case's page needs, to mark what the search found."""
    return urlencode({name: typed for name, typed in (("about", filters.about), ("q", filters.q)) if typed})


def chips(form: FilterForm, named: Mapping[str, object]) -> list[Chip]:
    """Even of a filter that was refused, so that it can be removed. `named` has what each id stands for."""
    shown = []
    for name, field in form.fields.items():
        value = form.typed[name]
        if value and (name != "sort" or name in form.errors):
            if isinstance(field, forms.UUIDField):
                text = str(named.get(name) or "not in this library")
            else:
                text = dict(getattr(field, "choices", ())).get(value, value)
            shown.append(Chip(name, str(field.label), text, query(form, **{name: ""})))
    return shown


def to_parties(form: FilterForm, offers: list[Offer]) -> list[tuple[Offer, FilterLink]]:
    """Each puts one party in the place of the typed name."""
    return [
        (
            one,
            FilterLink(one.name, query(form, party="", party_id=str(one.id)), count=_figure(one.count, one)),
        )
        for one in offers
    ]


def sorts(form: FilterForm) -> list[FilterLink]:
    filters = form.filters()
    return [
        FilterLink(text, query(form, sort="" if sort == form.usual_sort else sort), sort == filters.sort)
        for sort, text in SORTS.items()
        if sort != Sort.RELEVANCE or filters.about or filters.q
    ]


def facets(form: FilterForm, counts: Counts) -> dict[str, list[FilterLink]]:
    """Choosing what is chosen already lets go of it, so that link has no figure."""
    filters = form.filters()

    def links(
        name: str, text: Callable[[str], str] = str, key: Callable[[str], object] = str
    ) -> list[FilterLink]:
        found = []
        for choice in getattr(counts, name):
            is_chosen = key(choice.value) == key(getattr(filters, name))
            changed = query(form, **{name: "" if is_chosen else choice.value})
            figure = "" if is_chosen else _figure(choice.count, counts)
            found.append(FilterLink(text(choice.value), changed, is_chosen, figure))
        return found

    # Nearly every case has a winner and a party on each side, so those say nothing until a party is named.
    of_party = filters.concerns_a_party or filters.counsel
    return {
        "side": links("side", SIDES.__getitem__) if of_party else [],
        "role": links("role", key=role_keywords),
        "result": links("result", str.capitalize) if of_party else [],
        "outcome": links("outcome", OUTCOMES.__getitem__),
        "date": _periods(form, counts),
        **{kind: links(kind, key=partial(labels.keywords, kind)) for kind in labels.KINDS},
    }


def _periods(form: FilterForm, counts: Counts) -> list[FilterLink]:
    """Each stays within the dates already given, so that it finds as many cases as it says."""
    filters = form.filters()
    length = 10 if len(counts.year) > _MOST_YEARS else 1
    periods: Counter[int] = Counter()
    for year in counts.year:
        periods[int(year.value) // length * length] += year.count
    found = []
    for first, cases in periods.items():
        bounds = {"date_from": f"{max(first, 1):04}", "date_to": f"{first + length - 1:04}"}
        is_chosen = all(form.data.get(name) == year for name, year in bounds.items())
        if filters.date_from and filters.date_from.year >= first:
            del bounds["date_from"]
        if filters.date_to and filters.date_to.year < first + length:
            del bounds["date_to"]
        changed = query(form, date_from="", date_to="") if is_chosen else query(form, **bounds)
        figure = "" if is_chosen else _figure(cases, counts)
        found.append(FilterLink(f"{first}s" if length > 1 else str(first), changed, is_chosen, figure))
    return found


def _figure(cases: int, counts: Counts | Offer) -> str:
    return f"{cases:,}" if counts.is_complete else f"{cases:,}+"
