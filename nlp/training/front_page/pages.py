"""A labelled front page, in the form that training cuts up and recombines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from nlp.front_page.labels import ITEMS, LABELS, Label

ANY_LABEL = frozenset(LABELS)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of a line. Where a key does not settle its label, it has every label that it may be."""

    text: str
    labels: frozenset[Label]
    begins: bool = False  # an item

    @classmethod
    def of(cls, text: str, tag: str) -> "Piece":
        """A tag is a label, followed by "+" where the piece goes on with an item that began earlier."""
        if tag == "unknown":
            return cls(text, ANY_LABEL)
        label = Label(tag.removesuffix("+"))
        return cls(text, frozenset({label}), label in ITEMS and not tag.endswith("+"))

    @property
    def label(self) -> Label | None:
        return next(iter(self.labels)) if len(self.labels) == 1 else None

    @property
    def has_words(self) -> bool:
        return bool(_LETTER_OR_DIGIT.search(self.text))


Line = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class LabelledPage:
    lines: tuple[Line, ...]
    is_court_file: bool = False


def text_of(line: Line) -> str:
    return "".join(piece.text for piece in line)


def labels_of(line: Line) -> set[Label]:
    return {
        label for piece in line if piece.has_words and piece.labels != ANY_LABEL for label in piece.labels
    }


def marks(text: str) -> Piece:
    """Punctuation, which has no label."""
    return Piece(text, ANY_LABEL)


def line_of(text: str, rest: Piece, spans: Iterable[tuple[int, int, Piece]]) -> Line:
    """Each span takes the labels of its piece, and what lies between them those of `rest`."""
    pieces, at = [], 0
    for start, end, piece in (*spans, (len(text), len(text), rest)):
        if start >= at:
            between = replace(rest, text=text[at:start])
            pieces += [between, replace(piece, text=text[start:end])]
            rest, at = replace(rest, begins=rest.begins and not between.has_words), end
    return tuple(piece for piece in pieces if piece.text)


def cut(line: Line, at: int) -> tuple[Line, Line]:
    left, right = [], []
    for piece in line:
        first = replace(piece, text=piece.text[: max(at, 0)])
        left.append(first)
        right.append(
            replace(piece, text=piece.text[max(at, 0) :], begins=piece.begins and not first.has_words)
        )
        at -= len(piece.text)
    return tuple(piece for piece in left if piece.text), tuple(piece for piece in right if piece.text)


def wrapped(line: Line, width: int) -> Iterator[Line]:
    while (at := text_of(line).rfind(" ", 1, width)) > 0 and len(text_of(line)) > width:
        first, rest = cut(line, at)
        yield first
        line = cut(rest, 1)[1]
    yield line


def joined(lines: Sequence[Line], gap: str = " ") -> Line:
    return tuple(piece for line in lines for piece in (marks(gap), *line))[1:]
