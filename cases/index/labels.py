"""How a court, a judge or counsel is matched: by whole words, in any order, all within one name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Literal, get_args

from cases import names
from cases.index.full_text import term

Kind = Literal["court", "judge", "counsel"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_FILLER = frozenset("the of for and at in".split())
_TITLES = re.compile(r"^(?:(?:the|hon|honou?rable|chief|judge|justice|mr|mrs|ms) )+")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh".split()
_SHORT_FORMS = {
    **dict(zip("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th".split(), _ORDINALS, strict=True)),
    **{f"{part[0]} d": f"{part} district" for part in "northern southern eastern western middle".split()},
    "2d": "second",
    "3d": "third",
    "cir": "circuit",
    "d c": "district of columbia",
    "u s": "united states",
    "us": "united states",
    "west virginia": "westvirginia",  # whose courts are not Virginia's
}
_SHORT_FORM = re.compile(rf"\b(?:{'|'.join(_SHORT_FORMS)})\b")
_MOST_WORDS = 20


@lru_cache(maxsize=20_000)
def keywords(kind: Kind, name: str) -> frozenset[str]:
    """The words that count. "Judge Jane Q. Orwin" has two."""
    plain = _TITLES.sub("", " ".join(names.words(name)))
    if kind == "court":
        plain = _SHORT_FORM.sub(lambda short: _SHORT_FORMS[short[0]], plain)
    words = plain.split()[:_MOST_WORDS]
    distinctive = [word for word in words if word not in _FILLER and (len(word) > 1 or word.isdigit())]
    return frozenset(distinctive or words)


def index_terms(kind: Kind, printed: Iterable[str]) -> set[int]:
    return {found for name in printed for found in (*_singles(kind, name), *_pairs(kind, name))}


def query_terms(kind: Kind, typed: str) -> list[int]:
    """Never empty, since an empty list would match every case."""
    return _pairs(kind, typed) or _singles(kind, typed) or [term(kind)]


def _singles(kind: Kind, name: str) -> list[int]:
    return [term(f"{kind} {word}") for word in keywords(kind, name)]


def _pairs(kind: Kind, name: str) -> list[int]:
    """So that Jane Orwin and Omar Hale are no Jane Hale. A case has only one court."""
    words = sorted(keywords(kind, name)) if kind != "court" else []
    return [term(f"{kind} {first} {second}") for first, second in combinations(words, 2)]
