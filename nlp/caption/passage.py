"""Several lines read as one text, and the way back from its offsets to the document's."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from nlp.caption.page import CaptionLine
from nlp.document import Span


class CaptionText:
    def __init__(self, lines: Sequence[CaptionLine]) -> None:
        self.text = "\n".join(line.text for line in lines)
        self._lines = lines
        self._starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    def spans(self, start: int, end: int) -> Iterator[Span]:
        """One for each line that the stretch has words on."""
        for index in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
            line, at = self._lines[index], max(start - self._starts[index], 0)
            piece = line.text[at : end - self._starts[index]]
            if piece.strip():
                yield Span(line.paragraph, at + len(piece) - len(piece.lstrip()), at + len(piece.rstrip()))
