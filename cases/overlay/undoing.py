"""What a case's other corrections become when some are undone, or redone."""

from collections.abc import Collection, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace

from cases.overlay.apply import overlay
from cases.overlay.changes import PartiesConfirmed, PartyChange, SidesSwapped, SignedChange
from cases.overlay.parties import CorrectedParties, UnmatchedError
from nlp.analysis import SIDES, Analysis


def with_dependants(models: Analysis, in_force: Sequence[SignedChange], numbers: Collection[int]) -> set[int]:
    """Those of the numbers that are in force, and all that rest on them: the renaming of a party that one
    added, say, or a confirmation of the sides that one gave."""
    problems = overlay(models, in_force).problems
    going = {signed.number for signed in in_force if signed.number in numbers}
    touch_parties = (s.number for s in in_force if s.number in going and isinstance(s.change, PartyChange))
    if first := min((number for number in touch_parties if number not in problems), default=None):
        going |= {s.number for s in in_force if s.number > first and isinstance(s.change, PartiesConfirmed)}
    rest = [signed for signed in in_force if signed.number not in going]
    return going | (overlay(models, rest).problems.keys() - problems.keys())


def restated_swaps(
    models: Analysis, history: Sequence[SignedChange], before: Set[int], after: Set[int]
) -> Iterator[SignedChange]:
    """The swaps that must change when the corrections in force go from `before` to `after`.

    A swap says where it left each party, so by itself it would keep the side that an undone correction gave.
    Undone swaps are restated too, since they may be redone.
    """
    old, new = CorrectedParties(models), CorrectedParties(models)
    for signed in history:
        restated = signed
        if isinstance(signed.change, SidesSwapped):
            restated = replace(signed, change=_restated(signed.change, old, new))
        if restated != signed:
            yield restated
        for parties, in_force, each in ((old, before, signed), (new, after, restated)):
            if each.number in in_force and isinstance(each.change, PartyChange):
                with suppress(UnmatchedError):
                    parties.apply(each.change, each)


def _restated(swap: SidesSwapped, old: CorrectedParties, new: CorrectedParties) -> SidesSwapped:
    was, now = ({(e.id, e.side) for e in parties.entities.values() if e.side} for parties in (old, new))
    moved = {id for id, _ in was ^ now}
    kept = [p for p in swap.placings if not ((entity := old.found(p.who)) and entity.id in moved)]
    placed = [
        new.placing(entity, entity.side.opposite)
        for entity in new.entities.values()
        if entity.id in moved and entity.side in SIDES
    ]
    return SidesSwapped((*kept, *placed))
