"""Helpers for invented captions. Every name and case in these tests is made up."""

from nlp.caption import parse_caption
from nlp.document import Document, Paragraph

BODY = "The parties dispute who must pay for the damage to the pier, and we have jurisdiction."
LETTERS = {"petitioner": "P", "defendant": "D", "both": "B", None: "-"}


def document(text):
    return Document(tuple(Paragraph(line.strip()) for line in text.splitlines() if line.strip()))


def caption_of(text):
    return parse_caption(document(f"{text}\n{BODY}"))


def summary(text):
    """The parties as "P Ann Lee | D Acme Corp."."""
    return " | ".join(f"{LETTERS[party.side]} {party.name}" for party in caption_of(text).parties)
