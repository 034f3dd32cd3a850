"""Quotes a stretch of an opinion, and finds it again after the text has been read differently."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from cases.overlay.changes import Quote
from nlp.analysis import AnalysedParagraph
from nlp.document import Span

_CONTEXT = 40  # characters


class Text:
    """The opinion without its spaces and paragraph breaks, which are what readers most often disagree on."""

    def __init__(self, paragraphs: Sequence[AnalysedParagraph]) -> None:
        self._paragraphs = paragraphs
        squeezed = [_squeeze(paragraph.text) for paragraph in paragraphs]
        self._starts = [0, *accumulate(map(len, squeezed))]
        self._whole = "".join(squeezed)

    def quote(self, span: Span) -> Quote:
        text = self._paragraphs[span.paragraph].text
        words = text[span.start : span.end]
        start = self._starts[span.paragraph] + len(_squeeze(text[: span.start]))
        end = start + len(_squeeze(words))
        before, after = self._whole[max(0, start - _CONTEXT) : start], self._whole[end : end + _CONTEXT]
        places = self._places(Quote(before, words, after))
        return Quote(before, words, after, places.index(start), len(places))

    def find(self, quote: Quote) -> Span | None:
        """None unless it is sure: with one like passage more or fewer, the `nth` may be another."""
        places = self._places(quote)
        if len(places) != quote.among:
            return None
        number = bisect_right(self._starts, places[quote.nth]) - 1
        first = places[quote.nth] - self._starts[number]
        last = first + len(_squeeze(quote.words)) - 1
        offsets = [
            at for at, character in enumerate(self._paragraphs[number].text) if not character.isspace()
        ]
        return Span(number, offsets[first], offsets[last] + 1) if last < len(offsets) else None

    def _places(self, quote: Quote) -> list[int]:
        words, places = _squeeze(quote.words), set()
        if quote.before:
            places |= {at + len(quote.before) for at in self._occurrences(quote.before + words)}
        if quote.after or not quote.before:
            places |= set(self._occurrences(words + quote.after))
        return sorted(places)

    def _occurrences(self, words: str) -> Iterator[int]:
        at = -1
        while (at := self._whole.find(words, at + 1)) >= 0:
            yield at


def _squeeze(text: str) -> str:
    return "".join(text.split())
