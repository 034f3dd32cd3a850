"""The names, phrases and blocks of lines that new pages are put together from."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from nlp.front_page import labels
from nlp.front_page.labels import PEOPLE, Label
from nlp.lexicon.sentences import sentence_breaks
from nlp.training.front_page.pages import LabelledPage, Line, labels_of, text_of

NAME_WORD = re.compile(r"(?<!\w)(?!Jr|JR|Sr|SR|II|IV|P[Ee][Rr]\b|C[Uu][Rr][Ii][Aa][Mm])[A-Z][\w'’]{2,}")
# Few are this short, and they look like other words.
_SHORT_NAMES = "Al Bo Cy Di Ed Jo Li Lu Ng Ty Vi Wu Yi Xu May Page Day Long Law Hall Young Still".split()
# A line belongs to the first of these that it has a word of.
_PARTS = {
    "caption": labels.CAPTION,
    "counsel": labels.COUNSEL,
    "bench": labels.BENCH,
    "text": labels.TEXT,
    "below": labels.BELOW,
    "court": {Label.COURT},
    "heading": {Label.HEADING},
    "other": set(labels.LABELS),
}
_LONGEST_SENTENCE = 140
Block = tuple[str, list[Line]]


def blocks_of(lines: Iterable[Line]) -> list[Block]:
    def part(line: Line) -> str:
        found = labels_of(line)
        return next((name for name, own in _PARTS.items() if found & own), "other")

    return [(name, list(block)) for name, block in groupby(lines, part)]


class Stock:
    def __init__(
        self, whole: Sequence[LabelledPage], partial: Sequence[LabelledPage], ordinary: Sequence[str]
    ) -> None:
        """`whole` pages have a label for every word. The others lend only their names."""
        self.ordinary = ordinary
        self.phrases: defaultdict[Label, list[str]] = defaultdict(list)
        for label, text in sorted({*_whole_items([*whole, *partial])}):
            self.phrases[label].append(text)
        names = [text for label in sorted(PEOPLE) for text in self.phrases[label]]
        self.name_words = sorted({word.capitalize() for text in names for word in NAME_WORD.findall(text)})
        self.name_words += _SHORT_NAMES * (len(self.name_words) // 600)
        self.details = sorted(set(_details(whole)))
        prose = (text_of(line) for page in whole for line in page.lines if labels_of(line) == {Label.PROSE})
        self.sentences = [s for text in prose for s in _sentences(text) if len(s) < _LONGEST_SENTENCE]
        self.blocks: defaultdict[str, list[list[Line]]] = defaultdict(list)
        for page in whole:
            for part, block in blocks_of(page.lines):
                found = {label for line in block for label in labels_of(line)}
                self.blocks["prose" if found == {Label.PROSE} else part].append(block)


def _sentences(text: str) -> Iterator[str]:
    starts = [0, *(stop.end() for stop in sentence_breaks(text))]
    return (text[start:end].strip() for start, end in pairwise(starts))


def _whole_items(pages: Iterable[LabelledPage]) -> Iterator[tuple[Label, str]]:
    """The items that do not go on in a later piece."""
    for page in pages:
        goes_on: set[Label] = set()
        for piece in reversed([piece for line in page.lines for piece in line if piece.has_words]):
            label = min(piece.labels)
            if len(piece.labels) <= 2 and piece.begins and label not in goes_on:
                yield label, piece.text.strip(" ,;:")
            if len(piece.labels) <= 2:
                goes_on = goes_on - {label} if piece.begins else goes_on | {label}


def _details(pages: Iterable[LabelledPage]) -> Iterator[str]:
    """Such as ", as Trustee", where it follows a party and is complete."""
    for line in (line for page in pages for line in page.lines):
        for party, detail in pairwise(line):
            text = re.sub(r"(?:[,; ]|\band\b|\bAND\b){1,20}$", "", detail.text)
            is_after_party = party.label is Label.PARTY and detail.label is Label.DETAIL
            is_ended = detail.text.rstrip().endswith((",", ";", " and"))
            if is_after_party and is_ended and text.startswith(", ") and len(text) > len(", MD"):
                yield text
