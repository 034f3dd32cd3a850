"""Someone's cases, the latest first, as a list that a `Paginator` can cut a page from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True, slots=True)
class LatestFirst(Generic[Row]):
    """Knowing how many rows each year has, it sorts only the years that a page is from."""

    by_year: Mapping[int, int]  # with the undated under 0
    between: Callable[[date, date], QuerySet[Row]]  # in order. The undated count as of `date.min`

    def __len__(self) -> int:
        return sum(self.by_year.values())

    def __getitem__(self, wanted: slice) -> list[Row]:
        years, skipped, passed = [], 0, 0
        for year, rows in sorted(self.by_year.items(), reverse=True):
            if passed + rows <= wanted.start:
                skipped += rows
            elif passed < wanted.stop:
                years.append(year)
            passed += rows
        if not years:
            return []
        first = date(years[-1], 1, 1) if years[-1] else date.min
        last = date(years[0], 12, 31) if years[0] else date.min
        return list(self.between(first, last)[wanted.start - skipped : wanted.stop - skipped])
