"""The words that opinions use as they use a given one: "telephone" for "phone". It loads no model."""

import json
from functools import cache

from nlp.version import WEIGHTS

NEIGHBOURS = WEIGHTS / "neighbours.json"


def neighbours(word: str) -> dict[str, float]:
    """The nearest first, each with how far it can stand for the word, from 0 to 1."""
    listed = _table().get(word, "").split()
    return {other: int(tenths) / 10 for other, tenths in zip(listed[::2], listed[1::2], strict=True)}


@cache
def _table() -> dict[str, str]:
    table: dict[str, str] = json.loads(NEIGHBOURS.read_text(encoding="utf-8"))
    return table
