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
    return [
        Litigant(party.name, party.side, read_role(party.role).trial_side if party.role else None)
        for party in parties
        if party.side
    ]
