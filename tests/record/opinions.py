"""Helpers for invented opinions. Every name and case in these tests is made up."""

from nlp.caption import parse_caption
from nlp.record import extract_record
from tests.caption.layouts import document

APPEAL = "COURT OF APPEALS OF OREGON\nADA VOLL, Appellant, v. ORCA, INC., Appellee."
TRIAL = "UNITED STATES DISTRICT COURT\nADA VOLL, Plaintiff, v. ORCA, INC., Defendant."
FACTS = (
    "Voll was hurt when a barge struck the pier on which she stood, and she sued the company that owned it."
)


def record_of(*parts):
    opinion = document("\n".join(parts))
    return extract_record(opinion, parse_caption(opinion))
