"""From what is typed under Words to the phrases that an opinion must hold."""

import re

from cases.index.phrases import Phrase, of_name, of_words
from cases.index.words import SECTION, LocatedWord, located_words, words
from cases.search.citations import case_citations, within_citations
from nlp.lexicon.english import CONNECTIVES

_QUOTATION_MARK = re.compile('["“”„«»]')
# The "No." of a docket number and the "v." of a case name are printed in many ways, or not at all.
_CONNECTIVE = re.compile(r"\bnos?\.\s*(?=\w{0,4}-?\d)|(?<=\S\s)vs?\.?\s(?=\w)", re.IGNORECASE)


def phrases(typed: str) -> list[Phrase]:
    """A quotation is one phrase, closed or not. So is a citation, and anything written without a space."""
    found: list[Phrase] = []
    for number, part in enumerate(_QUOTATION_MARK.split(typed)):
        found += [_quoted(part)] if number % 2 else _unquoted(part)
    return list(dict.fromkeys(filter(None, found)))


def _quoted(text: str) -> Phrase:
    is_name = all(word[0].isupper() or word in CONNECTIVES for word in text.split())
    return of_name(words(text)) if is_name else of_words(words(text))


def _unquoted(text: str) -> list[Phrase]:
    found: list[Phrase] = []
    done = 0
    for citation in case_citations(text, list(located_words(text))):
        first, *parallel = citation.forms
        found += _words_and_statutes(text[done : citation.start])
        found.append((frozenset(citation.forms),) if parallel else of_words(first.split()))
        done = citation.end
    return found + _words_and_statutes(text[done:])


def _words_and_statutes(text: str) -> list[Phrase]:
    text = _CONNECTIVE.sub(" ", text)
    located = list(located_words(text))
    cited = within_citations([word.spelling for word in located])
    found: list[list[str]] = []
    for index, word in enumerate(located):
        if index and (index in cited or _runs_on(text, located[index - 1], word)):
            found[-1].append(word.spelling)
        else:
            found.append([word.spelling])
    return list(map(of_words, found))


def _runs_on(text: str, before: LocatedWord, word: LocatedWord) -> bool:
    if before.spelling == SECTION and word.spelling.isdecimal():
        return True
    return not any(character.isspace() for character in text[before.end : word.start])
