"""Where a sentence ends: at the end of a line, within a paragraph, or before a case's name."""

import re
from collections.abc import Iterator

from nlp.lexicon.abbreviations import is_abbreviation

STOPS = ".?!"
SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
NOTE_SYMBOLS = "*∗†‡"

_CLOSERS = "\"'”’»)] " + SUPERSCRIPT_DIGITS + NOTE_SYMBOLS
_GLUED_NOTE_NUMBER = re.compile(r"(?:(?<=[a-z)”\"][.,;:”\"])\d{1,3}|\[\d{1,3}\])$")
# These end in a full stop far more often inside a sentence than at its end.
_SELDOM_LAST = re.compile(r"(?<![\w.])(?:vs?|Mrs?|Ms|Dr|Hon|Nos?|St|Fed|Civ|Crim|Supp|e\.g|i\.e|[Cc]f)\.$")
_BREAK = re.compile(
    rf"""
      (?P<before_opener> \. (?<!\ v\.) \  (?=(?:Accordingly|The|We|For|Therefore|Thus|It)\b) )
    | [{STOPS}]
      (?: (?<=[a-z]{{3}}.) | (?<=[A-Z]{{4}}.) | (?<=[\d)\]”"].) )   # after a word, a number or a bracket
      [”"]? \[? [\d{SUPERSCRIPT_DIGITS}]{{0,2}} \]?                 # a closing quote, and a footnote's mark
      (?: \ + | (?<=\d\]) (?=[A-Z]) ) (?=[A-Z“"(\[{{¶])             # no space is needed after "[2]"
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"\w{1,20}$")
_LONGEST_ABBREVIATION = 8
_NO_ABBREVIATION = re.compile(r"(?:\w{7,}|[A-Z]{3,}|\d+|Act|Code|Court|Clause|State|Rule|Id|Ibid|\W*)\.")


def ends_sentence(text: str) -> bool:
    """For a line, when what follows it is not known."""
    tail = _GLUED_NOTE_NUMBER.sub("", text[-24:]).rstrip(_CLOSERS)
    return tail.endswith((*STOPS, ":", "…", "؟", ":-")) and not _SELDOM_LAST.search(tail)


def sentence_breaks(text: str) -> Iterator[re.Match[str]]:
    """Each runs from a sentence's stop to the start of the next."""
    for stop in _BREAK.finditer(text):
        word = _LAST_WORD.search(text, max(0, stop.start() - _LONGEST_ABBREVIATION), stop.start())
        if stop["before_opener"] or not (word and is_abbreviation(word[0])):
            yield stop


def surely_ends_sentence(word: str) -> bool:
    """For a word before or within a cited name, where any short word with a stop may be an abbreviation."""
    return bool(_NO_ABBREVIATION.fullmatch(word))
