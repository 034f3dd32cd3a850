"""Tokens, citations, named entities and coreference in English opinions."""
