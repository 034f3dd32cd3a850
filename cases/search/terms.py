"""The terms of a search: the words, roots, phrases and citations that stand between its connectors."""

import re
from collections.abc import Iterator, Sequence

from cases.index.phrases import ROOT, Slot, of_name, of_root, of_words
from cases.index.words import SECTION, LocatedWord, located_words
from cases.search.citations import case_citations, within_citations
from cases.search.query import Term
from legalsite.errors import RefusedError
from nlp.lexicon.english import CONNECTIVES

_SHORTEST_ROOT = 3
_ROOT_MARK = re.compile(rf"[{ROOT}*](?!\w)")
# The "No." of a docket number and the "v." of a case name are printed in many ways, or not at all.
_CONNECTIVE = re.compile(r"\bnos?\.\s*(?=\w{0,4}-?\d)|(?<=\S\s)vs?\.?\s(?=\w)", re.IGNORECASE)
# The brackets of "12(b)(6)" and "§ 924 (c)(1)" are part of the term. Any others group terms.
_BRACKET = re.compile(r"(?:(?<=\w)\(\w{1,5}\)|\(\w{1,4}\)(?=\(\w{1,4}\)))(?:\(\w{1,5}\))*|(?P<grouping>[()])")


def quoted(text: str) -> Iterator[Term]:
    """One phrase, unless it has no word."""
    located = list(located_words(text))
    spellings = [word.spelling for word in located]
    if any(_is_root(text, word) for word in located):
        yield Term(tuple(_slot(text, word) for word in located), text.strip())
    elif located:
        is_name = all(word[0].isupper() or word in CONNECTIVES for word in text.split())
        yield Term(of_name(spellings) if is_name else of_words(spellings), text.strip())


def unquoted(text: str) -> Iterator[Term | str]:
    """The terms and the brackets. A citation is one term, and so is anything written without a space."""
    done = 0
    for citation in case_citations(text, list(located_words(text))):
        first, *parallel = citation.forms
        yield from _with_brackets(text[done : citation.start])
        name = text[citation.start : text.index(citation.typed[0], citation.start)]
        yield from re.findall("[()]", re.sub(r"\([^()]*\)", "", name))  # those that are no part of it
        phrase = (frozenset(citation.forms),) if parallel else of_words(first.split())
        yield Term(phrase, " or ".join(citation.typed))
        done = citation.end
    yield from _with_brackets(text[done:])


def _with_brackets(text: str) -> Iterator[Term | str]:
    done = 0
    for bracket in _BRACKET.finditer(text):
        if bracket["grouping"]:
            yield from _words_and_statutes(text[done : bracket.start()])
            yield bracket[0]
            done = bracket.end()
    yield from _words_and_statutes(text[done:])


def _words_and_statutes(text: str) -> Iterator[Term]:
    text = _CONNECTIVE.sub(" ", text)
    located = list(located_words(text))
    cited = within_citations([word.spelling for word in located])
    runs: list[list[LocatedWord]] = []
    for index, word in enumerate(located):
        if index and (index in cited or _runs_on(text, located[index - 1], word)):
            runs[-1].append(word)
        else:
            runs.append([word])
    return (_term(text, run) for run in runs)


def _term(text: str, run: Sequence[LocatedWord]) -> Term:
    typed = text[run[0].start : run[-1].end]
    if _is_root(text, run[-1]):
        typed += ROOT
    elif _ROOT_MARK.match(text, run[-1].end) and len(run) == 1:
        raise RefusedError(f"“{typed}{ROOT}” is too short. A root needs at least {_SHORTEST_ROOT} letters.")
    return Term(tuple(_slot(text, word) for word in run), typed + ")" * (typed.count("(") > typed.count(")")))


def _slot(text: str, word: LocatedWord) -> Slot:
    return of_root(word.spelling) if _is_root(text, word) else of_words([word.spelling])[0]


def _is_root(text: str, word: LocatedWord) -> bool:
    return len(word.spelling) >= _SHORTEST_ROOT and bool(_ROOT_MARK.match(text, word.end))


def _runs_on(text: str, before: LocatedWord, word: LocatedWord) -> bool:
    if before.spelling == SECTION and word.spelling.isdecimal():
        return True
    return not any(character.isspace() for character in text[before.end : word.start])
