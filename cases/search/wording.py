"""A query in plain words, with brackets wherever the order of its connectors could be in doubt."""

from collections.abc import Iterator
from typing import NamedTuple

from cases.search.query import AllOf, AnyOf, Near, Query, Term, Without


class Piece(NamedTuple):
    text: str
    is_term: bool = False


def pieces(query: Query) -> Iterator[Piece]:
    match query:
        case Term(_, typed):
            yield Piece(typed, is_term=True)
        case Without(part):
            yield from [Piece("not "), *_bracketed(part)]
        case Near(first, second):
            yield from [*_bracketed(first), Piece(f" {_nearness(query)} "), *_bracketed(second)]
        case AllOf(parts) | AnyOf(parts):
            for number, part in enumerate(parts):
                if number:
                    yield Piece(" or " if isinstance(query, AnyOf) else " and ")
                yield from pieces(part) if isinstance(part, Without) else _bracketed(part)


def sentence(query: Query) -> str:
    return "".join(f"“{piece.text}”" if piece.is_term else piece.text for piece in pieces(query))


def _bracketed(query: Query) -> list[Piece]:
    return list(pieces(query)) if isinstance(query, Term) else [Piece("("), *pieces(query), Piece(")")]


def _nearness(near: Near) -> str:
    if isinstance(near.within, str):
        return f"followed in the {near.within} by" if near.is_ordered else f"in the same {near.within} as"
    distance = f"within {near.within} word{'s' * (near.within > 1)}"
    return f"followed {distance} by" if near.is_ordered else f"{distance} of"
