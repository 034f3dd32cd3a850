"""Several stretches of a document read as one text, and the way back from its offsets to the document's."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from nlp.document import Document, Span


class Passage:
    def __init__(self, document: Document, stretches: Sequence[tuple[Span, str]]) -> None:
        """Each stretch comes with what is to stand after it."""
        pieces = [document.quote(span) + after for span, after in stretches]
        self.text = "".join(pieces)
        self._spans = [span for span, _ in stretches]
        self._starts = [0, *accumulate(map(len, pieces))]

    def spans(self, start: int, end: int) -> Iterator[Span]:
        """One for each stretch that has words between the two offsets."""
        for index in range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)):
            span, offset = self._spans[index], self._starts[index]
            first, last = max(start, offset), min(end, offset + span.end - span.start)
            piece = self.text[first:last]
            if piece.strip():
                at = span.start + first - offset
                yield Span(span.paragraph, at + len(piece) - len(piece.lstrip()), at + len(piece.rstrip()))
