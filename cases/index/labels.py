"""How a court, a judge or counsel is matched: by whole words, in any order, all within one name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import Literal, get_args

from cases import names
from cases.index import court_labels
from cases.index.full_text import term
from nlp.lexicon.lists import one_of
from nlp.lexicon.titles import HONORIFICS, JUDICIAL_TITLES

Kind = Literal["court", "judge", "counsel"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_FILLER = frozenset("the of for and at in".split())
_TITLES = re.compile(rf"^(?:{one_of({*HONORIFICS, *JUDICIAL_TITLES, 'the', 'chief'})} )+")
_MOST_WORDS = 20


@lru_cache(maxsize=20_000)
def keywords(kind: Kind, name: str) -> frozenset[str]:
    """The words that count. "Judge Jane Q. Orwin" has two."""
    if kind == "court":
        return court_labels.wanted(name)
    plain = _TITLES.sub("", " ".join(names.words(name)))
    words = plain.split()[:_MOST_WORDS]
    distinctive = [word for word in words if word not in _FILLER and (len(word) > 1 or word.isdigit())]
    return frozenset(distinctive or words)


def index_terms(kind: Kind, printed: Iterable[str]) -> set[int]:
    return {found for name in printed for found in (*_singles(kind, name), *_pairs(kind, name))}


def court_terms(court: court_labels.CaseCourt) -> set[int]:
    return {term(f"court {word}") for word in court_labels.held(court)}


def query_terms(kind: Kind, typed: str) -> list[int]:
    """Never empty, since an empty list would match every case."""
    return _pairs(kind, typed) or _singles(kind, typed) or [term(kind)]


def _singles(kind: Kind, name: str) -> list[int]:
    return [term(f"{kind} {word}") for word in keywords(kind, name)]


def _pairs(kind: Kind, name: str) -> list[int]:
    """So that Jane Orwin and Omar Hale are no Jane Hale. A case has only one court."""
    words = sorted(keywords(kind, name)) if kind != "court" else []
    return [term(f"{kind} {first} {second}") for first, second in combinations(words, 2)]
