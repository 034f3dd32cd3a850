"""Words, numbers and marks of normalised text. Clitics stay on their word, as in the name corpora."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

_TOKEN = re.compile(r"[^\W\d_]+|\d+|\S")
_BATCH = 30_000


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    return list(_tokens(text, start, len(text) if end is None else end))


def in_batches(text: str, start: int, end: int) -> Iterator[list[Token]]:
    """Bounds the memory that a very long text takes. Nearly every judgment fits one batch."""
    tokens = _tokens(text, start, end)
    while batch := list(islice(tokens, _BATCH)):
        yield batch


def _tokens(text: str, start: int, end: int) -> Iterator[Token]:
    return (Token(match[0], match.start(), match.end()) for match in _TOKEN.finditer(text, start, end))
