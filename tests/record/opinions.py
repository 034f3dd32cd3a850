"""Helpers for invented opinions. Every name and case in these tests is made up."""

from nlp.analysis import Entity
from nlp.annotation.name_keys import kind_of_name
from nlp.caption import parse_caption
from nlp.record import extract_record
from tests.caption.layouts import document

APPEAL = "COURT OF APPEALS OF OREGON\nADA VOLL, Appellant, v. ORCA, INC., Appellee."
TRIAL = "UNITED STATES DISTRICT COURT\nADA VOLL, Plaintiff, v. ORCA, INC., Defendant."
FACTS = (
    "Voll was hurt when a barge struck the pier on which she stood, and she sued the company that owned it."
)


def record_of(*parts):
    return record_from(document("\n".join(parts)))


def record_from(opinion):
    """The caption's parties stand in for those that the models would decide on."""
    caption = parse_caption(opinion)
    parties = [
        Entity(
            id=number,
            name=party.name,
            kind=kind_of_name(party.name),
            side=party.side,
            role=party.role,
            printed_name=party.name,
        )
        for number, party in enumerate(caption.parties)
        if party.side
    ]
    return extract_record(opinion, caption, parties)
