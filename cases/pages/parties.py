"""The side panel, and the strip that shows where each side appears."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, groupby

from cases import names
from nlp.analysis import Analysis, Entity, OpinionKind, Side
from nlp.cross_appeals import side_in_main_appeal
from nlp.side_names import SideNames

STRIP_WIDTH = 1000

_LANES = {Side.PETITIONER: (1, 9), Side.DEFENDANT: (11, 19), Side.BOTH: (1, 19), None: (1, 19)}


@dataclass(frozen=True, slots=True)
class Card:
    entity: Entity
    mentions: int
    ticks: str  # an SVG path
    main_side: Side | None

    @property
    def has_page(self) -> bool:
        """A party known only as "Defendant" has none."""
        return names.party_id(self.entity.name) is not None


@dataclass(frozen=True, slots=True)
class Group:
    side: Side
    heading: str
    role: str | None
    cards: list[Card]
    has_unnamed: bool


@dataclass(frozen=True, slots=True)
class Band:
    start: int
    width: int


@dataclass(frozen=True, slots=True)
class Panel:
    groups: list[Group]  # empty when no party was found
    others: list[Card]
    dissents: list[Band]


def describe(analysis: Analysis) -> Panel:
    starts = paragraph_offsets(analysis)
    places: defaultdict[int, list[int]] = defaultdict(list)
    for start, paragraph in zip(starts, analysis.paragraphs, strict=False):
        for mention in paragraph.mentions:
            for member in (mention.entity, *mention.others):
                places[member].append(on_strip(start + mention.start, starts))
    cards = [_card(entity, places[entity.id]) for entity in analysis.entities]
    sides = SideNames(analysis.entities)
    groups = [
        Group(
            side,
            sides.heading(side),
            _arabic_role(analysis, side),
            [card for card in cards if card.entity.side == side],
            side in analysis.unnamed_parties,
        )
        for side in Side
    ]
    found = {group.side for group in groups if group.cards}
    # A side with nobody on it is still shown, so that the gap is seen.
    shown = found if Side.BOTH in found or not found else {Side.PETITIONER, Side.DEFENDANT}
    others = [card for card in cards if card.entity.side is None and card.mentions]
    return Panel(
        [group for group in groups if group.side in shown],
        sorted(others, key=lambda card: -card.mentions),
        _dissents(analysis, starts),
    )


def _arabic_role(analysis: Analysis, side: Side) -> str | None:
    """It follows the English heading, as in "المطعون ضده"."""
    roles = (entity.role for entity in analysis.entities if entity.side == side and entity.role)
    return next(roles, None) if analysis.language == "ar" and side != Side.BOTH else None


def paragraph_offsets(analysis: Analysis) -> list[int]:
    """Where each paragraph starts in the whole text, and last where the text ends."""
    return [0, *accumulate(len(paragraph.text) + 1 for paragraph in analysis.paragraphs)]


def on_strip(offset: int, starts: list[int]) -> int:
    return offset * STRIP_WIDTH // starts[-1]


def _card(entity: Entity, places: list[int]) -> Card:
    main_side = side_in_main_appeal(entity)
    top, bottom = _LANES[main_side or entity.side]
    return Card(entity, len(places), "".join(f"M{x} {top}V{bottom}" for x in sorted(set(places))), main_side)


def _dissents(analysis: Analysis, starts: list[int]) -> list[Band]:
    bands = []
    for kind, run in groupby(range(len(analysis.paragraphs)), lambda i: analysis.paragraphs[i].opinion):
        if kind == OpinionKind.DISSENT:
            indexes = list(run)
            start, end = on_strip(starts[indexes[0]], starts), on_strip(starts[indexes[-1] + 1], starts)
            bands.append(Band(start, end - start))
    return bands
