"""The words of a text, spelled one way, so that an opinion and a query agree however each was typed.

Nothing is stemmed, because stemming takes Howells for Howell and drops the "not" of "not guilty".
"""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from cases import names

SECTION = "section"
CODES = ("usc", "usca", "cfr", "ussg")  # cited with a section sign or without

_LETTER = r"[^\W\d_]"
_APOSTROPHE = "['’‘ʼ`´]"
_SOFT_HYPHEN = "\u00ad"
_MARK = rf"[{_SOFT_HYPHEN}\u0300-\u036f\u0610-\u061c\u064b-\u065f\u0670\u06d6-\u06ed\u200c-\u200f]"
_CODE = "|".join(r"\.?\s?".join(code) for code in CODES)
_PIECE = re.compile(
    rf"""
    (?=[\w*§])(?:
      (?P<plain> (?<!\d) [a-z]{{2,}}+ (?=,?\ \D) )                            # most words, quickly
    | (?P<star_page> \*\d+ )
    | (?P<code> \b(?:{_CODE})\.? (?=\s?\d) )
    | (?P<section> §+ | \bsecs?\.(?=\s?\d) )
    | (?P<initials> \b(?<!\w{_APOSTROPHE}) {_LETTER} (?:
          (?:\.{_LETTER})+ (?!{_LETTER})                                     # U.S.
        | (?<!v) (?:\.\s (?!v) {_LETTER} (?=\.(?!{_LETTER}) | \s\d | $))+    # U. S., but not "v. J. Doe"
        | (?<=\d\s.) (?:\s{_LETTER})+ (?=\s\d)                               # 466 U S 668
      ))
    | (?P<series> (?<=[23]) [nr]d\b )                                        # F.3rd
    | (?P<decimals> (?<=\d\.) \d+ )
    | (?P<number> \d{{1,3}} (?:,\d{{3}}){{1,5}} (?!\d) | \d+ )
    | (?P<lawyers_edition> \bl(?=ed\.?\s?2d) )                               # LEd2d
    | (?P<word> {_LETTER}+ (?: (?:{_MARK} | {_APOSTROPHE}(?!s\b)(?={_LETTER})) {_LETTER}* )* )
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# The same, but it takes a whole run of plain words at once.
_RUN_OR_PIECE = re.compile(
    rf"(?P<run> (?<!\d) (?:[a-z]{{2,}}+ ,?\ (?=\D))++ ) | {_PIECE.pattern}", _PIECE.flags
)
_LETTERS_OR_DIGITS = re.compile(r"\d+|[^\d\s]+")
_RUN_TOGETHER = {"sct": ("s", "ct"), "fsupp": ("f", "supp"), "fappx": ("f", "appx")}


class LocatedWord(NamedTuple):
    spelling: str
    start: int
    end: int


def words(text: str) -> list[str]:
    return words_and_starts(text)[0]


def words_and_starts(text: str) -> tuple[list[str], list[int]]:
    """Much quicker than `located_words`. A run of words with no stop among them shares one start."""
    spellings: list[str] = []
    starts: list[int] = []
    for piece in _RUN_OR_PIECE.finditer(text):
        if piece.lastgroup == "run":
            spellings += chain.from_iterable(map(_spell_plain, piece[0].replace(",", "").split()))
        else:
            spellings += _spell(piece.lastgroup, piece[0])
        starts += [piece.start()] * (len(spellings) - len(starts))
    return spellings, starts


def located_words(text: str) -> Iterator[LocatedWord]:
    for piece in _PIECE.finditer(text):
        for spelling in _spell(piece.lastgroup, piece[0]):
            yield LocatedWord(spelling, *piece.span())


@lru_cache(maxsize=20_000)
def _spell(kind: str | None, printed: str) -> tuple[str, ...]:
    plain = names.words(printed.replace(_SOFT_HYPHEN, ""))
    joined = "".join(plain)
    match kind:
        case "star_page":  # it may fall in the middle of a phrase
            return ()
        case "code":
            return joined, SECTION
        case "section":
            return (SECTION,)
        case "series":
            return ("d",)
        case "number":  # 16-cv-00327 is 16-cv-327
            return (joined.lstrip("0") or "0",)
        case "initials" | "decimals":
            return (joined,) if joined else ()
    return _RUN_TOGETHER.get(joined) or tuple(_LETTERS_OR_DIGITS.findall(" ".join(plain)))


_spell_plain = partial(_spell, "plain")
