"""A case as one decision in a dispute: its court, its numbers and its parties, ready to be compared."""

import datetime
from dataclasses import dataclass
from uuid import UUID

from cases import names
from cases.models import Case, Citable
from cases.names import identifiers, titles
from nlp.lexicon.court_names import read_court_name
from nlp.lexicon.court_ranks import Forum, forum, forum_below
from nlp.lexicon.people import GENERATIONS


@dataclass(frozen=True, slots=True)
class Proceeding:
    """Where a decision was made, as its own front page or that of the appeal from it says."""

    court: str | None
    forum: Forum
    dockets: frozenset[str]
    judges: frozenset[str]  # surnames

    def has_court_of(self, other: "Proceeding") -> bool | None:
        """None where the names do not tell. A state's trial courts share an id, but not a county."""
        own, theirs = read_court_name(self.court or ""), read_court_name(other.court or "")
        if own.seats and theirs.seats and not self.forum.is_federal and own.seats.isdisjoint(theirs.seats):
            return False
        if self.forum.id and self.forum.id == other.forum.id:
            return True
        if self.forum.is_listed and other.forum.is_listed:
            return False
        is_shortened = (
            own.places and theirs.places and (own.words <= theirs.words or theirs.words <= own.words)
        )
        return True if is_shortened or (own.words and own.spelled == theirs.spelled) else None


@dataclass(frozen=True, slots=True, eq=False)
class Decision:
    citable: Citable
    own: Proceeding
    below: Proceeding

    @classmethod
    def of(cls, citable: Citable) -> "Decision":
        case = citable.case
        court = forum(case.court, case.court_id, case.court_state)
        return cls(
            citable,
            _proceeding(case.court, court, case.docket, case.judges),
            _proceeding(
                citable.below_court,
                forum_below(citable.below_court, court),
                citable.below_docket,
                [citable.below_judge or ""],
            ),
        )

    @property
    def id(self) -> UUID:
        return self.citable.pk

    @property
    def case(self) -> Case:
        return self.citable.case

    @property
    def place(self) -> tuple[datetime.date, int, str]:
        """In its chain. One without a date comes first, as a trial order most often is."""
        return self.case.date or datetime.date.min, self.own.forum.rank or 0, self.case.sha256

    @property
    def litigants(self) -> list[titles.Litigant]:
        """Each party by its whole name, or by what the title gives of it."""
        named = [party for name in self.citable.parties if (party := titles.litigant(name)).words]
        return named or list(titles.sides(self.case.title))

    def years_after(self, other: "Decision") -> float | None:
        own, theirs = self.case.date, other.case.date
        return (own - theirs).days / 365 if own and theirs else None


def _proceeding(court: str | None, known: Forum, docket: str | None, judges: list[str]) -> Proceeding:
    surnames = (
        [word for word in names.parse(judge).full_words if word not in GENERATIONS] for judge in judges
    )
    return Proceeding(
        court,
        known,
        frozenset(identifiers.docket_keys(docket)),
        frozenset(words[-1] for words in surnames if words),
    )
