"""What a watch follows: read from what a user sends, and put back into words."""

from collections.abc import Mapping
from uuid import UUID

from cases.models import Watch
from cases.search import links
from cases.search.form import FilterForm
from legalsite.api.base import refuse_unknown
from legalsite.errors import RefusedError

LONGEST_TITLE = 120
_NAMES_IN_TITLE = 2


def read_filters(given: Mapping[str, str]) -> dict[str, str]:
    """The same search always gives the same answer, whatever its order or its blank filters."""
    form = FilterForm(given)
    refuse_unknown("filter", given, form.fields)
    if not form.is_valid():
        raise RefusedError(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    filters = {
        name: str(value) if isinstance(value, UUID) else typed
        for name, value in form.cleaned_data.items()
        if name != "sort" and (typed := given.get(name, "").strip())
    }
    if "matter" in filters:
        raise RefusedError("matter: A new case is in no matter, so this watch would never match.")
    if not filters:
        raise RefusedError("There is no filter to watch. Give at least one.")
    return filters


def title(watch: Watch) -> str:
    return watch.title or in_words(watch)


def in_words(watch: Watch) -> str:
    if watch.filters:
        return " · ".join(f"{chip.label}: {chip.text}" for chip in chips(watch))
    others = len(watch.names) - _NAMES_IN_TITLE
    return "; ".join(watch.names[:_NAMES_IN_TITLE]) + f" and {others:,} more" * (others > 0)


def chips(watch: Watch) -> list[links.Chip]:
    return links.chips(FilterForm(watch.filters), watch.subjects)


def is_readable(watch: Watch) -> bool:
    return not watch.filters or FilterForm(watch.filters).is_valid()
