"""What the page says of how it read a search."""

from dataclasses import dataclass

from cases.index.phrases import ROOT
from cases.search.query import terms
from cases.search.ranking.naming import names_a_case
from cases.search.search import Search
from cases.search.wording import Piece, pieces, sentence

_MOST_SHOWN = 8  # words of one root


@dataclass(frozen=True, slots=True)
class Reading:
    pieces: list[Piece]  # of the terms and connectors
    roots: list[tuple[str, list[str], int]]  # each with the first of its words, and how many more it has
    lower_case_connector: str | None  # one that was taken for a word
    is_missing_case: bool  # a case is named that the library lacks


def describe(search: Search) -> Reading:
    query, question = search.asked.query, search.asked.question
    typed = list(terms(query)) if query else []
    spelled = {
        one.typed: sorted(one.phrase[0]) for one in typed if one.typed.endswith(ROOT) and len(one.phrase) == 1
    }
    words = {root: [word for word in own if word != root[:-1].lower()] for root, own in spelled.items()}
    return Reading(
        list(pieces(query)) if query else [],
        [(root, own[:_MOST_SHOWN], len(own[_MOST_SHOWN:])) for root, own in words.items() if own],
        next((one.typed for one in typed[1:] if one.typed in ("or", "not")), None),
        bool(question) and names_a_case(question) and not search.ranking.named,
    )


def in_words(search: Search) -> str | None:
    return sentence(search.asked.query) if search.asked.query else None
