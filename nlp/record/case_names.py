"""The name of a cited case, read backwards from its citation."""

import re

from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.sentences import surely_ends_sentence

LONGEST_CASE_NAME = 220

_TAIL = re.compile(r"(?:,? supra| \(\d{4}\))$")
_PIVOT = re.compile(r" vs?\.? |\b(?P<matter>[Ii]n re|Ex [Pp]arte|Matter of) ")
_GLUE = word_set("of the & and for ex rel. de del la van von on to a an in re parte et al.")
_SIGNALS = word_set(
    """see cf accord compare contra but also in under as citing quoting following like unlike since although
    because after before while when thus however moreover and from with eg id per applying"""
)


def case_name_ending(text: str) -> str | None:
    text = _TAIL.sub("", text.rstrip(" ,(")).rstrip(" ,")
    pivot = max(_PIVOT.finditer(text), key=re.Match.start, default=None)
    if not pivot or ";" in text[pivot.end() :] or not all(map(_is_name_word, text[pivot.end() :].split())):
        return None
    if pivot["matter"]:
        return text[pivot.start() :]
    first_party = _name_ending(text[: pivot.start()])
    return " ".join([*first_party, *text[pivot.start() :].split()]) if first_party else None


def _name_ending(text: str) -> list[str]:
    name: list[str] = []
    for printed in reversed(text.split()):
        word = printed.lstrip('([“"')
        if not _is_name_word(word) or _is_signal(word) or (name and _ends_clause(word, name[0])):
            break
        name.insert(0, word)
        if word != printed:
            break
    while name and name[0] in _GLUE:
        del name[0]
    return name


def _ends_clause(word: str, following: str) -> bool:
    if word.endswith(","):
        return bare(following) not in COMPANY_FORMS
    return word.endswith((";", ":", ")", "”", '"')) or surely_ends_sentence(word)


def _is_signal(word: str) -> bool:
    return bare(word) in _SIGNALS and word not in _GLUE


def _is_name_word(word: str) -> bool:
    return bool(word) and (word in _GLUE or not word.islower() or word[0].isdigit())
