"""Words where they were printed. `left` is where a line starts and y grows down the page:
a right-to-left page is mirrored, so that one set of rules reads both directions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median_high


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    words: tuple[Word, ...]
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool

    @classmethod
    def of(cls, words: Sequence[Word]) -> "Line":
        return cls(
            words=tuple(words),
            text=" ".join(word.text for word in words),
            left=words[0].left,
            right=words[-1].right,
            baseline=median_high(word.baseline for word in words),
            size=median_high(word.size for word in words),
            bold=all(word.bold for word in words if any(map(str.isalpha, word.text))) and words[-1].bold,
        )

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    def cells(self, gap: float) -> list["Line"]:
        """The line cut wherever its words are more than `gap` times the type size apart."""
        cuts = [n for n, (a, b) in enumerate(pairwise(self.words), 1) if b.left - a.right > gap * self.size]
        if not cuts:
            return [self]
        return [Line.of(self.words[start:stop]) for start, stop in pairwise([0, *cuts, len(self.words)])]


@dataclass(frozen=True, slots=True)
class Rule:
    """A drawn horizontal line."""

    left: float
    right: float
    y: float


@dataclass(frozen=True, slots=True)
class Page:
    """A page or one column of it. On a `typed` page, positions only count characters and lines."""

    number: int | None
    lines: tuple[Line, ...]
    rules: tuple[Rule, ...] = ()
    typed: bool = False
    column: int = 0  # 1 or 2 where the page has two
    printed_number: int | None = None


@dataclass(frozen=True, slots=True)
class Frame:
    """The margins that a run of lines was set between."""

    left: float
    right: float

    @property
    def width(self) -> float:
        return self.right - self.left


_SAME_ROW = 0.35  # of the type size


def lines_of(words: Iterable[Word]) -> tuple[Line, ...]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][0].baseline <= _SAME_ROW * min(word.size, rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    return tuple(Line.of(sorted(row, key=lambda word: word.left)) for row in rows)


def mirrored(words: Iterable[Word]) -> list[Word]:
    """Words recognised on a right-to-left page, placed as `Page` expects."""
    return [replace(word, left=-word.right, right=-word.left) for word in words]


def usual_size(lines: Iterable[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=1.0)


def sides_of(lines: Sequence[Line], x: float) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    words = [word for line in lines for word in line.words]
    return lines_of(w for w in words if w.left < x), lines_of(w for w in words if w.left >= x)
