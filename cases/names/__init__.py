"""How names match. Nothing here reads or writes the database."""

from cases.names.parsing import ParsedName, parse, party_id, words

__all__ = ["ParsedName", "parse", "party_id", "words"]
