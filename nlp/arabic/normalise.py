"""A judgment in one spelling, the patterns that run on it, and the way back to what was printed."""

import io
import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from nlp.document import Span
from nlp.lexicon.arabic import DIACRITICS, FOLDS, INVISIBLE, TATWEEL, normalise


def pattern(source: str) -> re.Pattern[str]:
    """Compile an expression written in ordinary spelling, to run on normalised text.

    A space in it also matches a line break, since a phrase may be wrapped anywhere.
    """
    return re.compile(normalise(source).replace(" ", r"\s"), re.MULTILINE)


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(normalise(words).split())


class NormalisedText:
    """A whole judgment, normalised, one paragraph a line, with the way back to the printed words."""

    def __init__(self, paragraphs: Sequence[str]) -> None:
        self._printed = "\n".join(paragraphs)
        self._printed_starts = [0, *accumulate(len(paragraph) + 1 for paragraph in paragraphs)]
        self._origins = array("I")
        self.paragraph_starts: list[int] = []
        letters = io.StringIO()
        for paragraph, start in zip(paragraphs, self._printed_starts, strict=False):
            self.paragraph_starts.append(len(self._origins))
            for letter, offset in _normalise_line(paragraph):
                letters.write(letter)
                self._origins.append(start + offset)
        self.text = letters.getvalue()

    def quote(self, start: int, end: int) -> str:
        """The printed words behind `text[start:end]`, on one line and without tatweel."""
        first, last = self._printed_range(start, end)
        plain = self._printed[first:last].translate(dict.fromkeys(map(ord, TATWEEL + INVISIBLE)))
        return " ".join(unicodedata.normalize("NFKC", plain).split())

    def spans(self, start: int, end: int) -> list[Span]:
        """Where `text[start:end]` is printed: one span in each paragraph that it touches."""
        first, last = self._printed_range(start, end)
        spans = []
        paragraph = bisect_right(self._printed_starts, first) - 1
        while (left := self._printed_starts[paragraph]) < last:
            right = self._printed_starts[paragraph + 1] - 1
            if max(first, left) < min(last, right):
                spans.append(Span(paragraph, max(first, left) - left, min(last, right) - left))
            paragraph += 1
        return spans

    def _printed_range(self, start: int, end: int) -> tuple[int, int]:
        last = min(self._origins[end - 1] + 1, len(self._printed))
        while last < len(self._printed) and self._printed[last] in DIACRITICS:
            last += 1
        return self._origins[start], last


def _normalise_line(line: str) -> Iterator[tuple[str, int]]:
    """Each normalised letter with its offset in `line`. Spaces are single, and a line break ends it."""
    space_at, begun = None, False
    for offset, printed in enumerate(line):
        for letter in FOLDS.get(ord(printed), printed):
            if letter.isspace():
                space_at = offset if begun else None
                continue
            if space_at is not None:
                yield " ", space_at
            yield letter, offset
            space_at, begun = None, True
    yield "\n", len(line)
