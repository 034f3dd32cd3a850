"""Tells the annotator whom the caption names."""

from nlp.annotation.referents import KnownParty
from nlp.caption import CaptionParty
from nlp.lexicon.roles import APPELLATE_ROLES, roles_in


def known_party(party: CaptionParty) -> KnownParty:
    implied = (word for word, side in APPELLATE_ROLES.items() if side is party.side)
    roles = roles_in(party.role) if party.role else frozenset(implied)
    return KnownParty(party.name, party.aliases, party.description, roles)
