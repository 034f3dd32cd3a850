"""Cuts a paragraph into words."""

import re
from collections.abc import Iterator

from nlp.lexicon.abbreviations import is_abbreviation

_LETTER = r"[^\W\d_]"
_WORD = re.compile(
    rf"""
      [A-Za-z]++(?=[ ,])                                      # most words, which need none of the rest
    | (?P<star_page>\*{{1,2}}\d{{1,5}}(?!\d))
    | (?:{_LETTER}\.){{2,8}}                                  # U.S., e.g.
    | (?:Ph|Psy|Ed)\.D\.
    | [A-Z]\.                                                 # an initial
    | [adfn]/[bk]/a\b
    | \w+\.(?i:com|net|org)\b
    | \d+(?:[.,:-]\d+)+
    | {_LETTER}+[a-z](?=\d{{1,3}}\b)                          # a word with a footnote mark glued on
    | (?P<word>\w+(?:(?:[-&]|['’](?![sS]\b))\w+)*)(?P<stop>\.)?
    | ['’][sS]\b
    | \S
    """,
    re.VERBOSE,
)


def word_spans(text: str) -> Iterator[tuple[int, int]]:
    """Star pages are left out, since they can fall in the middle of a name."""
    for match in _WORD.finditer(text):
        last = match.lastgroup
        if last == "stop" and not is_abbreviation(match["word"]):
            yield match.span("word")
            yield match.span("stop")
        elif last != "star_page":
            yield match.span()


def split_words(text: str) -> list[str]:
    return [text[start:end] for start, end in word_spans(text)]


def is_capitalised(word: str) -> bool:
    """True also for "eBay", "d'Arcy" and "3M"."""
    return word[0].isupper() or (word[0].isalnum() and not word.islower() and word != word.lower())
