"""Where each word of a case stands. Proximity, ranking and hits are all worked out from this.

A case's words are counted off as one run of positions. Each paragraph's mark takes a position of its own,
so no phrase runs across it. A word at a position is one entry of 64 bits:

    22 bits of the hash of its stem | 18 bits of the hash of the word | 24 bits of its position

The entries are stored in order, with the offset of each of 128 buckets. So Postgres reads only the
few hundred bytes that may hold a word, and the forms of a stem lie together.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Self
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from cases.index.binary import binary_rows
from cases.index.full_text import term
from cases.index.sentences import sentence_starts
from cases.index.stems import stem
from cases.index.words import LocatedWord, located_words, words_and_starts
from nlp.analysis import AnalysedParagraph, OpinionKind, Section
from nlp.document import ParagraphKind

Positions = NDArray[np.int64]  # in order. Above its 24 bits, each has the number of its case
Entries = NDArray[np.uint64]

# No word is spelled like these.
PARAGRAPH = "<paragraph>"
SENTENCE = "<sentence>"

POSITION_BITS = 24
_STEM_BITS, _FORM_BITS, _BUCKET_BITS = 22, 18, 7
_KEY_BITS = _STEM_BITS + _FORM_BITS
_POSITION_MASK = 2**POSITION_BITS - 1
_STORED = np.dtype("<u8")
_PIECE = 6000  # bytes that Postgres reads in the time that it takes to find one piece of a stored value
# Joining nothing to the entries makes it read them whole, once, and cut the pieces from memory.
_READ = """
    SELECT (
        SELECT string_agg(substr(entries, offsets[b] + 1, offsets[b + 1] - offsets[b]), '')
        FROM unnest(%(buckets)s::int[]) b
    ), length, lead
    FROM unnest(%(cases)b::uuid[]) WITH ORDINALITY asked(id, number)
    LEFT JOIN LATERAL (
        SELECT CASE WHEN length(entries) < %(whole)s THEN entries || '' ELSE entries END entries,
            offsets, length, lead
        FROM cases_wordplaces WHERE case_id = asked.id OFFSET 0
    ) own ON true
    ORDER BY number"""


class Text:
    """A case's paragraphs, word by word."""

    def __init__(self, paragraphs: Sequence[str], lead: range | None = None) -> None:
        """`lead` numbers the paragraphs of the lead opinion, which by default are all."""
        split = list(map(words_and_starts, paragraphs))
        self.words = [words for words, _ in split]
        self._starts = [starts for _, starts in split]
        self._paragraphs = paragraphs
        self._marks = list(accumulate((len(words) + 1 for words in self.words), initial=0))
        self.length = self._marks[-1]
        self.lead = [self._marks[lead.start], self._marks[lead.stop]] if lead else [0, self.length]

    @classmethod
    def of(cls, paragraphs: Sequence[AnalysedParagraph]) -> Self:
        own = [
            number
            for number, one in enumerate(paragraphs)
            if one.opinion == OpinionKind.LEAD
            and one.section != Section.CAPTION
            and one.kind == ParagraphKind.BODY
        ]
        return cls([one.text for one in paragraphs], range(own[0], own[-1] + 1) if own else None)

    def located(self, paragraph: int) -> list[LocatedWord]:
        return list(located_words(self._paragraphs[paragraph]))

    def entries(self) -> Entries:
        keys = [key for words in self.words for key in map(_key, (PARAGRAPH, *words))]
        sentences = self._marks[:-1]
        for mark, text, starts in zip(self._marks, self._paragraphs, self._starts, strict=False):
            sentences += (mark + 1 + bisect_left(starts, start) for start in sentence_starts(text))
        positions = np.append(np.arange(len(keys)), sentences).astype(np.uint64)
        return np.sort(
            np.array(keys + [_key(SENTENCE)] * len(sentences), np.uint64) << POSITION_BITS | positions
        )

    def columns(self) -> dict[str, object]:
        """As `WordPlaces` keeps it."""
        own = self.entries()
        offsets = np.searchsorted(own >> (64 - _BUCKET_BITS), np.arange(2**_BUCKET_BITS + 1, dtype=np.uint64))
        return {
            "entries": own.astype(_STORED).tobytes(),
            "offsets": (offsets * _STORED.itemsize).tolist(),
            "length": self.length,
            "lead": self.lead,
        }


