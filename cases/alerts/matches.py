"""How a case matches a watch."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from pydantic import TypeAdapter

from cases.conflicts.excerpts import Excerpt


class MatchKind(StrEnum):
    """The best comes first. A name has one of the first four, which are the conflict check's."""

    PARTY = "party"
    NEAR = "near"
    MENTION = "mention"
    TEXT = "text"
    PERSON = "person"
    CITATION = "citation"
    FILTERS = "filters"


@dataclass(frozen=True, slots=True)
class Match:
    """Alerts store it, so a new field needs a default."""

    kind: MatchKind
    name: str  # the entry of a list of names, the words searched for, or else `words`
    words: str  # as the opinion has them
    side: str | None = None  # a party's own, or that of a lawyer's client
    role: str | None = None  # a party's printed role, or the part that anyone else had
    result: str | None = None  # how a party or its lawyer fared
    uncertain: bool = False  # of the side
    treatment: str | None = None  # of the case that it cites
    excerpt: Excerpt | None = None


MATCHES = TypeAdapter(list[Match])
CaseMatches = dict[UUID, list[Match]]  # by case
