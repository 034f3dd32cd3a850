"""The name of a cited case, read backwards from its citation."""

import re

from reporters_db import CASE_NAME_ABBREVIATIONS

from nlp.citations.reporters import BLANK
from nlp.lexicon.abbreviations import ABBREVIATIONS_WITH_STOP, is_abbreviation
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare, fold
from nlp.lexicon.lists import word_set
from nlp.lexicon.sentences import surely_ends_sentence
from nlp.lexicon.versus import VERSUS

LONGEST_CASE_NAME = 220

_TAIL = re.compile(
    rf"""
    (?: ,?\ supra | \ \(\d{{4}}\)
      | ,?\ (?:{BLANK}) \ ?[A-Z][\w. ]{{1,14}}? (?:{BLANK}) (?:,\ (?:{BLANK}))?   # "___ U.S. ___"
      | ,\ (?:(?:Civ\.|Civil|Case|Docket|C\.A\.)\ (?:A\.\ |Action\ )?)? Nos?\.\ ?[^,]{{1,30}}
    ) $
    """,
    re.X,
)
_PIVOT = re.compile(rf" {VERSUS} |\b(?P<matter>[Ii]n re|Ex [Pp]arte|Matter of) ")
_SHIP = re.compile(r"(?:[a-z,;] |See )(?P<name>The(?: [A-Z][a-z]+){1,2})$")  # admiralty names a case so
_BEFORE_DASH = re.compile(r"^[a-z]+(?:—|--)")  # as in "two decisions—Pike v. Tern"
_GLUE = word_set("of the & and for ex rel. de del la van von on to a an in re parte et al. ux. vir")
_WORD_WITH_STOP = re.compile(r"[A-Z][a-z]{3,}\.|§\d+\.")
_SIGNALS = word_set(
    """see cf accord compare contra but also in under as citing quoting following like unlike since although
    because after before while when thus however moreover and from with eg id per applying"""
)


def case_name_ending(text: str) -> tuple[str, int] | None:
    """The name that the text ends with, and where it starts."""
    text = _TAIL.sub("", text.rstrip(" ,(")).rstrip(" ,")
    pivot = max(_PIVOT.finditer(text), key=re.Match.start, default=None)
    if text.endswith((" Cases", " Case")) and (words := _name_ending(text))[1:]:
        return " ".join(words), _start_of(words, text, len(text))
    if ship := _SHIP.search(text[-40:]):
        return ship["name"], len(text) - len(ship["name"])
    if not pivot or ";" in text[pivot.end() :] or not all(map(_is_name_word, text[pivot.end() :].split())):
        return None
    if pivot["matter"]:  # it may be in brackets, as in "Orr v. Elm Bank (In re Orr)"
        name = text[pivot.start() :]
        return name if "(" in name else name.removesuffix(")"), pivot.start()
    first_party = _name_ending(text[: pivot.start()].removesuffix(","))
    start = _start_of(first_party, text, pivot.start())
    return (" ".join(text[start:].split()), start) if first_party else None


def _start_of(name: list[str], text: str, end: int) -> int:
    for word in reversed(name):
        end = text.rindex(word, 0, end)
    return end


def _name_ending(text: str) -> list[str]:
    name: list[str] = []
    for printed in reversed(text.split()):
        word = _BEFORE_DASH.sub("", printed).lstrip('([“"')
        if not _is_name_word(word) or _is_signal(word) or (name and _ends_clause(word, name[0])):
            break
        name.insert(0, word)
        if word != printed:
            break
    while name and name[0] in _GLUE:
        del name[0]
    return name


def _ends_clause(word: str, following: str) -> bool:
    if _WORD_WITH_STOP.fullmatch(word) and "." not in following and following != "&":
        return word not in CASE_NAME_ABBREVIATIONS and not _is_short_form(word[:-1])
    if word.endswith(","):
        return bare(following) not in COMPANY_FORMS
    return word.endswith((";", ":", ")", "]", "”", '"', ".'", "\"'", ".’")) or surely_ends_sentence(word)


def _is_short_form(word: str) -> bool:
    return is_abbreviation(word) or fold(word) in ABBREVIATIONS_WITH_STOP


def _is_signal(word: str) -> bool:
    return word == "in" or (bare(word) in _SIGNALS and word not in _GLUE)


def _is_name_word(word: str) -> bool:
    return bool(word) and (word in _GLUE or not word.islower() or word[0].isdigit())
