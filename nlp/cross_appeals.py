"""In a cross-appeal everyone is on both sides, yet opponents must still be told apart."""

import re

from nlp.analysis import Entity, Side
from nlp.lexicon.roles import APPELLATE_ROLES

CROSS_ROLE = re.compile(r"cross\W*\w+")


def side_in_main_appeal(entity: Entity) -> Side | None:
    """None for a party that is not on both sides, or whose printed role does not say."""
    printed = CROSS_ROLE.sub("", (entity.role or "").lower())
    sides = {side for word, side in APPELLATE_ROLES.items() if word in printed}
    return sides.pop() if entity.side == Side.BOTH and len(sides) == 1 else None
