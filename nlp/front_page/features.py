"""What the network is told of each word: its spelling and shape, the marks around it, and its line."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from nlp.front_page.words import Bounds
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import plain
from nlp.lexicon.months import MONTHS, SHORT_MONTHS
from nlp.lexicon.organizations import ORGANIZATION_WORDS
from nlp.lexicon.places import STATES
from nlp.lexicon.printed_roles import ROLE
from nlp.lexicon.titles import HONORIFICS, OFFICES

FEATURES = ("word", "start", "end", "shape", "list", "ordinary", "before", "after", "line", "place")
BUCKETS = 8192  # every feature but the word is hashed into these
UNKNOWN = 0
_WORDS_IN_STEP = 10
_LISTS = {
    "company form": COMPANY_FORMS,
    "month": frozenset(map(str.lower, (*MONTHS, *SHORT_MONTHS))),
    "honorific": HONORIFICS,
    "office": OFFICES,
    "state": frozenset(state.split()[-1] for state in STATES),
    "organization": ORGANIZATION_WORDS,
}
_SAME_MARKS = str.maketrans("–—‐‑“”‘’¹²³⁴⁵⁶⁷⁸⁹⁰†‡[]{}", "----\"\"''**********" + "**()()")
_NUMBER = re.compile(r"\d+")
_REPEATED_MARK = re.compile(r"(.)\1+")
_MOST_MARKS = 3


class Vocabulary:
    def __init__(self, words: Sequence[str], ordinary: Sequence[str]) -> None:
        """`words` have a vector each. `ordinary` ones are mostly printed in lower case, as names are not."""
        self.words, self.ordinary = words, ordinary
        self.rows = {word: row for row, word in enumerate(words, UNKNOWN + 1)}
        self.kinds = dict.fromkeys(ordinary, _bucket("ordinary"))


@dataclass(frozen=True, slots=True)
class Encoded:
    """A row for each word. The recurrent layer takes a step for each line, or each part of a long one."""

    features: NDArray[np.int32]
    steps: NDArray[np.int32]


def encode(lines: Sequence[tuple[str, Sequence[Bounds]]], vocabulary: Vocabulary) -> Encoded:
    rows, steps, step = [], [], -1
    for text, words in lines:
        line = _bucket(f"line {min(len(words).bit_length(), 6)} {text.isupper()}")
        gaps = [
            text[end:start]
            for end, start in zip(
                [0, *(e for _, e in words)], [*(s for s, _ in words), len(text)], strict=True
            )
        ]
        for place, (start, end) in enumerate(words):
            spelling, *traits = _of_word(text[start:end])
            left = len(words) - 1 - place
            rows.append(
                (
                    vocabulary.rows.get(spelling, UNKNOWN),
                    *traits,
                    vocabulary.kinds.get(spelling, UNKNOWN),
                    _of_marks(gaps[place][-_MOST_MARKS * 3 :], True, not place),
                    _of_marks(gaps[place + 1][: _MOST_MARKS * 3], False, not left),
                    line,
                    _of_place(min(place, 3), min(left, 3)),
                )
            )
            step += place % _WORDS_IN_STEP == 0
            steps.append(step)
    return Encoded(np.array(rows, np.int32).reshape(-1, len(FEATURES)), np.array(steps, np.int32))


@lru_cache(maxsize=50_000)
def spelling_of(word: str) -> str:
    """The form that the vocabulary holds. Numbers of one length are all alike, but for years, 1 and 2."""
    return word if word in ("1", "2") else _NUMBER.sub(_any_number, plain(word))


def _any_number(number: re.Match[str]) -> str:
    is_year = len(number[0]) == 4 and number[0][:2] in ("18", "19", "20")
    return "2000" if is_year else "9" * min(len(number[0]), 7)


@lru_cache(maxsize=50_000)
def _of_word(word: str) -> tuple[str, int, int, int, int]:
    spelling = spelling_of(word)
    if _NUMBER.search(word):
        shape = re.sub("[a-z]+", "a", spelling.replace("–", "-"))
        outline = _NUMBER.sub("9", shape)
        traits = (
            shape[:10],
            _NUMBER.sub("", spelling)[:6],
            f"code {outline[:7]}",
            f"code {len(outline) > 1}",
        )
    else:
        case = (word.isupper(), word.islower(), word.istitle())
        listed = next((name for name, words in _LISTS.items() if spelling in words), "none")
        traits = (
            spelling[:4],
            spelling[-3:],
            f"{case} {min(len(word), 5)}",
            "role" if ROLE.fullmatch(word) else listed,
        )
    start, end, shape_of, list_of = (_bucket(f"{n} {t}") for n, t in zip(FEATURES[1:], traits, strict=False))
    return spelling, start, end, shape_of, list_of


@lru_cache(maxsize=5000)
def _of_marks(gap: str, is_before: bool, is_at_edge: bool) -> int:
    # The gap in the middle of running text holds the words that were left out.
    marks = _REPEATED_MARK.sub(r"\1", re.sub(r"[^\W_]", "", gap.translate(_SAME_MARKS)))
    nearest = marks[-_MOST_MARKS:] if is_before else marks[:_MOST_MARKS]
    return _bucket(f"marks {is_before} {is_at_edge} {nearest}")


@lru_cache
def _of_place(from_start: int, from_end: int) -> int:
    return _bucket(f"place {from_start} {from_end}")


def _bucket(feature: str) -> int:
    return zlib.crc32(feature.encode()) % BUCKETS
