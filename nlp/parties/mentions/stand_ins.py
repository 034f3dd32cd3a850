"""Governments that the caption does not list, but that the text treats as one of its parties.

When the party is a warden, a cabinet secretary or a tax board, the court says that "the State argues".
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from nlp.analysis import EntityKind, Side
from nlp.annotation.name_keys import UNITED_STATES, NameKey, is_sovereign, is_state, key_of
from nlp.annotation.phrases import litigates
from nlp.annotation.referents import Annotations, Form
from nlp.caption import CaptionParty
from nlp.lexicon.lists import word_set
from nlp.lexicon.organizations import PUBLIC_BODIES
from nlp.parties.decision import Decision

_STATE_OFFICES = word_set("warden superintendent corrections correctional correction prison")
_FEDERAL_OFFICES: dict[NameKey, frozenset[str]] = {
    UNITED_STATES: frozenset({"secretary", "commissioner", "administrator", "attorney", "immigration"}),
    ("internal", "revenue", "service"): frozenset({"revenue"}),
}
_LEAST_PLEAS = 2
_OUTSHONE = 5  # times as many mentions


def find_stand_ins(
    annotations: Annotations, decision: Decision, parties: Sequence[CaptionParty]
) -> dict[int, int]:
    """For each such government, its party."""
    titles = {n: set(key_of(f"{p.name} {p.description or ''}")) for n, p in enumerate(parties) if p.side}
    stand_ins = dict(_by_pleading(annotations, decision, titles))
    for number, referent in enumerate(annotations.referents):
        offices = _offices_of(referent.key) if not decision.standings[number].side else frozenset()
        if offices and (officers := [party for party, title in titles.items() if title & offices]):
            stand_ins[number] = officers[0]
    return stand_ins


def _offices_of(government: NameKey) -> frozenset[str]:
    return _STATE_OFFICES if is_state(government) else _FEDERAL_OFFICES.get(government, frozenset())


def _by_pleading(
    annotations: Annotations, decision: Decision, titles: Mapping[int, set[str]]
) -> Iterator[tuple[int, int]]:
    """A government that argues the case does so for the party named after it, or else for a silent one."""
    referents, sides = annotations.referents, decision.sides
    uses = [use for use in annotations.references if not use.as_place]
    mentions = Counter(use.referents[0] for use in uses)
    pleas = Counter(use.referents[0] for use in uses if litigates(annotations.tokens, use.stop))
    by_side = Counter(sides.get(decision.holders.get(use.referents[0], use.referents)[0]) for use in uses)
    by_name = Counter(sides.get(use.referents[0]) for use in uses if use.form is not Form.ROLE)

    def is_silent(side: Side, beside: int) -> bool:
        is_unnamed = by_name[side] * _OUTSHONE <= beside and by_side[side] < beside
        return is_unnamed and by_side[side] * _OUTSHONE < by_side[side.opposite]

    captioned = [party for party in titles if sides.get(party) in (Side.PETITIONER, Side.DEFENDANT)]
    people = [party for party in captioned if referents[party].kind is EntityKind.PERSON]
    for number, count in pleas.items():
        government = referents[number]
        if (
            count >= _LEAST_PLEAS
            and number not in sides
            and government.known is None
            and is_sovereign(government.key)
        ):
            meant = [party for party in captioned if _is_an_arm(titles[party], government.key)]
            meant = meant or [party for party in people if is_silent(sides[party], mentions[number])]
            if len({sides[party] for party in meant}) == 1:
                yield number, meant[0]


def _is_an_arm(title: set[str], government: NameKey) -> bool:
    """True of "Ohio Tax Board" and not of "Ohio Freight Co."."""
    return title.issuperset(government) and not PUBLIC_BODIES.isdisjoint(title)
