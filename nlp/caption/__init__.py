"""Reads the parties, their roles and their sides from an opinion's caption."""

from nlp.caption.model import Caption, CaptionParty, SideBasis
from nlp.caption.parse import parse_caption, read_caption

__all__ = ["Caption", "CaptionParty", "SideBasis", "parse_caption", "read_caption"]
