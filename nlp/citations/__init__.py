"""The authorities that an opinion cites, and every reference to each. It needs only a stored analysis."""

from nlp.citations.authorities import lacks_references, with_authorities

__all__ = ["lacks_references", "with_authorities"]
