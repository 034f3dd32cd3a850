"""How names match. Nothing here reads or writes the database."""

from cases.names.parsing import Name, identity, parse, words

__all__ = ["Name", "identity", "parse", "words"]
