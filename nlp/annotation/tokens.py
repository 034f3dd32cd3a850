"""The tokens and sentences that every English model reads. A whole citation is one token."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from nlp.annotation.citations import find_citations
from nlp.annotation.lexicon import OPENERS, TITLES
from nlp.annotation.words import fold, is_capitalised, word_spans
from nlp.document import Document, Span

BREAK = "<p>"
CITATION = "<cite>"
POSSESSIVES = frozenset({"'s", "’s", "'S", "’S", "'", "’"})
QUOTES = frozenset("\"“”‘’'")
_STOPS = frozenset(".?!")
_CLOSERS = frozenset("”’)]")
_STRAIGHT_QUOTES = frozenset("\"'")
_LONGEST_SENTENCE = 150  # keeps every model's cost linear on text without full stops
_MARGIN = 3


@dataclass(frozen=True, slots=True)
class Tokens:
    """Parallel lists. BREAK opens each paragraph and pads both ends, so near neighbours always exist."""

    document: Document
    words: list[str]
    paragraphs: list[int]
    starts: list[int]
    ends: list[int]
    sentences: list[range]
    sentence_of: list[int]
    cited_words: frozenset[str]  # folded, from the names of cited cases

    def span(self, start: int, stop: int) -> Span:
        return Span(self.paragraphs[start], self.starts[start], self.ends[stop - 1])

    def quote(self, start: int, stop: int) -> str:
        return self.document.quote(self.span(start, stop))

    def sentence_at(self, token: int) -> range:
        return self.sentences[self.sentence_of[token]]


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
    padding = [(BREAK, 0, 0, 0)] * _MARGIN
    rows = list(padding)
    sentences: list[range] = []
    cited: set[str] = set()
    for number, paragraph in enumerate(document.paragraphs):
        if number in skipped:
            continue
        spans = list(word_spans(paragraph.text))
        words = [paragraph.text[start:end] for start, end in spans]
        for citation in reversed(list(find_citations(words))):
            place = slice(citation.start, citation.stop)
            cited.update(fold(word) for word in words[place] if word.istitle())
            spans[place] = [(spans[citation.start][0], spans[citation.stop - 1][1])]
            words[place] = [CITATION]
        rows.append((BREAK, number, 0, 0))
        sentences += (range(len(rows) + start, len(rows) + stop) for start, stop in _sentences(words, spans))
        rows += [(word, number, start, end) for word, (start, end) in zip(words, spans, strict=True)]
    rows += padding
    sentence_of = [0] * len(rows)
    for number, sentence in enumerate(sentences):
        sentence_of[sentence.start : sentence.stop] = [number] * len(sentence)
    words, paragraphs, starts, ends = map(list, zip(*rows, strict=True))
    return Tokens(document, words, paragraphs, starts, ends, sentences, sentence_of, frozenset(cited))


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
