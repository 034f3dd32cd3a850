"""What a library can be searched by. `form` reads it from a query string, and `finding` applies it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from uuid import UUID

from cases.index.standings import CounselFor

UNSEARCHED = "unsearched"


class Sort(StrEnum):
    RELEVANCE = "relevance"
    ADDED = "added"
    NEWEST = "newest"
    OLDEST = "oldest"


@dataclass(frozen=True, slots=True)
class Filters:
    about: str = ""
    party: str = ""
    party_id: UUID | None = None
    side: str = ""
    role: str = ""
    result: str = ""
    spelling: str = ""
    both_sides: bool | None = None
    uncertain: bool | None = None
    opponent_id: UUID | None = None
    q: str = ""
    cites: UUID | None = None
    authority: str = ""
    matter: UUID | None = None
    court: str = ""
    judge: str = ""
    author: str = ""
    person_id: UUID | None = None
    stance: str = ""
    wrote: bool | None = None
    person_result: str = ""
    printed_as: str = ""
    firm_id: UUID | None = None
    with_person_id: UUID | None = None
    counsel: str = ""
    counsel_for: str = ""
    outcome: str = ""
    date_from: date | None = None
    date_to: date | None = None
    dated: bool | None = None
    status: str = ""
    needs_review: bool | None = None
    gap: str = ""
    external_id: str = ""
    sort: Sort = Sort.ADDED

    @property
    def concerns_a_party(self) -> bool:
        named = self.party or self.party_id or self.spelling
        standing = self.side or self.role or self.result or (self.both_sides, self.uncertain) != (None, None)
        by_counsel = (self.counsel or self.person_id) and self.counsel_for
        return bool(named or standing or self.opponent_id or by_counsel)

    @property
    def counsel_relation(self) -> str:
        """What the lawyer must be to the party. With no party named, the party is the lawyer's client."""
        return self.counsel_for or ("" if self.party or self.party_id else CounselFor.OWN)
