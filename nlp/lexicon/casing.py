"""Ordinary capitals for words that a court printed all in capitals."""

import re

from nlp.lexicon.companies import FORMS_IN_CAPITALS
from nlp.lexicon.english import CONNECTIVES
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set

_STAY_CAPITAL = FORMS_IN_CAPITALS | word_set("usa us uk ii iii iv afl cio")
_LOWER = CONNECTIVES - {"a"} | {"ex", "rel", "re", "et", "al", "de", "del"}
_LETTERS = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
# Reporters keep the hyphen of a line break: "CORPORA-TION".
_BROKEN_WORD = re.compile(r"(?<=[A-Z]{3})-(?=(?:[ST]ION|PANY|ANCE|MENT)S?\b)")


def recase(text: str, spelling: str = "") -> str:
    """`spelling` is running text. It shows which words are acronyms, and how "DeWine" is written."""

    def word(found: re.Match[str]) -> str:
        printed = found[0]
        if len(printed) < 2 or not re.fullmatch(r"(?:Ma?c|De|Di|Du|La|Le)?[^a-z]+", printed):
            return printed
        if bare(printed) in _LOWER and found.start():
            return printed.lower()
        if printed in ("COM", "ORG", "NET") and text[found.start() - 1] == ".":
            return printed.lower()
        is_joined = "&" in text[max(found.start() - 1, 0) : found.end() + 1]
        if bare(printed) in _STAY_CAPITAL or is_joined:
            return printed
        return _as_spelled(printed, spelling) or _capitalise(printed)

    return _LETTERS.sub(word, _BROKEN_WORD.sub("", text))


def _as_spelled(printed: str, spelling: str) -> str | None:
    if not spelling or _capitalise(printed) in spelling:
        return None
    # Beside a lower-case word, so that a heading in capitals does not count.
    found = re.search(
        rf"(?<=[a-z,] )(?=[a-z]{{0,3}}[A-Z])(?i:{re.escape(printed)})(?=[,.'’]| [a-z])", spelling
    )
    return found[0] if found else None


def _capitalise(word: str) -> str:
    if (
        word.isupper()
        and not re.search("[AEIOUYÁÉÍÓÚ]", word)
        and word not in ("LTD", "JR", "SR", "ST", "MFG", "MRS")
    ):
        return word
    prefix = re.match(r"Ma?c|MC(?=\w{3})|D[eiu]|L[ae]|[OD]['’](?=\w{2})", word)
    return prefix[0].capitalize() + word[prefix.end() :].capitalize() if prefix else word.capitalize()
