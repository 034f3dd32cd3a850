"""Finds where terms stand in cases, and which of them are near each other."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from cases.index.phrases import Phrase, Slot
from cases.index.places import PARAGRAPH, SENTENCE, Places, case_numbers
from cases.search.query import Near, Query, Term, parts, terms

Stretches = NDArray[np.int64]  # a row for each: the positions of its first word and of its last

_NOWHERE: Stretches = np.empty((0, 2), np.int64)
_END = np.iinfo(np.int64).max  # a mark after the last


def words_read(queries: Iterable[Query]) -> Iterator[str]:
    """What `stretches` needs of the index."""
    for query in queries:
        yield from (
            word for term in terms(query) for slot in term.phrase for form in slot for word in form.split()
        )
        yield from _marks_read(query)


def stretches(query: Query, places: Places) -> Stretches:
    """The occurrences of a term, of any of several, or of those that are near each other."""
    if isinstance(query, Term):
        return _of_phrase(query.phrase, places)
    found = [stretches(part, places) for part in parts(query)]
    if isinstance(query, Near):
        found = list(_near(query, *found, places=places))
    return np.concatenate([_NOWHERE, *found])


def cases_with(near: Near, places: Places) -> NDArray[np.int64]:
    """The numbers of those in which the terms are near each other. One term of each such pair shows that."""
    first, second = (stretches(part, places) for part in parts(near))
    found = np.concatenate([_NOWHERE, *_near(near, first, second, places=places, both_terms=False)])
    return np.unique(case_numbers(found[:, 0]))


def _marks_read(query: Query) -> Iterator[str]:
    if isinstance(query, Near):
        yield SENTENCE if query.within == "sentence" else PARAGRAPH
    for part in parts(query):
        yield from _marks_read(part)


def _of_phrase(phrase: Phrase, places: Places) -> Stretches:
    found = _of_slot(phrase[0], places)
    for slot in phrase[1:]:
        if not len(found):
            break
        following = _of_slot(slot, places)
        lengths = following[:, 1] - following[:, 0] + 1
        longer = (
            found[np.isin(found[:, 1] + 1, following[lengths == length, 0])] + np.array([0, length])
            for length in np.flatnonzero(np.bincount(lengths))
        )
        found = np.concatenate([_NOWHERE, *longer])
    return found


def _of_slot(slot: Slot, places: Places) -> Stretches:
    single = places.of_words([form for form in slot if " " not in form])
    several = (tuple(frozenset([word]) for word in form.split()) for form in slot if " " in form)
    return np.concatenate([np.column_stack([single, single]), *(_of_phrase(one, places) for one in several)])


def _near(
    near: Near, first: Stretches, second: Stretches, *, places: Places, both_terms: bool = True
) -> Iterator[Stretches]:
    """Those of each that have one of the other nearby. No word is near itself."""
    if not (len(first) and len(second)):
        return
    marks = np.append(places.sentences if near.within == "sentence" else places.paragraphs, _END)

    def are_near(ends: NDArray[np.int64], starts: NDArray[np.int64]) -> NDArray[np.bool_]:
        together: NDArray[np.bool_] = (ends < starts) & (
            starts < marks[np.searchsorted(marks, ends, side="right")]
        )
        return together & (starts - ends <= near.within) if isinstance(near.within, int) else together

    for earlier, later in [(first, second)] if near.is_ordered else [(first, second), (second, first)]:
        starts = np.sort(later[:, 0])
        following = starts.take(np.searchsorted(starts, earlier[:, 1], side="right"), mode="clip")
        yield earlier[are_near(earlier[:, 1], following)]
        if both_terms:
            ends = np.sort(earlier[:, 1])
            preceding = ends.take(np.searchsorted(ends, later[:, 0]) - 1, mode="clip")
            yield later[are_near(preceding, later[:, 0])]
