"""Where the sentences of a paragraph begin, in English or Arabic. It is what `/s` goes by."""

import re

from nlp.lexicon.abbreviations import ABBREVIATIONS_WITH_STOP, is_abbreviation
from nlp.lexicon.english import OPENERS
from nlp.lexicon.sentences import SUPERSCRIPT_DIGITS, ends_sentence

_STOP = re.compile(
    rf"""
    [.?!؟] (?<!\.\ \.)                                      # but not an ellipsis
    ["'”’»)\]]{{0,4}}+ \[?[\d{SUPERSCRIPT_DIGITS}]{{0,3}}+\]?   # closing quotes, and a footnote's mark
    \s++ (?:\*\d++\s++)?                                    # a star page
    (?= ["'“‘«(\[ ]{{0,4}}+ (?P<next> [A-ZÀ-Þء-ي] \w{{0,20}} \.? ) )
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w'’]{0,20}$")
_LONGEST_ABBREVIATION = 12


def sentence_starts(text: str) -> list[int]:
    """After the first, which begins with the paragraph."""
    return [stop.end() for stop in _STOP.finditer(text) if _is_last(text, stop)]


def _is_last(text: str, stop: re.Match[str]) -> bool:
    before = text[max(stop.start() - _LONGEST_ABBREVIATION, 0) : stop.start()]
    word = next(_LAST_WORD.finditer(before))[0]
    if not (stop[0][0] == "." and word and _is_shortened(word)):
        return True
    # "… sued Orca Co. The court …"
    return stop["next"].lower() in OPENERS and stop["next"].istitle() and ends_sentence(f"{before}.")


def _is_shortened(word: str) -> bool:
    is_initial = len(word) == 1 and word.isalpha()
    return is_initial or is_abbreviation(word) or (word.istitle() and word.lower() in ABBREVIATIONS_WITH_STOP)
