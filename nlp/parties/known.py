"""Tells the annotator whom the caption names."""

from nlp.annotation.referents import KnownParty
from nlp.annotation.roles import roles_in
from nlp.parties.caption import CaptionParty


def known_party(party: CaptionParty) -> KnownParty:
    return KnownParty(party.name, party.aliases, party.description, roles_in(party.role or ""))
