"""The parties as the record needs them: a name and its sides."""

from collections.abc import Sequence
from dataclasses import dataclass

from nlp.analysis import Entity, Side
from nlp.parties.caption import Caption
from nlp.parties.caption.roles import read_role


@dataclass(frozen=True, slots=True)
class Litigant:
    name: str
    side: Side | None
    trial_side: Side | None  # petitioner for the plaintiff below


def list_litigants(caption: Caption, decided: Sequence[Entity] | None) -> list[Litigant]:
    parties = caption.parties if decided is None else decided
    # A caption with no roles keeps the order of the trial wherever counsel are said to act "for the plaintiff".
    by_order = {
        party.name: Side.PETITIONER if party.group == caption.versus[0] else Side.DEFENDANT
        for party in caption.parties
        if caption.versus and party.group in caption.versus
    }
    litigants = []
    for party in (party for party in parties if party.side):
        printed = party.printed_name or party.name if isinstance(party, Entity) else party.name
        trial_side = read_role(party.role).trial_side if party.role else None
        is_roleless = not any(other.role for other in caption.parties[:2])
        litigants.append(
            Litigant(party.name, party.side, trial_side or (by_order.get(printed) if is_roleless else None))
        )
    return litigants
