"""A search by terms and connectors, as a tree. `connectors` reads one from what is typed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from cases.index.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Term:
    """A word, a root, a phrase or a citation."""

    phrase: Phrase
    typed: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Query", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Query", ...]


@dataclass(frozen=True, slots=True)
class Without:
    part: "Query"


@dataclass(frozen=True, slots=True)
class Near:
    """Both are in one sentence, in one paragraph, or so many words apart at most within a paragraph."""

    first: "Query"
    second: "Query"
    within: Literal["sentence", "paragraph"] | int
    is_ordered: bool = False


Query = Term | AllOf | AnyOf | Without | Near

NOTHING = AnyOf(())  # no case matches it


def parts(query: Query) -> tuple[Query, ...]:
    match query:
        case Term():
            return ()
        case Without(part):
            return (part,)
        case Near(first, second):
            return first, second
    return query.parts


def terms(query: Query) -> Iterator[Term]:
    if isinstance(query, Term):
        yield query
    for part in parts(query):
        yield from terms(part)


def sought(query: Query, *, is_excluded: bool = False) -> Iterator[Term | Near]:
    """What a case is ranked by, and what is marked in it: all that the search does not exclude."""
    if isinstance(query, Term | Near):
        yield from () if is_excluded else (query,)
        return
    for part in parts(query):
        yield from sought(part, is_excluded=is_excluded != isinstance(query, Without))
