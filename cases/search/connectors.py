"""Reads terms and connectors. They bind as in the legal research services: OR first, and NOT last."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, UnexpectedToken, v_args
from lark.lexer import Lexer

from cases.search import terms
from cases.search.query import NOTHING, AllOf, AnyOf, Near, Query, Term, Without, parts
from cases.search.query import terms as terms_of
from legalsite.errors import RefusedError

MOST_TERMS = 20
_DEEPEST = 10  # brackets within brackets
_FARTHEST = 255  # words
_AS_A_WORD = "To search for it as a word, put it in quotation marks."
_TOO_MANY = f"Use at most {MOST_TERMS} words, or put a phrase in quotation marks."

_GRAMMAR = """
    ?start: all
    ?all: excluded | all (_AND? excluded) -> both
    ?excluded: paragraph | _NOT paragraph -> without
    ?paragraph: sentence | paragraph PARAGRAPH sentence -> near
    ?sentence: words | sentence SENTENCE words -> near
    ?words: any | words WORDS any -> near
    ?any: one | any _OR one -> either | any _OR _NOT one -> either_or_without
    ?one: TERM -> term | _OPEN all _CLOSE
    %declare TERM PARAGRAPH SENTENCE WORDS _AND _OR _NOT _OPEN _CLOSE
"""
QUOTATION_MARK = re.compile('["“”„«»]')
_CONNECTOR = re.compile(
    r"""
    (?<![^\s()]) (?:                          # it stands alone, so "and/or" and "d/b/a" have none
        (?P<_AND> AND )
      | (?P<_OR> OR )
      | (?P<_NOT> (?:BUT\s+)?NOT | (?<=[^\d\s]\s) % (?=\s) )   # but not "5 % interest"
      | (?i: (?P<SENTENCE> (?:w?/|\+) s )
           | (?P<PARAGRAPH> (?:w?/|\+) p )
           | (?P<WORDS> (?:w?/|pre/|(?<=.)\+) [0-9]+ ) )
      | (?P<unknown> /\w+ )
    ) (?![^\s()])
    """,
    re.VERBOSE | re.DOTALL,
)


@lru_cache(maxsize=100)
def parse(typed: str) -> Query:
    """Raises `RefusedError`, which says what to mend."""
    tokens = list(_tokens(typed))
    if not tokens:
        return NOTHING
    if sum(token.type in ("WORDS", "SENTENCE", "PARAGRAPH") for token in tokens) >= MOST_TERMS:
        raise RefusedError(_TOO_MANY)  # before it is parsed, since each of these makes the tree deeper
    _check_brackets(tokens)
    try:
        query: Query = _parser().parse(tokens)  # type: ignore[assignment]
    except UnexpectedToken as error:
        raise RefusedError(_mistake(tokens, error.token)) from None
    if sum(1 for _ in terms_of(query)) > MOST_TERMS:
        raise RefusedError(_TOO_MANY)
    return query


def has_connectors(typed: str) -> bool:
    return any(_CONNECTOR.search(part) for part in QUOTATION_MARK.split(typed)[::2])


def lone_reference(typed: str) -> Term | None:
    """The citation, statute or docket number, if that is all there is."""
    if not any(map(str.isdecimal, typed)):
        return None
    try:
        found = parse(typed)
    except RefusedError:
        return None
    return found if isinstance(found, Term) and any(map(str.isdecimal, found.typed)) else None


def _tokens(typed: str) -> Iterator[Token]:
    """A quotation is one phrase, closed or not."""
    for number, part in enumerate(QUOTATION_MARK.split(typed)):
        if number % 2:
            yield from map(_token, terms.quoted(part))
            continue
        done = 0
        for connector in _CONNECTOR.finditer(part):
            if connector["unknown"]:
                raise RefusedError(
                    f"“{connector[0]}” is not a connector. Use /s, /p, or a number such as /5."
                )
            yield from map(_token, terms.unquoted(part[done : connector.start()]))
            yield Token(str(connector.lastgroup), connector[0])
            done = connector.end()
        yield from map(_token, terms.unquoted(part[done:]))


def _token(piece: Term | str) -> Token:
    return Token("TERM" if isinstance(piece, Term) else {"(": "_OPEN", ")": "_CLOSE"}[piece], piece)


def _check_brackets(tokens: list[Token]) -> None:
    depth = 0
    for token in tokens:
        depth += (token.type == "_OPEN") - (token.type == "_CLOSE")
        if depth < 0:
            raise RefusedError("A bracket is closed that was never opened.")
        if depth > _DEEPEST:
            raise RefusedError(f"Brackets may be at most {_DEEPEST} deep.")
    if depth:
        raise RefusedError("A bracket is opened and never closed.")


def _mistake(tokens: list[Token], unexpected: Token) -> str:
    """The brackets are balanced, so a term is missing."""
    place = next((place for place, token in enumerate(tokens) if token is unexpected), len(tokens))
    if place and tokens[place - 1].type != "_OPEN":
        return f"“{tokens[place - 1]}” needs a word after it. {_AS_A_WORD}"
    if unexpected.type == "_CLOSE":
        return "There is no word between the brackets."
    return f"“{unexpected}” needs a word before it. {_AS_A_WORD}"


class _Tokens(Lexer):
    """Lark is given the tokens ready made, since no regular expression can tell where a citation ends."""

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


@v_args(inline=True)
class _Builder(Transformer[Token, Query]):
    def term(self, token: Token) -> Query:
        term: Term = token.value
        return term

    def both(self, first: Query, second: Query) -> Query:
        return _joined(AllOf, first, second)

    def either(self, first: Query, second: Query) -> Query:
        return _joined(AnyOf, first, second)

    def either_or_without(self, first: Query, second: Query) -> Query:
        return _joined(AnyOf, first, Without(second))

    def without(self, part: Query) -> Query:
        return Without(part)

    def near(self, first: Query, connector: Token, second: Query) -> Query:
        if not (_has_a_place(first) and _has_a_place(second)):
            raise RefusedError(f"Beside {connector}, join words with OR, or put a phrase in quotation marks.")
        is_ordered = connector[0] in "+pP"
        if connector.type != "WORDS":
            return Near(
                first, second, "sentence" if connector.type == "SENTENCE" else "paragraph", is_ordered
            )
        distance = int(re.sub(r"\D", "", connector))
        if not 1 <= distance <= _FARTHEST:
            raise RefusedError(f"A distance is from 1 to {_FARTHEST} words, as in /5.")
        return Near(first, second, distance, is_ordered)


def _joined(kind: type[AllOf | AnyOf], *operands: Query) -> Query:
    flat = (part for one in operands for part in (one.parts if isinstance(one, kind) else [one]))
    distinct = tuple(dict.fromkeys(flat))
    return kind(distinct) if len(distinct) > 1 else distinct[0]


def _has_a_place(query: Query) -> bool:
    """Whether it is found somewhere in a case, and not only true of the whole."""
    return isinstance(query, Term | Near) or (
        isinstance(query, AnyOf) and all(map(_has_a_place, parts(query)))
    )


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer=_Tokens, transformer=_Builder())
