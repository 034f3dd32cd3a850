"""What the two boxes of the search ask for, together: `q`, which must be met, and `about`, which ranks."""

import re
from dataclasses import dataclass, replace

from cases.index import vocabulary
from cases.index.stems import FUNCTION_WORDS
from cases.names.typed_titles import has_versus
from cases.search import connectors
from cases.search.query import AllOf, Near, Query, Term, Without, parts

_LONGEST_PHRASE = 6  # words; a longer quotation is likely pasted, and may have been altered
_ROOT = re.compile(r"[^\W\d]{3}!(?!\w)")
_CONNECTORS = frozenset({"AND", "OR", "BUT"})


@dataclass(frozen=True, slots=True)
class Asked:
    query: Query | None  # terms and connectors
    question: str  # plain words
    name: str  # what may be the name or the citation of a case


def read(team_id: int, *, q: str, about: str) -> Asked:
    question = "" if is_terms_and_connectors(about) else about
    queries = [connectors.parse(typed) for typed in (q, "" if question else about) if typed]
    query = AllOf(tuple(queries)) if len(queries) > 1 else next(iter(queries), None)
    name = question or ("" if connectors.has_connectors(q) else q)
    return Asked(query and _with_roots_spelled_out(query, team_id), question, name)


def is_terms_and_connectors(about: str) -> bool:
    """It has a connector, a root or a short quotation, and is neither prose nor a name in capitals."""
    pieces = connectors.QUOTATION_MARK.split(about)
    unquoted, quoted = " ".join(pieces[::2]), [piece for piece in pieces[1::2] if piece]
    plain = [word for word in unquoted.split() if word not in _CONNECTORS]
    is_prose = len(plain) > 2 * connectors.MOST_TERMS or not FUNCTION_WORDS.isdisjoint(plain)
    if is_prose or has_versus(unquoted):
        return bool(re.search(r"\sw?/(?:[sp]|\d+)\s", unquoted))  # which no prose has
    has_phrase = bool(quoted) and all(len(piece.split()) <= _LONGEST_PHRASE for piece in quoted)
    has_phrase &= not about.endswith((".", "?"))  # a sentence may quote a word or two
    return has_phrase or connectors.has_connectors(about) or bool(_ROOT.search(unquoted))


def _with_roots_spelled_out(query: Query, team_id: int) -> Query:
    """Each root gives way to the words of the team's library that begin with it."""
    match query:
        case Term(phrase):
            return replace(query, phrase=tuple(vocabulary.spelled_out(team_id, slot) for slot in phrase))
        case Without(part):
            return Without(_with_roots_spelled_out(part, team_id))
        case Near():
            first, second = (_with_roots_spelled_out(part, team_id) for part in parts(query))
            return replace(query, first=first, second=second)
    return replace(query, parts=tuple(_with_roots_spelled_out(part, team_id) for part in query.parts))
