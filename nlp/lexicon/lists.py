"""Short ways to write the lists of this package, and to match them."""

import re
from collections.abc import Iterable

Readings = dict[str, tuple[str, ...]]  # what each abbreviation can stand for, the likeliest first


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def readings(listed: str) -> Readings:
    """Reads entries such as "ctr=center/centre" and "ny=new+york"."""
    pairs = (entry.split("=") for entry in listed.split())
    return {short: tuple(long.replace("+", " ").split("/")) for short, long in pairs}


def one_of(words: Iterable[str]) -> str:
    """A pattern for any of the words. It tries the longest first."""
    return f"(?:{'|'.join(re.escape(word) for word in sorted(words, key=lambda word: (-len(word), word)))})"
