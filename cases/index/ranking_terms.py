"""The index that ranking starts from: how much each case says of each stem, and what the case is called.

A term is a hash of a team, a stem and a level of frequency. So the index by itself gives every case's
frequency, roughly, and no figure that ranks one team's cases counts another's.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from cases.index.binary import binary_rows
from cases.index.full_text import Terms, distinct, paired, terms
from cases.index.places import Text
from cases.index.stems import FUNCTION_WORDS, stem
from cases.index.words import words
from cases.models import Case
from cases.names import typed_titles
from nlp.analysis import SIDES, Analysis, Section, Side
from nlp.document import ParagraphKind

_Count = TypeVar("_Count", float, NDArray[np.float64])

# BM25's allowance for length. The usual length is fixed, so that adding a case changes no other's terms.
_USUAL_LENGTH, _ALLOWANCE = 6000, 0.85
_LEVELS: NDArray[np.float64] = np.array([0.5, 1, 2, 4, 8, 16, 32])
_MOST_CAPTIONS, _LONGEST_NAME = 5, 300
_HOLDERS = "SELECT holders FROM cases_with_ranking_terms(%(terms)s::bigint[])"


@dataclass(frozen=True, slots=True)
class Holders:
    """For each of several things asked about, the cases that have it, as indexes into `ids`."""

    ids: NDArray[np.void]  # the 16 bytes of each case's id
    cases: list[NDArray[np.intp]]
    frequencies: list[NDArray[np.float64]]


def frequency(count: _Count, length: float | NDArray[np.int64]) -> _Count:
    """A count of words, as it would be in a case of the usual length."""
    return count / (1 - _ALLOWANCE + _ALLOWANCE * length / _USUAL_LENGTH)  # type: ignore[return-value]


def columns(case: Case, analysis: Analysis, text: Text) -> dict[str, Any]:
    """As `RankingTerms` keeps them."""
    counts: Counter[str] = Counter()
    spellings = Counter(chain(*text.words, words(case.title or "")))
    for word in spellings.keys() - FUNCTION_WORDS:
        counts[stem(word)] += spellings[word]
    frequencies = frequency(np.array(list(counts.values()), float), text.length)
    levels = np.searchsorted(_LEVELS[:-1] * 2**0.5, frequencies)
    names = _names(analysis)
    labels = {label for name in names for label in typed_titles.labels(name)}
    labels |= {docket_label(docket) for docket in (case.docket or "").replace(";", ",").split(",")} - {""}
    held = np.append(_terms(case.team_id, counts, levels), _terms(case.team_id, labels))
    return {"terms": distinct(held), "names": names}


def docket_label(docket: str) -> str:
    spelled = " ".join(word for word in words(docket) if word not in ("no", "nos"))
    return f"docket {spelled}" if any(map(str.isdecimal, spelled)) else ""


def of_stems(team_id: int, stems: Sequence[str]) -> Holders:
    levels = np.tile(np.arange(len(_LEVELS)), len(stems))
    return _holders(_terms(team_id, (one for one in stems for _ in _LEVELS), levels), _LEVELS)


def of_labels(team_id: int, labels: Iterable[str]) -> Holders:
    return _holders(_terms(team_id, labels), np.ones(1))


def _holders(asked: Terms, levels: NDArray[np.float64]) -> Holders:
    found = [holders or b"" for (holders,) in binary_rows(_HOLDERS, {"terms": asked.tolist()})]
    every = np.frombuffer(b"".join(found), "V16")
    # Half of a random id is enough to tell cases apart, and sorts many times faster.
    halves, cases = np.unique(every.view(np.uint64)[::2], return_inverse=True)
    ids = np.empty(len(halves), every.dtype)
    ids[cases] = every  # `return_index` would need a stable sort, which is slower
    sizes = np.array([len(own) // every.itemsize for own in found], int).reshape(-1, len(levels))
    ends = sizes.sum(axis=1).cumsum()
    return Holders(ids, np.split(cases, ends)[:-1], [np.repeat(levels, own) for own in sizes])


def _terms(team_id: int, keys: Iterable[str], levels: NDArray[np.int64] | int = -1) -> Terms:
    return paired(terms(keys), np.asarray(team_id * 16 + levels))


def _names(analysis: Analysis) -> list[str]:
    """The title comes first. A consolidated case has several captions, and a title can be misread."""
    front = (
        p.text for p in analysis.paragraphs if p.section == Section.CAPTION or p.kind == ParagraphKind.CAPTION
    )
    captions = [text for text in front if len(text) <= _LONGEST_NAME and typed_titles.has_versus(text)]
    sides = [
        ", ".join(one.name for one in analysis.entities if one.side in (side, Side.BOTH))[:_LONGEST_NAME]
        for side in SIDES
    ]
    parties = [" v. ".join(sides)] if all(sides) else []
    return list(dict.fromkeys([(analysis.title or "")[:_LONGEST_NAME], *captions[:_MOST_CAPTIONS], *parties]))
