"""How a court, a judge or counsel is matched: by whole words, in any order, all within one name."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations
from typing import Literal, get_args

from cases import names
from cases.index import court_labels
from cases.index.full_text import term
from nlp.analysis import Counsel
from nlp.lexicon.lists import one_of
from nlp.lexicon.people import GENERATIONS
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
    words = without_titles(name).split()[:_MOST_WORDS]
    distinctive = [word for word in words if word not in _FILLER and (len(word) > 1 or word.isdigit())]
    return frozenset(distinctive or words)


def without_titles(name: str) -> str:
    return _TITLES.sub("", " ".join(names.words(name)))


def index_terms(kind: Kind, printed: Iterable[str]) -> set[int]:
    return {found for name in printed for found in (*_singles(kind, name), *_pairs(kind, name))}


def court_terms(court: court_labels.CaseCourt) -> set[int]:
    return {term(f"court {word}") for word in court_labels.held(court)}


def query_terms(kind: Kind, typed: str) -> list[int]:
    """Never empty, since an empty list would match every case."""
    return _pairs(kind, typed) or _singles(kind, typed) or [term(kind)]


def counsel_side_terms(counsel: Iterable[Counsel]) -> set[int]:
    return {_on_side(found, one.side) for one in counsel for found in index_terms("counsel", [one.name])}


def counsel_query_terms(typed: str, side: str | None) -> list[int]:
    """Of a lawyer who acts for that side."""
    return [_on_side(found, side) for found in query_terms("counsel", typed)]


def as_author(judges_term: int) -> int:
    """The same, of the judge who wrote the court's opinion."""
    return term(f"{judges_term} wrote")


def judge_term(name: str) -> int:
    """Of a judge whose whole name is printed so, as `whole_name` and `shorter_names` give it."""
    return term(f"judge is {name}")


@lru_cache(maxsize=20_000)
def whole_name(printed: str) -> str:
    """It is "orwin" for Orwin, J., but "m orwin" for M. Orwin, who is not Jane."""
    initial, words = _person(printed)
    return " ".join(words if "," in printed or not initial else [initial, *words])


@lru_cache(maxsize=20_000)
def shorter_names(typed: str) -> frozenset[str]:
    """What a court may print for Jane Quincy Orwin: Orwin, J. Orwin, Quincy Orwin or Jane Orwin."""
    initial, words = _person(typed)
    if len(keywords("judge", typed)) < 2 or not words:
        return frozenset()
    endings = [" ".join(words[start:]) for start in range(len(words))]
    letter = initial or words[0][0]
    return frozenset([*endings, *(f"{letter} {ending}" for ending in endings), f"{words[0]} {words[-1]}"])


def judge_finder(printed: Iterable[str]) -> Callable[[str], set[str]]:
    """It gives those of the names that a typed one finds, as the terms do."""
    described = [(name, keywords("judge", name), whole_name(name)) for name in printed]

    def found(typed: str) -> set[str]:
        shorter, wanted = shorter_names(typed), keywords("judge", typed)
        return {name for name, words, whole in described if wanted <= words or whole in shorter}

    return found


def _person(name: str) -> tuple[str, list[str]]:
    """The initial that the name begins with, if it does, and its words with the surname last."""
    parsed, wanted = names.parse(name), keywords("judge", name) - GENERATIONS
    parts = [part for part in parsed.parts if part in wanted or part in parsed.initials]
    initial = parts[0][0] if parts and parts[0] in parsed.initials else ""
    return initial, [part for part in parts if part in wanted]


def _on_side(found: int, side: str | None) -> int:
    return term(f"{found} for {side or 'unknown'}")


def _singles(kind: Kind, name: str) -> list[int]:
    return [term(f"{kind} {word}") for word in keywords(kind, name)]


def _pairs(kind: Kind, name: str) -> list[int]:
    """So that Jane Orwin and Omar Hale are no Jane Hale. A case has only one court."""
    words = sorted(keywords(kind, name)) if kind != "court" else []
    return [term(f"{kind} {first} {second}") for first, second in combinations(words, 2)]
