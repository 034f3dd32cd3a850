"""Joins lines, telling a word broken at the margin from a word with a hyphen of its own."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from nlp.lexicon.lists import word_set

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_LETTERS = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐]$")
_FIRST_LETTERS = re.compile(r"[^\W\d_]+")
_COMPOUND_STARTS = word_set("cross self well third quasi then so twenty thirty")
_ENDINGS = word_set("able ably age ant ate ing less ment ness out ship")
_SUSPENDED_BEFORE = frozenset(["and", "or"])  # "pre- and post-trial"


class LineJoiner:
    """The document's own spelling decides; it knows its names and terms better than a dictionary."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.words: set[str] = set()
        for previous, line in pairwise(["", *lines]):
            found = _WORD.findall(line.lower())
            self.words.update(found[previous.endswith("-") : len(found) - line.endswith("-")])
        self.pairs = {pair for word in self.words for pair in pairwise(word.split("-"))}
        halves = [pair for end, start in pairwise(lines) if (pair := _halves(end, start))]
        broken = sum((first + second).lower() in self.words for first, second in halves)
        self.breaks_words = 5 * broken >= len(halves) > 0 or 12 * len(halves) > max(len(lines), 40)

    def join(self, lines: Iterable[str]) -> str:
        return "".join(self.pieces(lines))

    def pieces(self, lines: Iterable[str]) -> list[str]:
        """Each line, ending as it must to run into the next."""
        parts: list[str] = []
        for line in lines:
            if parts:
                parts[-1] = self._ending(parts[-1], line)
            parts.append(line)
        return parts

    def _ending(self, line: str, following: str) -> str:
        if line.endswith("\xad"):
            return line[:-1]
        if halves := _halves(line, following):
            if halves[1] in _SUSPENDED_BEFORE and "".join(halves).lower() not in self.words:
                return line + " "
            return line[:-1] if self._is_one_word(*halves) else line
        runs_on = line.endswith(("-", "–", "—")) and line[-2:-1] not in ("", " ", "-")
        return line if runs_on or (following.startswith("—") and following[1:2] != " ") else line + " "

    def _is_one_word(self, first: str, second: str) -> bool:
        if second[0].isupper() and not first.isupper():
            return False
        first, second = first.lower(), second.lower()
        if (first, second) in self.pairs:
            return False
        if first + second in self.words:
            return True
        if second in _ENDINGS and second not in self.words:
            return True
        both_words = all(len(half) > 3 and half in self.words for half in (first, second))
        return self.breaks_words and not both_words and first not in _COMPOUND_STARTS and len(first) > 1


def _halves(line: str, following: str) -> tuple[str, str] | None:
    first = _LAST_LETTERS.search(line[-40:]) if line.endswith(("-", "‐")) else None
    second = _FIRST_LETTERS.match(following)
    return (first[1], second[0]) if first and second else None