class Places:
    """Some or all of the entries of several cases, which are numbered in the order given."""

    def __init__(self, cases: Sequence[tuple[Entries, int, list[int]]]) -> None:
        """Each has its entries, its length and its lead opinion."""
        self.cases = len(cases)
        self.lengths = np.array([length for _, length, _ in cases])
        self._leads = np.array([lead for *_, lead in cases], np.int64).reshape(-1, 2)
        self._entries = np.concatenate([np.empty(0, np.uint64), *(own for own, *_ in cases)])
        numbers = np.repeat(np.arange(self.cases), [len(own) for own, *_ in cases])
        self._keys = numbers << _KEY_BITS | (self._entries >> POSITION_BITS).view(np.int64)  # in order

    @classmethod
    def of(cls, text: Text) -> Self:
        return cls([(text.entries(), text.length, text.lead)])

    @classmethod
    def read(cls, cases: Sequence[UUID], words: Iterable[str]) -> Self:
        """With every form of those words. `PARAGRAPH` and `SENTENCE` must be asked for like words."""
        buckets = sorted({(_key(word) >> (_KEY_BITS - _BUCKET_BITS)) + 1 for word in words})
        rows = binary_rows(_READ, {"cases": list(cases), "buckets": buckets, "whole": _PIECE * len(buckets)})
        return cls(
            [(np.frombuffer(own or b"", _STORED), length or 0, lead or [0, 0]) for own, length, lead in rows]
        )

    def of_words(self, words: Iterable[str]) -> Positions:
        keys = np.array(list({_key(word) for word in words}), np.int64)
        return self._between(keys, keys + 1)

    def of_stem(self, word: str) -> Positions:
        """Of the word in any form."""
        first = np.array([_key(word) >> _FORM_BITS << _FORM_BITS])
        return self._between(first, first + 2**_FORM_BITS)

    @cached_property
    def paragraphs(self) -> Positions:
        return self.of_words([PARAGRAPH])

    @cached_property
    def sentences(self) -> Positions:
        return self.of_words([SENTENCE])

    def into_lead(self, positions: Positions) -> Positions:
        """How far into the lead opinion each is, or -1 if it is outside."""
        own, (start, stop) = positions & _POSITION_MASK, self._leads[case_numbers(positions)].T
        return np.where((start <= own) & (own < stop), own - start, -1)

    def _between(self, lows: NDArray[np.int64], highs: NDArray[np.int64]) -> Positions:
        """Of the entries whose keys are in any of those ranges."""
        cases = np.arange(self.cases)[:, None] << _KEY_BITS
        starts, stops = (
            np.searchsorted(self._keys, (cases + np.sort(bounds)).ravel()) for bounds in (lows, highs)
        )
        sizes = stops - starts
        found = np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        own = (self._entries[found] & _POSITION_MASK).view(np.int64)
        return np.sort(self._keys[found] >> _KEY_BITS << POSITION_BITS | own)


def case_numbers(positions: Positions) -> Positions:
    return positions >> POSITION_BITS


def units(marks: Positions, positions: Positions) -> Positions:
    """Which paragraph or sentence each position is in, as an index into those marks."""
    return np.searchsorted(marks, positions, side="right") - 1


@lru_cache(maxsize=20_000)
def _key(word: str) -> int:
    of_stem, of_form = term(stem(word)) % (1 << _STEM_BITS), (term(word) >> _STEM_BITS) % (1 << _FORM_BITS)
    return of_stem << _FORM_BITS | of_form
