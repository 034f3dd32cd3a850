"""The tokens and sentences that every English model reads. A whole citation is one token."""

import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from nlp.annotation.citations import find_citations
from nlp.annotation.words import is_capitalised, word_spans
from nlp.document import Document, Span
from nlp.lexicon.english import OPENERS
from nlp.lexicon.folding import fold
from nlp.lexicon.sentences import STOPS
from nlp.lexicon.titles import TITLES

BREAK = "<p>"
CITATION = "<cite>"
POSSESSIVES = frozenset({"'s", "’s", "'S", "’S", "'", "’"})
QUOTES = frozenset("\"“”‘’'")
_STOPS = frozenset(STOPS)
_CLOSERS = frozenset("”’)]")
_STRAIGHT_QUOTES = frozenset("\"'")
_LONGEST_SENTENCE = 150  # keeps every model's cost linear on text without full stops
_MARGIN = 3


@dataclass(frozen=True)
class Tokens:
    """Parallel lists. BREAK opens each paragraph and pads both ends, so near neighbours always exist.

    The words are interned and the numbers packed, since the longest text has two million tokens.
    """

    document: Document
    words: list[str]
    paragraphs: Sequence[int]
    starts: Sequence[int]
    ends: Sequence[int]
    sentences: list[range]
    sentence_of: Sequence[int]
    cited_words: frozenset[str]  # folded, from the names of cited cases

    def span(self, start: int, stop: int) -> Span:
        return Span(self.paragraphs[start], self.starts[start], self.ends[stop - 1])

    def quote(self, start: int, stop: int) -> str:
        return self.document.quote(self.span(start, stop))

    def sentence_at(self, token: int) -> range:
        return self.sentences[self.sentence_of[token]]

    @cached_property
    def quotation_of(self) -> Sequence[int]:
        """For a token between double quotation marks, where they open; for any other, 0."""
        opened, openings = 0, array("I", [0]) * len(self.words)
        for at, word in enumerate(self.words):
            if word in {BREAK, "”"} or (word == '"' and opened):
                opened = 0
            elif word in {'"', "“"}:
                opened = at
            elif opened:
                openings[at] = opened
        return openings


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def stop(self) -> int: ...


_S = TypeVar("_S", bound=Stretch)


def longest_apart(stretches: Iterable[_S]) -> list[_S]:
    """In text order. Of two that overlap the longer stands, or else the one given first."""
    taken: set[int] = set()
    kept = []
    for stretch in sorted(stretches, key=lambda stretch: stretch.start - stretch.stop):
        if taken.isdisjoint(range(stretch.start, stretch.stop)):
            taken.update(range(stretch.start, stretch.stop))
            kept.append(stretch)
    return sorted(kept, key=lambda stretch: stretch.start)


def tokenize(document: Document, skip: Iterable[int] = ()) -> Tokens:
    """`skip` lists paragraphs that the models must not read, such as the caption."""
    skipped = frozenset(skip)
    words = [BREAK] * _MARGIN
    paragraphs, starts, ends = (array("I", [0] * _MARGIN) for _ in range(3))
    sentences: list[range] = []
    cited: set[str] = set()
    for number, paragraph in enumerate(document.paragraphs):
        if number in skipped:
            continue
        own, spans = _paragraph_tokens(paragraph.text, cited)
        first = len(words) + 1
        sentences += (range(first + start, first + stop) for start, stop in _sentences(own, spans))
        words += [BREAK, *own]
        paragraphs.extend([number] * (1 + len(own)))
        starts.extend([0, *(start for start, _ in spans)])
        ends.extend([0, *(end for _, end in spans)])
    words += [BREAK] * _MARGIN
    for numbers in (paragraphs, starts, ends):
        numbers.extend([0] * _MARGIN)

    sentence_of = array("I", [0]) * len(words)
    for number, sentence in enumerate(sentences):
        sentence_of[sentence.start : sentence.stop] = array("I", [number]) * len(sentence)
    return Tokens(document, words, paragraphs, starts, ends, sentences, sentence_of, frozenset(cited))


def _paragraph_tokens(text: str, cited: set[str]) -> tuple[list[str], list[tuple[int, int]]]:
    """The names in its citations are added to `cited`."""
    word_places = list(word_spans(text))
    words = [sys.intern(text[start:end]) for start, end in word_places]
    tokens, spans, done = [], [], 0
    for citation in find_citations(words):
        cited.update(fold(word) for word in words[citation.start : citation.stop] if word.istitle())
        whole = word_places[citation.start][0], word_places[citation.stop - 1][1]
        tokens += [*words[done : citation.start], CITATION]
        spans += [*word_places[done : citation.start], whole]
        done = citation.stop
    return tokens + words[done:], spans + word_places[done:]


def _sentences(words: Sequence[str], spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    start = 0
    for at, word in enumerate(words):
        if at < start:
            continue
        stop = _sentence_end(words, spans, at) if word[-1] in _STOPS else None
        if stop is None and at + 1 - start >= _LONGEST_SENTENCE:
            stop = at + 1
        if stop:
            yield start, stop
            start = stop
    if start < len(words):
        yield start, len(words)


def _sentence_end(words: Sequence[str], spans: Sequence[tuple[int, int]], mark: int) -> int | None:
    stop = mark + 1
    while stop < min(len(words), mark + 6):
        is_glued = spans[stop][0] == spans[stop - 1][1]
        word = words[stop]
        if not (word in _CLOSERS or (is_glued and (word in _STRAIGHT_QUOTES or _is_note_mark(word)))):
            break
        stop += 1
    if stop == len(words):
        return None
    following = words[stop]
    if words[mark] in _STOPS:
        opens = is_capitalised(following) or following in {CITATION, '"', "“", "‘", "(", "["}
        is_ellipsis = mark > 2 and words[mark - 1] == "." and words[mark - 3] != "."  # four dots do end one
        return stop if opens and not is_ellipsis else None
    opens = following.istitle() and following.lower() in OPENERS
    return stop if opens and fold(words[mark]) not in TITLES and words[mark] not in {"Cf.", "e.g."} else None


def _is_note_mark(word: str) -> bool:
    return word == "[" or (word.isdigit() and len(word) <= 3)
