"""The date of a decision. Old reports often give only its year, or its year and month."""

import datetime
from dataclasses import dataclass

from nlp.lexicon.months import CITED_MONTHS, MONTHS


@dataclass(frozen=True, slots=True)
class DecisionDate:
    year: int
    month: int | None = None
    day: int | None = None

    @classmethod
    def of(cls, iso: str) -> "DecisionDate":
        """Takes "2024-06-14", "1819-12" or "1819"."""
        return cls(*map(int, iso.split("-")))

    @property
    def first_day(self) -> datetime.date:
        """What it is sorted and filtered by."""
        return datetime.date(self.year, self.month or 1, self.day or 1)

    def written(self, *, is_short: bool = False) -> str:
        """As in "14 June 2024", or "14 Jun 2024"."""
        month = self.month and MONTHS[self.month - 1][: 3 if is_short else None]
        return " ".join(str(part) for part in (self.day, month, self.year) if part)

    def cited(self) -> str:
        """As in "Sept. 14, 2024"."""
        parts = (self.month and CITED_MONTHS[self.month - 1], self.day and f"{self.day},", self.year)
        return " ".join(str(part) for part in parts if part)

    def in_figures(self) -> str:
        """As in "14/6/2024"."""
        return "/".join(str(part) for part in (self.day, self.month, self.year) if part)
