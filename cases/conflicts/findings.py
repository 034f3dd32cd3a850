"""What a conflict check reports."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from cases.conflicts.coverage import Coverage
from cases.conflicts.excerpts import Excerpt
from cases.models import Case

AS_PARTY, IN_TEXT = "party", "text"


@dataclass(frozen=True, slots=True)
class ConflictHit:
    case: Case
    matched: str  # the stretch of the entry that found it
    name: str
    capacity: str  # AS_PARTY, a `Capacity`, or IN_TEXT
    side: str | None = None
    role: str | None = None
    party_id: UUID | None = None
    note: str | None = None  # what tells the party from a namesake
    uncertain: bool = False
    result: str | None = None  # how the party fared
    evidence: str | None = None
    excerpt: Excerpt | None = None


@dataclass(frozen=True, slots=True)
class ConflictHits:
    count: int
    listed: list[ConflictHit]
    deleted: int = 0  # in a saved check, those that were listed until their case was deleted for good

    @property
    def unlisted(self) -> int:
        return self.count - len(self.listed) - self.deleted


@dataclass(frozen=True, slots=True)
class Finding:
    name: str
    matches: ConflictHits
    near: ConflictHits
    mentions: ConflictHits
    in_text: ConflictHits

    @property
    def kinds(self) -> dict[str, ConflictHits]:
        return {
            "As a party": self.matches,
            "Parties with a near spelling": self.near,
            "Named, but not as a party": self.mentions,
            "Elsewhere in the text": self.in_text,
        }

    @property
    def matched(self) -> list[str]:
        return list(dict.fromkeys(hit.matched for hits in self.kinds.values() for hit in hits.listed))

    @property
    def has_hits(self) -> bool:
        return any(hits.count for hits in self.kinds.values())


@dataclass(frozen=True, slots=True)
class Report:
    checked_at: datetime
    checked_by: str
    coverage: Coverage
    findings: list[Finding]
