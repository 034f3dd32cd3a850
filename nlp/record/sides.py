"""The side of a party that the text calls by a role or by name."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from nlp.analysis import SIDES, Entity, Side
from nlp.caption import Caption
from nlp.caption.shapes import refers_to
from nlp.lexicon.printed_roles import ROLE, read_role

_MOST_COMPARED = 200  # parties


@dataclass(frozen=True, slots=True)
class _Litigant:
    name: str
    side: Side
    trial_side: Side | None  # petitioner for the plaintiff below


class Litigants:
    def __init__(self, caption: Caption, decided: Sequence[Entity]) -> None:
        self._is_appeal = bool(caption.is_appeal)
        # A caption with no roles keeps the trial's order wherever the court says "plaintiff".
        is_roleless = not any(party.role for party in caption.parties)
        wings = dict(zip(caption.versus or (), SIDES, strict=False))
        by_order = {party.name: wings.get(party.group) for party in caption.parties if is_roleless}
        self._parties = [
            _Litigant(party.name, party.side, _trial_side(party) or by_order.get(party.printed_name or ""))
            for party in decided
            if party.side
        ][:_MOST_COMPARED]

    @property
    def all_cross_appeal(self) -> bool:
        return {party.side for party in self._parties} == {Side.BOTH}

    def has_party(self, name: str) -> bool:
        return any(party.name.casefold() == name.casefold() for party in self._parties)

    def side_of(self, words: str) -> Side | None:
        """For words such as "appellant", "the plaintiff", "Orca" or "the State"."""
        printed = ROLE.search(words)
        role = read_role(printed[0]) if printed else None
        if role and role.is_amicus:
            return None
        if role and role.review_side:
            return role.review_side
        if role and role.trial_side:
            if not self._is_appeal:
                return role.trial_side
            if side := only_side({p.side for p in self._parties if p.trial_side is role.trial_side}):
                return side
        return only_side({party.side for party in self._parties if refers_to(words, party.name)})


def _trial_side(party: Entity) -> Side | None:
    return read_role(party.role).trial_side if party.role else None


def only_side(sides: Set[Side | None]) -> Side | None:
    return next(iter(sides)) if len(sides) == 1 else None
