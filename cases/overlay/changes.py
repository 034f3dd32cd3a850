"""What a correction is, as it is stored.

Every later version must read these, so a field or an `action` is never renamed, and a new field needs a
default. They point at names and quoted words, because a new analysis renumbers entities and moves offsets.
Each says what is so, not what to do to the models' answer, which newer models may give differently.
"""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import Discriminator, TypeAdapter
from typing_extensions import TypedDict

from nlp.analysis import Counsel, EntityKind, Outcome, Side, Treatment


@dataclass(frozen=True, slots=True)
class Quote:
    """Words of the opinion. They are the `nth` of `among` places that have them beside either context."""

    before: str
    words: str
    after: str
    nth: int = 0
    among: int = 1


@dataclass(frozen=True, slots=True)
class EntityReference:
    """An entity as the models named it, so that undoing a renaming or a merger strands nothing."""

    name: str
    printed_name: str | None = None
    mention: Quote | None = None
    unlike: tuple[str, ...] = ()  # other entities that could be taken for it
    added_as: int | None = None  # the `id` of the `PartyAdded` that made it


@dataclass(frozen=True, slots=True)
class Placing:
    who: EntityReference
    side: Side
    by_correction: bool = False  # it was a party only through an earlier correction, and goes with that


class Facts(TypedDict, total=False):
    """Fields of `Analysis`."""

    title: str | None
    court: str | None
    date: str | None
    docket: str | None
    citation: str | None
    outcome: Outcome | None
    winner: Side | None
    judges: tuple[str, ...]
    author: str | None
    counsel: tuple[Counsel, ...]


@dataclass(frozen=True, slots=True)
class SideSet:
    who: EntityReference
    side: Side
    action: Literal["set_side"] = "set_side"


@dataclass(frozen=True, slots=True)
class SidesSwapped:
    placings: tuple[Placing, ...]  # where the swap left each party
    action: Literal["swap_sides"] = "swap_sides"


@dataclass(frozen=True, slots=True)
class RoleSet:
    who: EntityReference
    role: str | None
    action: Literal["set_role"] = "set_role"


@dataclass(frozen=True, slots=True)
class EntityRenamed:
    who: EntityReference
    name: str
    action: Literal["rename"] = "rename"


@dataclass(frozen=True, slots=True)
class EntitiesMerged:
    who: EntityReference
    into: EntityReference
    action: Literal["merge"] = "merge"


@dataclass(frozen=True, slots=True)
class PartyAdded:
    id: int  # what it is called by in the API, whether or not the models find it
    name: str
    kind: EntityKind
    side: Side
    role: str | None = None
    is_kind_chosen: bool = False  # by the lawyer, so that it prevails over the models'
    action: Literal["add_party"] = "add_party"


@dataclass(frozen=True, slots=True)
class PartyRemoved:
    who: EntityReference
    action: Literal["remove_party"] = "remove_party"


@dataclass(frozen=True, slots=True)
class MentionRecoloured:
    quote: Quote
    who: EntityReference | None
    everywhere: bool = False  # wherever the opinion has the same words
    action: Literal["recolour"] = "recolour"


@dataclass(frozen=True, slots=True)
class RecordSet:
    facts: Facts
    action: Literal["set_record"] = "set_record"
    with_upload: bool = False  # a program sent them, so a lawyer's word outranks them


@dataclass(frozen=True, slots=True)
class TreatmentSet:
    citation: str
    title: str | None
    treatment: Treatment | None
    in_part: bool
    sentence: Quote | None
    without_history: bool
    action: Literal["set_treatment"] = "set_treatment"


@dataclass(frozen=True, slots=True)
class PartiesConfirmed:
    placings: tuple[Placing, ...]
    doubts: tuple[str, ...]  # the reasons for review that it answered
    action: Literal["confirm"] = "confirm"


PartyChange = (
    SideSet
    | SidesSwapped
    | RoleSet
    | EntityRenamed
    | EntitiesMerged
    | PartyAdded
    | PartyRemoved
    | PartiesConfirmed
)
Change = PartyChange | MentionRecoloured | RecordSet | TreatmentSet

CHANGE: TypeAdapter[Change] = TypeAdapter(Annotated[Change, Discriminator("action")])


@dataclass(frozen=True, slots=True)
class SignedChange:
    """A change, and whose word it is."""

    number: int
    change: Change
    summary: str
    by: str
    on: date

    @property
    def came_with_upload(self) -> bool:
        return isinstance(self.change, RecordSet) and self.change.with_upload
