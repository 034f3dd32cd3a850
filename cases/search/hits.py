"""What is marked in an opinion that a search has found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from cases.index.places import PARAGRAPH, Places, Text, case_numbers, units
from cases.index.words import LocatedWord
from cases.search import proximity
from cases.search.query import Query, sought
from nlp.document import Span

_PROSE = 25  # words; a shorter line is likely of the caption, which the result shows already


@dataclass(frozen=True, slots=True)
class Hit:
    start: int
    end: int


@dataclass(slots=True)
class MarkedParagraph:
    position: int
    is_prose: bool
    words: list[tuple[int, int]] = field(default_factory=list)  # the first and last of each hit, in order
    terms: set[int] = field(default_factory=set)  # the numbers of those that it holds


def words_read(query: Query) -> set[str]:
    return {PARAGRAPH, *proximity.words_read(sought(query))}


def of_query(query: Query, places: Places) -> list[list[MarkedParagraph]]:
    """For each case. Words that must be near each other are marked only where they are."""
    return marked([proximity.stretches(part, places) for part in sought(query)], places)


def marked(by_term: Sequence[proximity.Stretches], places: Places) -> list[list[MarkedParagraph]]:
    """For each case, in order. Hits that overlap become one."""
    found: list[list[MarkedParagraph]] = [[] for _ in range(places.cases)]
    if not by_term:
        return found
    stretches, marks = np.concatenate(by_term), places.paragraphs
    order = np.argsort(stretches[:, 0])
    stretches, terms = stretches[order], np.repeat(np.arange(len(by_term)), list(map(len, by_term)))[order]
    within, cases = units(marks, stretches[:, 0]), case_numbers(stretches[:, 0])
    positions = within - np.searchsorted(case_numbers(marks), cases)
    is_prose = np.diff(marks, append=np.iinfo(np.int64).max)[within] > _PROSE
    columns = (cases, positions, is_prose, terms, *(stretches.T - marks[within] - 1))
    for case, position, prose, term, first, last in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        if not found[case] or found[case][-1].position != position:
            found[case].append(MarkedParagraph(position, prose))
        found[case][-1].terms.add(term)
        _add(found[case][-1].words, first, last, overlap=0)
    return found


def spans(text: Text, paragraphs: Iterable[MarkedParagraph]) -> list[Span]:
    """In the order of the text."""
    return [
        Span(one.position, hit.start, hit.end)
        for one in sorted(paragraphs, key=lambda one: one.position)
        for hit in in_text(one.words, text.located(one.position))
    ]


def in_text(words: Iterable[tuple[int, int]], located: Sequence[LocatedWord]) -> list[Hit]:
    """One printed word, such as "SCt", can be two of the index."""
    spans: list[tuple[int, int]] = []
    for first, last in words:
        if last < len(located):  # it is not, if the case has just been analysed anew
            _add(spans, located[first].start, located[last].end, overlap=1)
    return [Hit(*span) for span in spans]


def _add(ranges: list[tuple[int, int]], start: int, end: int, *, overlap: int) -> None:
    if ranges and start + overlap <= ranges[-1][1]:
        ranges[-1] = ranges[-1][0], max(ranges[-1][1], end)
    else:
        ranges.append((start, end))
