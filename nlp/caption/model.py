"""What a caption says about the parties."""

from dataclasses import dataclass
from enum import StrEnum

from nlp.analysis import Side
from nlp.document import Span


class SideBasis(StrEnum):
    """What a party's side rests on, strongest first."""

    ROLE = "role"  # a printed role word gives the side in this proceeding
    COUNSEL = "counsel"  # the counsel block or other front matter gives it
    SUPREME_COURT_ORDER = "supreme_court_order"  # there the first-named party always petitions
    ORDER = "order"  # a guess from the order of names, which the text may overrule


@dataclass(frozen=True, slots=True, kw_only=True)
class CaptionParty:
    name: str
    side: Side | None = None
    role: str | None = None
    basis: SideBasis = SideBasis.ORDER
    group: int = 0  # parties printed together share a group; groups count up from 0 in print order
    aliases: tuple[str, ...] = ()
    description: str | None = None
    is_amicus: bool = False
    spans: tuple[Span, ...] = ()  # a name that wraps has a span on each of its lines


@dataclass(frozen=True, slots=True, kw_only=True)
class Caption:
    parties: tuple[CaptionParty, ...] = ()
    paragraphs: frozenset[int] = frozenset()
    front_matter: frozenset[int] = frozenset()
    open_groups: frozenset[int] = frozenset()  # the groups that say "et al."
    versus: tuple[int, int] | None = None  # the groups on either side of the first "v."
    matter: str | None = None  # the heading of an "In re" case, as printed
    is_appeal: bool | None = None  # None where the front matter does not show it
