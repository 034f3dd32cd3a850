"""What a caption says about the parties."""

from dataclasses import astuple, dataclass, field
from enum import StrEnum

from nlp.analysis import Side
from nlp.document import Document, Span
from nlp.front_page import FrontPage


class SideBasis(StrEnum):
    """What a party's side rests on, strongest first."""

    ROLE = "role"  # a printed role word gives the side in this proceeding
    COUNSEL = "counsel"  # the counsel block or other front matter gives it
    STATEMENT = "statement"  # the opinion opens by saying who appeals
    SUPREME_COURT_ORDER = "supreme_court_order"  # there the first-named party always petitions
    TRIAL_ORDER = "trial_order"  # at first instance the first-named party sues or prosecutes
    ORDER = "order"  # a guess from the order of names, which the text may overrule


@dataclass(frozen=True, slots=True)
class Signs:
    """What speaks for the sides as they are given, each from 1 down to -1, which speaks for the opposite."""

    counsel: float = 0  # the list of counsel, or the heading, says who appeals
    opening: float = 0  # the opinion's first paragraphs do
    first_counsel: float = 0  # the appellant's counsel are listed first
    government: float = 0  # a government answers
    custom: float = 0  # the appellant is named first, in a court where that is the custom
    order: float = 0  # the appellant is named first

    def turned(self) -> "Signs":
        return Signs(*(-sign for sign in astuple(self)))


@dataclass(frozen=True, slots=True)
class PrintedSide:
    side: Side | None
    basis: SideBasis
    signs: Signs = Signs()


@dataclass(frozen=True, slots=True, kw_only=True)
class CaptionParty:
    name: str
    side: Side | None = None
    role: str | None = None
    basis: SideBasis = SideBasis.ORDER
    signs: Signs = Signs()
    group: int = 0  # parties printed together share a group; groups count up from 0 in print order
    aliases: tuple[str, ...] = ()
    description: str | None = None
    is_amicus: bool = False
    spans: tuple[Span, ...] = ()  # a name that wraps has a span on each of its lines
    chance: float = 1.0  # that it is a party, whole; `certainty` works it out from the next two and more
    word_chance: float = 1.0  # that the front-page model gives the least certain word of the name
    is_disputed: bool = False  # the model and the rules cut its list differently


@dataclass(frozen=True, slots=True, kw_only=True)
class Caption:
    page: FrontPage = field(default_factory=lambda: FrontPage(Document(()), ()))
    opening: int = 0  # the paragraph at which the opinion itself begins
    parties: tuple[CaptionParty, ...] = ()
    paragraphs: frozenset[int] = frozenset()
    front_matter: frozenset[int] = frozenset()
    open_groups: frozenset[int] = frozenset()  # the groups that say "et al."
    versus: tuple[int, int] | None = None  # the groups on either side of the first "v."
    matter: str | None = None  # the heading of an "In re" case, as printed
    is_appeal: bool | None = None  # None where the front matter does not show it
    cases: int = 0  # more than one where several were heard together
    chance: float = 1.0  # that every party in it is read right
